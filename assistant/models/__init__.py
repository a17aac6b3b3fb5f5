"""The models in `models.lock`: download, verify, convert."""
