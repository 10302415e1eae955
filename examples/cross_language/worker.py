"""A Python worker: it drives a run until someone cancels it."""

import sys
import time

from runstore import RunStore

LEASE_MS = 30_000


def now() -> int:
    return time.time_ns() // 1_000_000


def drive(runs: RunStore, run_id: str) -> str:
    claimed = runs.claim(run_id, owner="python-worker", now=now(), ttl_ms=LEASE_MS)
    if claimed is None:
        return "another host has the run"
    epoch = claimed.driver_epoch
    while run := runs.renew_lease(run_id, epoch=epoch, now=now(), ttl_ms=LEASE_MS):
        if run.cancel_requested:
            runs.update_fenced(run_id, epoch, status="aborted", finished_at=now())
            return "saw the cancel"
        time.sleep(0.05)  # One step of the agent's work goes here.
    return "lost the run"


if __name__ == "__main__":
    location, run_id = sys.argv[1:]
    with RunStore.open(location) as store:
        print("worker:", drive(store, run_id))
