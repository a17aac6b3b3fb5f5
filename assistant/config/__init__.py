"""The config file: its schema, and reading and changing it."""
