"""The logic of the database, rds and docdb groups, which are three views of one AWS service."""
