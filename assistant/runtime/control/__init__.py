"""The control socket, from both ends."""

from assistant import moved

__getattr__ = moved.names_of(__name__)
