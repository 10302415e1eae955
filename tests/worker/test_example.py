"""The chat example, with its real processes, disturbed in the middle of an answer."""

import runpy
import signal
import subprocess
import sys
from contextlib import ExitStack

from runstore import Stores
from support import ROOT
from support.projects import run
from support.waiting import eventually

Example = runpy.run_path(ROOT / "examples/chat/demo.py")["Example"]

QUESTION = "Why? " * 20
ENDING = "A Python agent wrote this into the run's log, and a Node route read it from there and sent it on."
ANSWER = f"You asked: {QUESTION}{ENDING}"


def test_one_command_runs_it_on_sqlite(tmp_path):
    printed = run(sys.executable, ROOT / "examples/chat/demo.py", cwd=tmp_path).stdout
    assert printed.strip() == f"You asked: Where does this answer come from? {ENDING}"


def test_an_answer_survives_a_lost_connection_and_a_killed_worker_and_can_be_cancelled(
    url,
):
    example = Example(url)
    example.environment["LEASE_MS"] = "2500"
    agent_host = "worker" if example.has_queue else "service"
    with ExitStack() as stack:
        parts = dict.fromkeys(["service", "server", agent_host])
        running = {part: stack.enter_context(example.start(part)) for part in parts}
        stores = stack.enter_context(Stores.open(url))

        def mid_answer(thread):
            client = stack.enter_context(
                example.ask(QUESTION, thread, stdout=subprocess.PIPE)
            )
            stack.callback(client.kill)
            return client, client.stdout.read(20)

        def finished(client, start, thread):
            text = (start + client.stdout.read()).decode().strip()
            assert client.wait() == 0
            eventually(lambda: stores.runs.find_active_run(thread) is None)
            (record,) = stores.runs.list_by_thread(thread)
            return text, record

        for part, epoch in (("server", 1), (agent_host, 2)):
            client, start = mid_answer(part)
            running[part].kill()
            running[part].wait()
            running[part] = stack.enter_context(example.start(part))
            text, record = finished(client, start, part)
            assert (text, record.status, record.driver_epoch) == (
                ANSWER,
                "completed",
                epoch,
            )
            roles = [message.role for message in stores.messages.load_thread(part)]
            assert roles == ["user", "assistant"]

        client, start = mid_answer("stopped")
        client.send_signal(signal.SIGINT)
        text, record = finished(client, start, "stopped")
        assert record.status == "aborted"
        assert ANSWER.startswith(text)
        assert stores.streams.snapshot(record.run_id)[-1].chunk["code"] == "aborted"
