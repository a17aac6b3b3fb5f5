"""Who has the floor. Pure: no clock, no threads, no I/O."""
