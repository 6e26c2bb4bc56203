import pytest

from proxy.judging import local_delivery, worker
from proxy.models import pacing
from tests.support.judges import Queue


@pytest.fixture
def queue(tmp_path, monkeypatch):
    """A queue that is not yet started, with a judge for each server: `queue(llm_a, llm_b, sample_rate=0.1)`."""
    monkeypatch.setattr(local_delivery, "TICK", 0.02)
    monkeypatch.setattr(worker, "MEASURE_EVERY", 0.05)
    monkeypatch.setattr(pacing, "MAX_BACKOFF", 0.05)
    made = []

    def make(*servers, price=None, **settings):
        judges = [{"model": name, "url": llm.url, "price": price} for name, llm in zip("abc", servers, strict=False)]
        made.append(Queue(tmp_path, judges=judges, **settings))
        return made[-1]

    yield make
    for one in made:
        one.judging.stop()
        one.store.engine.dispose()
