"""Measures a judge: reads the questions, asks them, and keeps the answers."""
