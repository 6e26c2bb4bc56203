"""Reads each API's requests and responses into an Exchange."""
