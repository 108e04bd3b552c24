"""Fetching the public data sets into the data folder."""
