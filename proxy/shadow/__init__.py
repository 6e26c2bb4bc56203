"""Sends a sample of the app's requests to a candidate model too."""
