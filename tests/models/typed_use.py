"""Checked by mypy, never run."""

from typing import assert_type

from runstore import MISSING, AsyncRunStore, RunError, RunRecord, RunStatus, RunStore


def use(now: int, tags: list[str]) -> None:
    record = RunRecord(run_id="r", thread_id="t", status="running", started_at=now)
    assert_type(record.status, RunStatus)
    assert_type(record.error, RunError | None)
    RunError(mesage="typo")  # type: ignore[call-arg]
    print(record.finishedAt)  # type: ignore[attr-defined]
    with RunStore.open("runs.db") as runs:
        assert_type(
            runs.create_or_resume(run_id="r", thread_id="t", started_at=now), RunRecord
        )
        runs.update(
            "r", detached_since=None, result=MISSING, artifacts=[{"artifactId": "a"}]
        )
        runs.update("r", result={"tags": tags}, error=RunError(message="m"))
        runs.update("r", status="done")  # type: ignore[arg-type]
        runs.update("r", status=None)  # type: ignore[arg-type]
        runs.update("r", thread_id="t")  # type: ignore[call-arg]
        if run := runs.claim("r", owner="a", now=now, ttl_ms=1):
            runs.renew_lease("r", epoch=run.driver_epoch, now=now, ttl_ms=1)
            runs.update_fenced(
                "r", run.driver_epoch, status="failed", error={"message": "m"}
            )
        assert_type(runs.list_expired_leases(now), list[RunRecord])
        assert_type(runs.prune(finished_before=now), int)


async def use_async(url: str) -> None:
    async with AsyncRunStore.open(url) as runs:
        assert_type(await runs.get("r"), RunRecord | None)
    assert_type(await AsyncRunStore.open(url), AsyncRunStore)
