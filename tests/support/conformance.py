"""Start adapters from tests."""

import json
import os
import sys
from contextlib import closing

from runstore_gen.conform.adapter import Adapter

from . import GENERATED, ROOT, SCHEMA
from .node import TSX

HERE = ROOT / "tests/conformance"
ADAPTERS = GENERATED / "fixtures/adapters"
PYTHON_PATH = os.pathsep.join(map(str, [ADAPTERS, GENERATED / "python"]))


def generated_adapter(kind, *arguments, folder=ADAPTERS):
    """The command for "sync", "async" or "typescript"."""
    if kind == "typescript":
        return [*TSX, folder / "typescript_store.mts", *arguments]
    flags = ["--async"] if kind == "async" else []
    return [sys.executable, folder / "python_store.py", *flags, *arguments]


def conform(cli, command, *options, schema=SCHEMA):
    """The JSON report."""
    done = cli("conform", "--schema", schema, "--format=json", *options, "--", *command)
    report = json.loads(done.out)
    assert done.status == (0 if report["ok"] else 1), done.out
    return report


def failed_ids(report):
    found = [f["message"] for f in report["findings"] if f["code"] == "mismatch"]
    return [message.partition(": ")[0] for message in found]


def started(*command, environment=()):
    """An adapter that the test itself talks to."""
    return closing(Adapter(list(map(str, command)), 60, dict(environment)))


def call(adapter, op, *args, **request):
    """The result, or the name of the error."""
    reply = adapter.ask({"op": op, "args": args, **request})
    return reply["error"]["name"] if "error" in reply else reply["result"]
