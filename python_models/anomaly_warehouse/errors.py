"""Errors that users can fix."""


class InputError(ValueError):
    """A file or setting is wrong. The message names the file, the place and the cause."""
