"""A reply cut by who is speaking."""
