"""Copies the marts out of the build, once they are consistent and tested."""
