"""Finds out what is wrong or slow: `doctor`, `bench`, `tune` and `stats`."""
