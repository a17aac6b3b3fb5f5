"""Keeps the sound card open, and the microphone muted when it should be."""
