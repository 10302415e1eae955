import pytest
from runstore import RunStore


@pytest.fixture
def runs(url):
    """A store that holds the run "r"."""
    with RunStore.open(url) as store:
        store.create_or_resume(run_id="r", thread_id="t", started_at=1)
        yield store
