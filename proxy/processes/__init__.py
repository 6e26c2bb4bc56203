"""The child processes that keep checking off the relay's event loop, and the messages that they exchange."""
