"""Errors that end a command, beside `InputError`."""


class UpstreamError(Exception):
    """A model or judge kept the work from finishing. The message says which, why, and what to do."""
