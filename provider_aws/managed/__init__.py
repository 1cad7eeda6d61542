"""Crossplane's contract for managed resources, whatever the cloud."""
