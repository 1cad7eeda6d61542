"""The provider at 1,000 and 10,000 resources, on a real API server and a stand-in for AWS."""
