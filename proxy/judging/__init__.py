"""The judge client and its durable queue."""
