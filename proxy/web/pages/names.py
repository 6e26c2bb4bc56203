"""Moved."""

from proxy.pipeline.names import Names

__all__ = ["Names"]
