import time
from concurrent.futures import ThreadPoolExecutor

from fastapi.testclient import TestClient
from runstore import RunStore
from support import ROOT


def test_the_worker_claims_a_run_notices_a_cancel_and_finishes_it(url, monkeypatch):
    monkeypatch.setenv("RUNS_URL", url)
    monkeypatch.syspath_prepend(ROOT / "examples/fastapi_service")
    from service import app

    with (
        TestClient(app) as client,
        RunStore.open(url) as runs,
        ThreadPoolExecutor() as threads,
    ):
        started = client.post("/threads/t/runs?steps=1").json()
        assert set(started) == {"runId", "threadId", "status", "startedAt"}
        assert client.get(f"/runs/{started['runId']}").json()["status"] == "completed"

        # The test client returns only when the background work has ended.
        request = threads.submit(client.post, "/threads/t/runs?steps=1000")
        while (
            not ((run := runs.find_active_run("t")) and run.lease_owner)
            and not request.done()
        ):
            time.sleep(0.01)
        cancelled = client.post(f"/runs/{run.run_id}/cancel").json()
        assert (cancelled["status"], cancelled["cancelRequested"]) == ("running", True)
        request.result()
        finished = client.get(f"/runs/{run.run_id}").json()
        assert (finished["status"], finished["driverEpoch"]) == ("aborted", 1)
        assert client.get("/runs/unknown").status_code == 404
        assert (
            "RunRecord" in client.get("/openapi.json").json()["components"]["schemas"]
        )
