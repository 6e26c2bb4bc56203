"""The proxy under load, beside other relays: `python -m benchmarks.relay`."""
