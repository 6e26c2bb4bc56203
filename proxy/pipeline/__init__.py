"""Reads and checks each captured call, and records it in its conversation."""
