"""`conform` passes the stores that are right, and catches those that are not."""

import sys

import pytest
from support.conformance import (
    HERE,
    PYTHON_PATH,
    conform,
    failed_ids,
    generated_adapter,
)
from support.databases import create_guide_table, dialect_of, query
from support.node import TSX

from runstore_gen.fixtures.scenarios.steps import FEATURES

KINDS = ["sync", "async", "typescript"]
UPSTREAM = [*TSX, HERE / "programs/upstream_store.mts"]
LIST_TABLES = {
    "sqlite": "SELECT name FROM sqlite_schema WHERE type = 'table'",
    "postgresql": "SELECT tablename FROM pg_tables WHERE schemaname = 'public'",
}
# Each fault, and a case that must catch it.
FAULTS = {
    "DropsSandboxKey": "update/field/sandboxKey",
    "ReadsFalseAsAbsent": "update/field/cancelRequested",
    "CannotClear": "update/field/detachedSince",
    "ClearsWhatIsLeftOut": "update/left-alone",
    "LosesNullResult": "update/field/result",
    "ResumeOverwrites": "create/field/status",
    "UpdateCreates": "update/unknown-key",
    "SwapsTwoColumns": "update/field/error",
    "ExclusiveCutoff": "queries/listReclaimable/cutoff",
    "ReclaimsWithoutSandboxKey": "queries/listReclaimable/whole-record",
    "OldestActiveRun": "queries/findActiveRun/latest",
    "InterruptedIsRunning": "queries/findActiveRun/only-running",
    "UnsortedThread": "queries/listByThread/oldest-first",
    "SortsTimesAsText": "queries/listByParentRun/oldest-first",
    "TiesInUtf16Order": "queries/listByThread/ties",
    "CancelAborts": "housekeeping/requestCancel/intent",
    "ClaimIgnoresLease": "leases/claim/live-lease",
    "FenceIgnoresEpoch": "leases/updateFenced/replaced-driver",
    "SilentFence": "fence/rises",
    "PrunesAtTheCutoff": "housekeeping/prune/cutoff",
    "StripsNul": "text/round-trip",
    "IgnoresUnlistedFields": "update/refused",
    "GetsManyInKeyOrder": "getMany",
    "RepeatsTheLastRow": "listByThread/paging",
    "ClaimAttaches": "leases/claim/first",
    "TakesAnyDuration": "claim/minimum",
    "ClearsALeasedEpoch": "leases/claim/cleared-epoch",
    "PrunesALiveLease": "housekeeping/prune/live-lease",
}


@pytest.mark.parametrize("kind", KINDS)
def test_a_generated_store_passes_and_leaves_the_database_as_it_was(cli, url, kind):
    create_guide_table(url)
    row = "('a', 't', 'running', 1)"
    columns = "run_id, thread_id, status, started_at"
    query(url, f"INSERT INTO chat_runs ({columns}) VALUES {row}")
    before = query(url, "SELECT * FROM chat_runs")
    report = conform(cli, generated_adapter(kind, url), "--strict")
    assert report["findings"] == []
    assert (report["skipped"], report["notRun"]) == (0, 0)
    assert len(report["operations"]) == 15
    assert query(url, LIST_TABLES[dialect_of(url)]) == [("chat_runs",)]
    assert query(url, "SELECT * FROM chat_runs") == before


@pytest.mark.parametrize("kind", KINDS)
def test_a_mistyped_url_is_refused_without_its_password(cli, tmp_path, kind):
    report = conform(cli, generated_adapter(kind, "postgre://me:s3cret@127.0.0.1/db"))
    [finding] = report["findings"]
    assert "postgresql://" in finding["message"] and "s3cret" not in str(report)
    assert list(tmp_path.iterdir()) == []


def test_upstream_passes_every_scenario_that_is_not_tagged(cli):
    report = conform(cli, [*UPSTREAM, *FEATURES])
    assert [finding["code"] for finding in report["findings"]] == ["no-get-many"]
    passed = {name for name, counts in report["operations"].items() if counts["passed"]}
    assert passed == {
        *("get", "createOrResume", "update", "findActiveRun"),
        *("listByThread", "listByParentRun", "listReclaimable"),
    }


@pytest.mark.parametrize("feature", [name for name in FEATURES if name != "paging"])
def test_each_feature_is_one_that_upstream_lacks(cli, feature):
    others = [name for name in FEATURES if name != feature]
    assert failed_ids(conform(cli, [*UPSTREAM, *others]))


@pytest.mark.parametrize(("fault", "case"), [*FAULTS.items(), ("RunStore", None)])
def test_a_faulty_store_is_caught(cli, monkeypatch, fault, case):
    monkeypatch.setenv("PYTHONPATH", PYTHON_PATH)
    command = [sys.executable, HERE / "programs/faulty_stores.py", fault]
    report = conform(cli, command, f"--filter={case or ''}")
    assert report["notRun"] == 0
    assert case in failed_ids(report) if case else report["ok"]
