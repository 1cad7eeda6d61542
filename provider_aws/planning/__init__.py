"""`plan`, `import` and `iam-policy`: the engine's own reads and comparison, with every write refused."""
