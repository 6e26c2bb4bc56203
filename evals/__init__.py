"""Labelled cases, and the command that measures the checks on them."""
