"""What users write and read: the models of every kind, with no I/O."""
