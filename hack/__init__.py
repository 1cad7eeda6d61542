"""Tools for developing the provider. Run each as `python -m hack.NAME`."""
