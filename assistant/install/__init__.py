"""Puts the assistant on a system, and takes it off."""
