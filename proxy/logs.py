"""Logging, the same in both processes."""

import logging

from proxy.cli.terminal import plain


class _Formatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return plain(super().format(record)).plain  # A name from traffic must not steer the terminal.


def configure() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%d %H:%M:%S"))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("proxy").setLevel(logging.INFO)
