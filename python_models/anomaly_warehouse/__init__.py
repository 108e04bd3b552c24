"""Readers, numerics and the command line of the anomaly warehouse."""
