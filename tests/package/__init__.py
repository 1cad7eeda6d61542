"""Checks of what is shipped. Each has a target in the Makefile, and `make test` runs none."""
