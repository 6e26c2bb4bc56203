"""Kinds of call, linking, breaks, recovery and drift."""
