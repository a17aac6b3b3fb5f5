"""What works with no daemon running: typed requests, files and one spoken text."""
