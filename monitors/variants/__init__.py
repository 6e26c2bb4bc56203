"""Variants of a role: which version of its prompt a reply had, and how two variants compare."""
