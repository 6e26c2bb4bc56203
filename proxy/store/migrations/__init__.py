"""Alembic migrations. Only ever append: what users stored must open in every later release."""
