"""A language is a folder of data beside this file, named by its code."""
