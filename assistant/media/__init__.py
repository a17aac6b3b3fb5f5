"""Music, audiobooks and sleep sounds: the library's index, search by sound, and the player."""
