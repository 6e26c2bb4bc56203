"""Saves a stored conversation as a suite."""
