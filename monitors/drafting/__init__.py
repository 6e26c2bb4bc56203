"""Drafts a role from what a prompt clearly states about its character."""
