"""Trains a wake word on the device: `takes`, then `scenes`, then `training`."""
