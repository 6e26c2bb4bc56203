"""Decisions about replies: values in, values out."""
