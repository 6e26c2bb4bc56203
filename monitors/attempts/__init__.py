"""Messages from the user that try to move the character."""
