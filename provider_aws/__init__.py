"""A Crossplane provider for AWS."""

__version__ = "0.1.0"
