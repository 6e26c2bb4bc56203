"""The roles that are loaded, and which of them a request is for."""
