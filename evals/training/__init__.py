"""Trains the local model."""
