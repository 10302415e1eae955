"""The generated store with one deliberate fault, named by the argument."""

import sys
from contextlib import suppress

from protocol import serve
from runstore import MISSING, FenceError, RunRecord, RunStore


def changed(run, **fields):
    return run and run.model_copy(update=fields)


class DropsSandboxKey(RunStore):
    def update(self, run_id, sandbox_key=None, **patch):
        return super().update(run_id, **patch)


class ReadsFalseAsAbsent(RunStore):
    def get(self, run_id):
        run = super().get(run_id)
        return run and changed(run, cancel_requested=run.cancel_requested or None)


class CannotClear(RunStore):
    def update(self, run_id, **patch):
        patch = {k: v for k, v in patch.items() if v is not None or k == "result"}
        return super().update(run_id, **patch)


class ClearsWhatIsLeftOut(RunStore):
    def update(self, run_id, **patch):
        return super().update(run_id, **{"checkpoint": None} | patch)


class LosesNullResult(RunStore):
    def update(self, run_id, **patch):
        if patch.get("result", 0) is None:
            patch["result"] = MISSING
        return super().update(run_id, **patch)


class ResumeOverwrites(RunStore):
    def create_or_resume(self, **given):
        run = super().create_or_resume(**given)
        self.update(run.run_id, status=given.get("status", "running"))
        return self.get(run.run_id)


class UpdateCreates(RunStore):
    def update(self, run_id, **patch):
        self.create_or_resume(run_id=run_id, thread_id="", started_at=0)
        return super().update(run_id, **patch)


class SwapsTwoColumns(RunStore):
    def get(self, run_id):
        run = super().get(run_id)
        if run and run.error and run.error.code is not None:
            error = changed(run.error, message=run.error.code, code=run.error.message)
            return changed(run, error=error)
        return run


class ExclusiveCutoff(RunStore):
    def list_reclaimable(self, now, ttl_ms):
        return super().list_reclaimable(now=now - 1, ttl_ms=ttl_ms)


class ReclaimsWithoutSandboxKey(RunStore):
    def list_reclaimable(self, **given):
        runs = super().list_reclaimable(**given)
        return [changed(run, sandbox_key=None) for run in runs]


class OldestActiveRun(RunStore):
    def find_active_run(self, thread_id):
        runs = self.list_by_thread(thread_id)
        return next((run for run in runs if run.status == "running"), None)


class InterruptedIsRunning(RunStore):
    def find_active_run(self, thread_id):
        runs = self.list_by_thread(thread_id)
        paused = next((run for run in runs if run.status == "interrupted"), None)
        return super().find_active_run(thread_id) or paused


class UnsortedThread(RunStore):
    def list_by_thread(self, thread_id):
        return sorted(super().list_by_thread(thread_id), key=lambda run: run.run_id)


class SortsTimesAsText(RunStore):
    def list_by_parent_run(self, parent):
        runs = super().list_by_parent_run(parent)
        return sorted(runs, key=lambda run: str(run.started_at))


class TiesInUtf16Order(RunStore):
    def list_by_thread(self, thread_id):
        runs = super().list_by_thread(thread_id)
        return sorted(runs, key=lambda r: (r.started_at, r.run_id.encode("utf-16-be")))


class CancelAborts(RunStore):
    def request_cancel(self, run_id):
        self.update(run_id, status="aborted")
        return super().request_cancel(run_id)


class ClaimIgnoresLease(RunStore):
    def claim(self, run_id, **given):
        self.update(run_id, lease_expires_at=None)
        return super().claim(run_id, **given)


class FenceIgnoresEpoch(RunStore):
    def update_fenced(self, run_id, epoch, **patch):
        run = self.get(run_id)
        return super().update_fenced(run_id, run and run.driver_epoch or epoch, **patch)


class SilentFence(RunStore):
    def update(self, run_id, **patch):
        with suppress(FenceError):
            return super().update(run_id, **patch)


class PrunesAtTheCutoff(RunStore):
    def prune(self, finished_before):
        return super().prune(finished_before=finished_before + 1)


class StripsNul(RunStore):
    def get(self, run_id):
        run = super().get(run_id)
        text = run and run.model_dump_json().replace("a\\u0000b", "ab")
        return run and RunRecord.model_validate_json(text)


class IgnoresUnlistedFields(RunStore):
    def update(self, run_id, unlisted=None, **patch):
        return super().update(run_id, **patch)


class GetsManyInKeyOrder(RunStore):
    def get_many(self, keys):
        return super().get_many(sorted(keys))


class RepeatsTheLastRow(RunStore):
    def list_by_thread(self, thread_id, limit=None, after=None):
        runs = super().list_by_thread(thread_id, after=after)
        return ([self.get(after)] + runs if after else runs)[:limit]


class ClaimAttaches(RunStore):
    def claim(self, run_id, **given):
        self.update(run_id, detached_since=None)
        return super().claim(run_id, **given)


class TakesAnyDuration(RunStore):
    def claim(self, run_id, ttl_ms, **given):
        return super().claim(run_id, ttl_ms=max(ttl_ms, 1), **given)


class ClearsALeasedEpoch(RunStore):
    def update(self, run_id, **patch):
        if patch.get("driver_epoch", 0) is None:
            super().update(run_id, lease_owner=None, lease_expires_at=None)
        return super().update(run_id, **patch)


class PrunesALiveLease(RunStore):
    def prune(self, finished_before):
        self.update("a", lease_expires_at=None)
        return super().prune(finished_before=finished_before)


if __name__ == "__main__":
    serve(lambda: globals()[sys.argv[1]].open(":memory:"), missing=MISSING)
