"""The commands for what a household stores."""
