"""The opt-in repairs, around the relay."""
