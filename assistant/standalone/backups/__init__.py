"""Backups: the config, the owner's files and the database, as a ZIP file."""
