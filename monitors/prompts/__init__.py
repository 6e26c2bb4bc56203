"""Reads a system prompt into its entries, and into what each of them states."""
