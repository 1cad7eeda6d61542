"""A local Kubernetes control plane and AWS emulator, for newcomers and for the tests alike."""
