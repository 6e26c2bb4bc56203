"""The definitions of the metrics, as plain values."""
