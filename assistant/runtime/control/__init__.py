"""The control socket, from both ends."""
