"""How the calls that we make ourselves reach their host: by the proxy and the certificates that the relay would use."""

import urllib.request
from typing import Any

import httpx

from proxy.relay.access import is_loopback
from proxy.relay.tls import tls_context

UNUSABLE_ENVIRONMENT = (ImportError, ValueError, OSError, httpx.InvalidURL)  # What making a client can raise.
ENVIRONMENT_HINT = "HTTPS_PROXY, ALL_PROXY or SSL_CERT_FILE has a value that we cannot use."


def client_options(url: httpx.URL) -> dict[str, Any]:
    """httpx takes the system's proxy on Windows and macOS, but neither its exceptions nor the system's roots."""
    direct = is_loopback(url.host) or urllib.request.proxy_bypass(url.netloc.decode())
    context = tls_context() if url.scheme == "https" else httpx.create_ssl_context(trust_env=False)
    return {"trust_env": not direct, "verify": context}
