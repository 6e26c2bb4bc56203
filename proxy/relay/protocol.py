"""The HTTP protocol to give uvicorn as `http=`."""

import re

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

_UPGRADE_LINE = re.compile(rb"\nupgrade:[^\n]*(?=\n)", re.IGNORECASE)


class DeclinesUpgrades(HttpToolsProtocol):
    """Java's HTTP client offers an upgrade to HTTP/2 by default, and httptools drops the body of such a request."""

    def data_received(self, data: bytes) -> None:
        if self.cycle is None or self.cycle.response_complete:  # Between requests, so these bytes are headers.
            offer = _UPGRADE_LINE.search(data, 0, data.find(b"\r\n\r\n") + 2)
            if offer:
                data = data[: offer.start()] + data[offer.end() :]
        super().data_received(data)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._unset_keepalive_if_required()  # After a reset, uvicorn's timer would hold the connection's memory.
