"""ASGI in, upstream out. Moves bytes and knows nothing of characters."""
