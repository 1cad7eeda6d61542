"""The nodes of a visual job's graph."""
