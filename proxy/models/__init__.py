"""Calls the models that we ask ourselves: judges, and those that replay tests."""
