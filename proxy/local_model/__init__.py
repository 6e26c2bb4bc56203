"""Runs the local model, which tags what a message, a reply or a prompt says."""
