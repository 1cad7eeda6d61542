"""What the tests run on: a real API server, the provider as a process, and emulators behind a layer of our own."""
