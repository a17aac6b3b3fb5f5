"""From a config to wired parts. The only place that knows them all."""
