"""The listener and the mixer."""
