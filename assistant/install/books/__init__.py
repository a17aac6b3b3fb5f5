"""Getting books from Kiwix. It lies above the daemon, which therefore cannot import it."""
