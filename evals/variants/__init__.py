"""Measures versions, comparisons and style drift. Each module is a command."""
