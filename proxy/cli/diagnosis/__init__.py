"""Checks a set-up before traffic does."""
