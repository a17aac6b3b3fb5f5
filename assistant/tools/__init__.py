"""`@tool`, and one file or folder for each built-in family."""
