"""What `conform` says of adapters that misbehave, and its options."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from support import SCHEMA
from support.conformance import conform, generated_adapter

from runstore_gen.conform.expectations import mismatches

PRELUDE = """
import json, os, sys, time
def reply(**fields): print(json.dumps({"id": json.loads(input())["id"], **fields}), flush=True)
def hello(*names): reply(result={"operations": list(names)})
def store(*more): hello("get", "createOrResume", "update", *more); reply(result=None)
"""


def program(body):
    return [sys.executable, "-c", PRELUDE + body]


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("pass", "$hello: The adapter exited with 0 before it replied."),
        ("store(); 1 / 0", "unknown-key, step 1 (get): The adapter exited with 1"),
        ("store(); os.kill(os.getpid(), 9)", "The adapter died of signal 9"),
        ("print('Listening')", 'is not JSON. Send logs to standard error: "Listening"'),
        ("os.write(1, b'\\xff\\n')", "is not JSON"),
        ("print('[' * 10**5)", "is not JSON"),
        ("print('x' * 2**25)", "is over 16 MiB"),
        ("print('[]')", 'is not a reply. It needs "id": 1'),
        ("reply(id=7, result=1)", 'is not a reply. It needs "id": 1'),
        ("reply(error='no')", "is not a reply"),
        ("reply(result=['get'])", 'The result must be {"operations"'),
        ("hello('get')", "Every store must offer createOrResume and update."),
        ("reply(error={'name': 'Down', 'message': 'x'})", "failed with Down: x"),
        ("hello()", "No case ran"),
        ("hello(); sys.stdin.read(); sys.exit(3)", "exited with 3 at the end"),
    ],
)
def test_a_broken_adapter_gets_a_clear_report(cli, body, expected):
    report = conform(cli, program(body))
    assert not report["ok"]
    assert expected in "\n".join(f["message"] for f in report["findings"])


def test_an_adapter_that_hangs_is_ended_with_its_children(cli):
    body = """
import signal, subprocess
signal.signal(signal.SIGTERM, signal.SIG_IGN)
held = open("fifo", "w")
subprocess.Popen(["sleep", "600"], stdout=held)
store()
time.sleep(600)
"""
    os.mkfifo("fifo")
    with open(os.open("fifo", os.O_RDONLY | os.O_NONBLOCK), "rb") as fifo:
        report = conform(cli, program(body), "--timeout", "2")
        assert "step 1 (get): The adapter gave no reply in 2 s" in str(report)
        assert report["notRun"] > 0
        os.set_blocking(fifo.fileno(), True)
        assert fifo.read() == b""


def test_a_crash_shows_the_end_of_stderr_without_passwords(cli):
    body = "print('noise\\n' * 10**5, file=sys.stderr); sys.exit(sys.argv[1])"
    command = [*program(body), "postgresql://me:s3cr@t@host/db?password=s3cr"]
    done = cli("conform", "--schema", SCHEMA, "--", *command)
    assert "  stderr: postgresql://me:***@host/db?password=***\n" in done.out
    assert "s3cr" not in done.out + done.err
    assert len(done.out) < 1000


def test_a_command_that_cannot_start(cli):
    done = cli("conform", "--schema", SCHEMA, "--", "no-such-adapter")
    assert done.status == 2
    assert done.err.startswith('Cannot start "no-such-adapter"')


def test_a_failure_shows_the_case_the_step_and_both_values(cli):
    body = """
store("findActiveRun")
run = {"runId": "a", "threadId": "t", "startedAt": 1, "status": "running"}
for result in run, None, run | {"cancelRequested": 1}: reply(result=result)
"""
    options = ("--schema", SCHEMA, "--filter", "cancel-is-intent")
    done = cli("conform", *options, "--", *program(body))
    assert done.status == 1
    assert done.out == (
        "lifecycle/cancel-is-intent: Asking for a cancel does not end the run.\n"
        '  step 2: update("a", {"cancelRequested": true})\n'
        '  step 3: get("a")\n'
        "    at /cancelRequested\n"
        "      expected: true\n"
        "      actual:   1\n"
        "\n"
        "operation   passed   failed  skipped\n"
        "get              0        1        0\n"
        "\n"
        "0 passed, 1 failed, 0 skipped.\n"
    )


def test_a_filter_that_matches_nothing_fails(cli):
    report = conform(cli, program("pass"), "--filter", "claim", "--filter", "prun3")
    assert report["findings"][0]["message"].endswith('Did you mean "prune"?')


def test_strict_makes_a_skip_a_failure(cli):
    command = program("store()\nfor _ in range(3): reply(result=None)")
    filters = ("--filter", "update/unknown-key", "--filter", "prune/cutoff")
    report = conform(cli, command, *filters)
    assert (report["ok"], report["passed"], report["notOffered"]) == (
        True,
        1,
        ["prune"],
    )
    assert not conform(cli, command, *filters, "--strict")["ok"]


def test_a_validator_that_accepts_everything_is_caught(cli):
    body = """
hello("$parse")
for request in map(json.loads, sys.stdin):
    print(json.dumps({"id": request["id"], "result": request["args"][0]}), flush=True)
"""
    report = conform(cli, program(body))
    assert report["passed"] > 100 < report["failed"]
    assert all(f["message"].startswith("invalid/") for f in report["findings"])


def test_progress_shows_only_on_a_terminal(cli):
    arguments = ["conform", "--schema", SCHEMA, "--filter", "prune/", "--"]
    arguments += generated_adapter("sync")
    assert cli(*arguments).err == ""
    reader, terminal = os.openpty()
    command = [sys.executable, "-m", "runstore_gen", *arguments]
    subprocess.run(command, stderr=terminal, stdout=subprocess.DEVNULL, check=True)
    assert b"4/4 housekeeping/prune/children" in os.read(reader, 4096)
    os.close(reader)
    os.close(terminal)
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize(
    ("step", "result", "agrees"),
    [
        ({"returns": 1}, 1.0, True),
        ({"returns": 1.2345678901234567e20}, 123456789012345670000, True),
        ({"returns": 1}, 10**400, False),
        ({"returns": 0}, False, False),
        ({"returns": [True]}, [1], False),
        ({"returns": {}}, {"a": None}, False),
        ({"returns": []}, None, False),
        ({"has": {"a": 1}}, {"a": 1, "b": 2}, True),
        ({"has": {"a": 1}, "lacks": ["b"]}, {"a": 1, "b": None}, False),
        ({"has": {"a": {}}}, {"a": {"b": 1}}, False),
        ({"has": {}}, None, False),
        ({"has": []}, [{}], False),
        ({"has": [{"a": 1}, {"a": 2}]}, [{"a": 2}, {"a": 1}], False),
        ({"has": [{"a": 1}, {"a": 2}], "anyOrder": True}, [{"a": 2}, {"a": 1}], True),
        ({"has": [{"a": 1}, {"a": 1}], "anyOrder": True}, [{"a": 1}, {"a": 2}], False),
        ({"raises": "FenceError"}, None, False),
    ],
)
def test_expectations(step, result, agrees):
    assert (mismatches(step, {"result": result}) == []) is agrees


def test_an_error_must_be_the_expected_one():
    reply = {"error": {"name": "FenceError", "message": "about x"}}
    assert not mismatches({"raises": "FenceError", "mentions": "x"}, reply)
    for step in (
        {},
        {"raises": "StoreError"},
        {"raises": "FenceError", "mentions": "y"},
    ):
        assert mismatches(step, reply)
