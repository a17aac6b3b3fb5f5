"""Traces and logs: what is kept of a conversation, and for how long."""
