"""What a text says. A check compares that with the role."""
