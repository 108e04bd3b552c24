"""One module for each `anomalies` command, exposing it as `command`."""
