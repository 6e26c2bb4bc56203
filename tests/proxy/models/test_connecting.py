import urllib.request

import httpx
import pytest

from proxy.models.connecting import client_options


@pytest.mark.parametrize(
    ("url", "proxied"), [("http://127.0.0.1:1/v1", False), ("http://den:1/v1", False), ("http://far.example/v1", True)]
)
def test_the_systems_exceptions_to_its_proxy_are_obeyed(url, proxied, monkeypatch):
    monkeypatch.setattr(urllib.request, "proxy_bypass", lambda host: "." not in host)  # Windows' `<local>`.
    assert client_options(httpx.URL(url))["trust_env"] is proxied
