"""Mechanical checks: one file a check, one registry."""
