"""The listener and the player."""
