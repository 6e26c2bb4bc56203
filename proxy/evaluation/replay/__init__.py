"""Plays suites as a client of the proxy, and reports on them."""
