"""The daemon: wiring, workers, control socket, traces and watchdog."""
