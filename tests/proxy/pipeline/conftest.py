import pytest

from tests.support.harness import Harness


@pytest.fixture
def harness(tmp_path, database):
    harness = Harness(tmp_path, database_url=database)
    yield harness
    harness.pipeline.store.engine.dispose()
