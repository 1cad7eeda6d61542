"""What AWS does and the emulators do not, by botocore's name for the service. See tests/harness/service.py."""
