"""Tables and drawings for the terminal."""
