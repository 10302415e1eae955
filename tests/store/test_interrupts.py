"""Ctrl-C, or a signal such as Celery's soft time limit, may land anywhere in a call."""

import inspect
import itertools
import sys
from contextlib import suppress

import pytest
from runstore import Stores, UnavailableError
from support.databases import query


def ctrl_c():
    raise KeyboardInterrupt


def interrupted_at(point, work, handler=ctrl_c):
    """Run a signal's handler at one of the points where Python may. Says if it came."""
    points = itertools.count()

    def profile(frame, event, _):
        code = frame.f_code
        is_ours = "_runtime" in code.co_filename and code.co_name != "__del__"
        # Raised as a generator resumes, it would pass the generator's own handlers by.
        starts = event == "call" and not code.co_flags & inspect.CO_GENERATOR
        is_point = starts or event == "c_return"
        if is_ours and is_point and next(points) == point:
            handler()

    with suppress(KeyboardInterrupt):
        sys.setprofile(profile)
        try:
            work()
        finally:
            sys.setprofile(None)
    return next(points) > point


def command(stores):
    stores.runs.request_cancel("r")


def patch(stores):
    stores.runs.update("r", sandbox_key="k")


def transaction(stores):
    with stores.transaction() as tx:
        tx.runs.get("r")
        with suppress(ZeroDivisionError), tx.transaction():
            raise ZeroDivisionError


@pytest.mark.parametrize("work", [command, transaction])
def test_the_next_write_commits_wherever_a_call_was_interrupted(url, work):
    with Stores.open(url, pool_size=1, timeout=5) as stores:
        stores.runs.create_or_resume(run_id="r", thread_id="t", started_at=1)
        work(stores)
        point = 0
        while interrupted_at(point, lambda: work(stores)):
            stores.runs.update("r", finished_at=point)
            assert query(url, "SELECT finished_at FROM chat_runs") == [(point,)]
            point += 1
        assert point > 30


@pytest.mark.parametrize("work", [command, patch])
def test_a_handler_writes_or_is_refused_at_once_wherever_it_lands(tmp_path, work):
    def handler():
        try:
            stores.runs.update("r", finished_at=point)
            written.append(point)
        except UnavailableError as error:
            assert "interrupted" in str(error)

    with Stores.open(tmp_path / "runs.db", timeout=5) as stores:
        stores.runs.create_or_resume(run_id="r", thread_id="t", started_at=1)
        work(stores)
        point, written = 0, []
        while interrupted_at(point, lambda: work(stores), handler):
            assert stores.runs.get("r").finished_at == written[-1]
            point += 1
        assert len(written) > 20
