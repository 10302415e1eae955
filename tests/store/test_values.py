"""What a store keeps, and what it refuses."""

import collections
import datetime
import http
import logging
import random

import pytest
from runstore import (
    MISSING,
    FenceError,
    InvalidRowError,
    InvalidValueError,
    RunError,
    StoreError,
    TokenUsage,
)
from support.databases import dialect_of, query, run_script
from support.randomness import random_value, same_json

MIB = 1024 * 1024
USAGE = {"promptTokens": 1, "completionTokens": 2, "totalTokens": 3}


def nested(depth):
    value = 1
    for _ in range(depth):
        value = [value]
    return value


def test_clearing_differs_from_leaving_out_and_from_falsy_values(runs):
    falsy = {
        "cancelRequested": False,
        "detachedSince": 0,
        "sandboxKey": "",
        "result": None,
        "artifacts": [],
    }
    least = runs.get("r").model_dump()
    assert runs.update(
        "r",
        cancel_requested=False,
        detached_since=0,
        sandbox_key="",
        result=None,
        artifacts=[],
    )
    assert runs.update("r", status="running")
    assert same_json(runs.get("r").model_dump(), least | falsy)
    runs.update(
        "r",
        cancel_requested=None,
        detached_since=None,
        sandbox_key=None,
        result=MISSING,
        artifacts=None,
    )
    assert runs.get("r").model_dump() == least
    assert not runs.update("unknown", status="failed")
    assert not runs.update("r")


def test_any_text_can_mark_a_run_failed(runs):
    texts = {
        "a\0b": "a\0b",
        "half \ud83d pair\udc00": "half \ufffd pair\ufffd",
        "\ud83d\ude80": "🚀",
        '\x1bjson:"x"': '\x1bjson:"x"',
        "\\u0000 \\u001b": "\\u0000 \\u001b",
        "é" * 200_000: "é" * 200_000,
    }
    for given, kept in texts.items():
        usage = TokenUsage(
            prompt_tokens=1,
            completion_tokens=1,
            total_tokens=2,
            billed={"quantity": 1, "unit": "a"},
        )
        for error in (
            {"message": given, "code": given},
            RunError(message=given, code=given),
        ):
            assert runs.update(
                "r",
                status="failed",
                error=error,
                result={given: [given]},
                usage=usage,
                sandbox_key=given,
            )
            run = runs.get("r")
            assert (run.error.message, run.error.code, run.sandbox_key) == (
                kept,
                kept,
                kept,
            )
            assert run.result == {kept: [kept]}


def test_ids_stay_text(runs):
    ids = [
        "'; DROP TABLE chat_runs; --",
        '"',
        "100%",
        "%s",
        ":name",
        "$1",
        "{table}",
        "",
        "\x1bjson:",
        "é" * 512,
    ]
    for id_ in ids:
        runs.create_or_resume(run_id=id_, thread_id=id_, started_at=1)
        assert runs.claim(id_, owner=id_, now=1, ttl_ms=1).lease_owner == id_
        assert [run.run_id for run in runs.list_by_thread(id_)] == [id_]


@pytest.mark.parametrize(
    "id_", ["r\0", "\ud800", "é" * 513], ids=["nul", "half", "long"]
)
def test_text_that_no_index_holds_is_refused_and_finds_nothing(runs, id_):
    runs.create_or_resume(run_id="\ufffd", thread_id="\ufffd", started_at=1)
    with pytest.raises(InvalidValueError, match="thread_id"):
        runs.create_or_resume(run_id="new", thread_id=id_, started_at=1)
    found = [runs.get(id_), runs.list_by_thread(id_), runs.request_cancel(id_)]
    assert found == [None, [], None]
    assert not runs.update(id_, status="failed")


def test_a_refused_write_names_the_cause_and_changes_nothing(runs):
    before = runs.get("r")
    mutated = TokenUsage.model_validate(USAGE | {"more": []})
    mutated.model_extra["more"].append(float("nan"))
    cycle = []
    cycle.append(cycle)
    refusals = [
        ({"status": "done"}, "status"),
        ({"status": None}, "status"),
        ({"finished_at": "5"}, "finished_at"),
        ({"finished_at": True}, "finished_at"),
        ({"finished_at": 2**53}, "finished_at"),
        ({"cancel_requested": 1}, "cancel_requested"),
        ({"error": {"message": "m", "stack": "s"}}, "no column for 'stack'"),
        ({"error": {"message": "m", "code": None}}, "error.code"),
        ({"usage": {"prompt_tokens": 1}}, "usage.promptTokens"),
        ({"usage": mutated}, "usage.more"),
        ({"result": [float("inf")]}, "result"),
        ({"result": {1: 2}}, "result"),
        *(({"result": [-(10**digits)]}, "result .*1.8e308") for digits in (309, 5000)),
        ({"result": datetime.date(2024, 1, 2)}, "result"),
        *(
            ({"result": nested(depth)}, "result .* 128 levels")
            for depth in (129, 220, 5000)
        ),
        ({"result": cycle}, "128 levels"),
        ({"result": ['\\"]]\\', nested(128)]}, "128 levels"),
        ({"result": "x" * (16 * MIB - 1)}, "result .* 16 MiB"),
        ({"error": {"message": "é" * (8 * MIB + 1)}}, "error.message .* 16 MiB"),
    ]
    for patch, cause in refusals:
        with pytest.raises(InvalidValueError, match=cause):
            runs.update("r", sandbox_key="k", **patch)
    with pytest.raises(TypeError, match="thread_id"):
        runs.update("r", thread_id="other")
    with pytest.raises(InvalidValueError, match="lease_expires_at"):
        runs.claim("r", owner="a", now=2**53 - 1, ttl_ms=5)
    with pytest.raises(InvalidValueError, match="now"):
        runs.list_expired_leases(1.5)
    assert runs.get("r") == before


def test_a_write_that_the_database_fails_leaves_the_store_usable(runs, url):
    query(url, "CREATE UNIQUE INDEX one_sandbox ON chat_runs (sandbox_key)")
    runs.update("r", sandbox_key="k")
    before = runs.create_or_resume(run_id="s", thread_id="t", started_at=1)
    with pytest.raises(StoreError, match=r"(?i)unique"):
        runs.update("s", sandbox_key="k", status="failed")
    assert runs.get("s") == before
    assert runs.update("s", sandbox_key="other")


def test_whatever_is_accepted_reads_back(runs):
    rng = random.Random(3)
    values = [
        nested(128),
        [["[" * 200, '\\"{\\']] * 200,
        ["NaN", "Infinity"],
        "x" * (16 * MIB - 2),
        10**308,
        "1" * 400,
        1e308,
        5e-324,
        "1.0",
    ]
    for value in values + [random_value(rng, 4) for _ in range(60)]:
        runs.update("r", result=value)
        assert same_json(runs.get("r").result, value)
    runs.update("r", result=collections.OrderedDict(a=http.HTTPStatus.OK))
    assert runs.get("r").result == {"a": 200}
    runs.update("r", usage=USAGE | {"unknown": {"a": None}})
    assert runs.get("r").usage.model_dump() == USAGE | {"unknown": {"a": None}}


def test_a_patch_must_raise_the_fence(runs):
    assert runs.update("r", driver_epoch=2)
    for stale in (1, 2):
        with pytest.raises(FenceError, match="driver_epoch"):
            runs.update("r", driver_epoch=stale, status="failed")
        with pytest.raises(FenceError):
            runs.update_fenced("r", 2, driver_epoch=stale)
    assert (runs.update_fenced("r", 2), runs.update_fenced("r", 1)) == (True, False)
    assert runs.get("r").status == "running"
    assert not runs.update("unknown", driver_epoch=1)
    assert runs.update("r", driver_epoch=None)


def test_a_run_that_another_program_finished_takes_no_fenced_write(runs, url):
    epoch = runs.claim("r", owner="a", now=1, ttl_ms=9).driver_epoch
    query(url, "UPDATE chat_runs SET status = 'aborted'")
    assert not runs.update_fenced("r", epoch, status="completed")
    assert runs.renew_lease("r", epoch=epoch, now=2, ttl_ms=9) is None
    assert runs.get("r").status == "aborted"


def test_an_invalid_row_is_named_and_does_not_stop_a_list_that_skips_it(
    runs, url, caplog
):
    runs.create_or_resume(run_id="s", thread_id="t", started_at=2)
    query(url, "UPDATE chat_runs SET detached_since = 1, lease_expires_at = 1")
    query(url, """UPDATE chat_runs SET usage_json = '{"cost": 1}' WHERE run_id = 'r'""")
    with pytest.raises(InvalidRowError, match=r"'r'.*'usage_json'"):
        runs.list_by_thread("t")
    with caplog.at_level(logging.ERROR):
        listed = runs.list_reclaimable(now=9, ttl_ms=1) + runs.list_expired_leases(9)
    assert [run.run_id for run in listed] == ["s", "s"]
    assert caplog.text.count("usage_json") == 2


@pytest.mark.parametrize("number", ["1e999", "-1E+0400", "9" * 250 + "e99"])
def test_a_stored_number_that_overflows_is_an_invalid_row(runs, url, number):
    query(url, f"UPDATE chat_runs SET result_json = '[{number}]'")
    with pytest.raises(InvalidRowError, match="result_json"):
        runs.get("r")


def test_another_programs_broken_text_does_not_hide_a_row(runs, url):
    run_script(url, r"""UPDATE chat_runs SET result_json = '["\ud800"]'""")
    assert runs.get("r").result == ["\ufffd"]
    if dialect_of(url) == "sqlite":
        query(url, "UPDATE chat_runs SET error = CAST(x'61ff' AS text)")
        assert (
            runs.get("r").error.message
            == runs.request_cancel("r").error.message
            == "a\ufffd"
        )
