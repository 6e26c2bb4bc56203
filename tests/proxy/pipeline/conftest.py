import pytest

from tests.support.bench import Bench


@pytest.fixture
def bench(tmp_path, database):
    bench = Bench(tmp_path, database_url=database)
    yield bench
    bench.pipeline.store.engine.dispose()
