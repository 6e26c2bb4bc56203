"""Benchmark formulas, the leaderboard and intervals."""
