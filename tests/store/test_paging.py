"""A page after a key that is not in its list."""

import pytest
from runstore import InvalidValueError, Stores


def test_only_an_empty_list_has_a_page_after_an_unknown_key(url):
    with Stores.open(url) as stores:
        assert stores.runs.list_by_thread("t1", limit=50, after="r49") == []
        stores.runs.create_or_resume(run_id="r1", thread_id="t1", started_at=1)
        with pytest.raises(InvalidValueError, match="its place is unknown"):
            stores.runs.list_by_thread("t1", limit=50, after="r49")
