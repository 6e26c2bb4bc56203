from importlib import import_module

import pytest

from proxy.dialects.registry import Dialect
from proxy.guard.app import LAST_EVENT

EVENTS = [event for each in Dialect for event in import_module(f"proxy.dialects.{each.name.lower()}").LAST_EVENTS]


@pytest.mark.parametrize("event", EVENTS)
def test_the_guard_knows_every_event_that_ends_a_stream(event):
    assert LAST_EVENT.search(f'data: {{"type": "{event}"}}\n\n'.encode())
