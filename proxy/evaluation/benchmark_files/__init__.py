"""Reads and writes Japanese-RP-Bench's files."""
