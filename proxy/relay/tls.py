"""The certificates that we trust, for the upstream and for the calls that we make ourselves."""

import ssl


def tls_context() -> ssl.SSLContext:
    import httpx  # In the relay's process, only an https upstream pays for this import.

    context = httpx.create_ssl_context()  # SSL_CERT_FILE, else certifi: Python on macOS has no roots of its own.
    context.load_default_certs()  # An office's or a virus scanner's root is only there.
    return context
