"""Watches, queues, limits and leadership: what any Kubernetes controller needs."""
