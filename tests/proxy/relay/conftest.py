from tests.support.running_relay import relay, upstream

__all__ = ["relay", "upstream"]
