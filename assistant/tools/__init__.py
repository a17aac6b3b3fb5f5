"""`@tool`, and one file for each built-in family."""
