"""One file for each group of commands. Heavy imports happen only on use."""
