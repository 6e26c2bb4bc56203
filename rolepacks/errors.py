"""The error for anything that a user typed or saved wrongly."""


class InputError(Exception):
    """Bad input. The message names the file, the field, the cause and, where there is one, the fix."""
