"""A room that stands in for the audio device, for tests and the demo."""
