"""Manifests as people keep them."""
