"""Creates, edits and deletes the examples of every kind under faults, and then checks AWS."""
