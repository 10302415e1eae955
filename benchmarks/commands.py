"""Whole processes of `runstore-gen`."""

import json
import sys
import time
from collections.abc import Iterator
from itertools import zip_longest
from pathlib import Path

from support import SCHEMA
from support.projects import run, run_record_schema, write_schema

from .peer_models import FULLEST
from .timing import Call, Ratio, timed

TOOL = Path(sys.executable).with_name("runstore-gen")
CODEGEN = [
    Path(sys.executable).with_name("datamodel-codegen"),
    "--input",
    SCHEMA,
    "--output",
    "m.py",
]
JSONSCHEMA_LOOP = """
import json, sys, jsonschema
validator = jsonschema.Draft202012Validator(json.load(open(sys.argv[1])))
for line in open(sys.argv[2]):
    validator.validate(json.loads(line))
"""
_LINES = 100_000


def measure(folder: Path) -> Iterator[Ratio]:
    for name, store in (("one", "runs"), ("all", "all")):
        run(TOOL, "init", folder / name, "--store", store)
    yield from _beside_other_tools(folder / "one", folder / "all")
    yield _validate(folder / "one")


def _beside_other_tools(project: Path, whole: Path) -> Iterator[Ratio]:
    def command(*words: object) -> Call:
        return lambda _: run(*words, cwd=project)

    def generate(folder: Path) -> Call:
        return lambda n: run(TOOL, "generate", "--out", f"out{n}", cwd=folder)

    (project / "one.json").write_text(json.dumps(FULLEST))
    changed = run_record_schema()
    changed["properties"]["name"]["description"] = "Reworded."
    calls = {
        "generate, RunRecord alone": generate(project),
        "generate, all nine stores": generate(whole),
        "check, RunRecord alone": command(TOOL, "check", "--out", "out0"),
        "diff": command(TOOL, "diff", write_schema(project, changed, "old/old.json")),
        "validate, one record": command(TOOL, "validate", "one.json"),
    }
    times = timed({**calls, "peer": command(*CODEGEN)}, rounds=7)
    for work, target in zip_longest(calls, (1, 0.5)):
        peer = "datamodel-codegen on RunRecord"
        yield Ratio("Commands", work, peer, times[work], times["peer"], target)


def _validate(project: Path) -> Ratio:
    required = run_record_schema()["required"]
    with (project / "runs.jsonl").open("w") as file:
        for n in range(_LINES):
            kept = {
                k: v
                for i, (k, v) in enumerate(FULLEST.items())
                if k in required or (i + n) % 3 == 0
            }
            print(json.dumps(kept | {"runId": f"r{n}", "startedAt": n}), file=file)
    seconds = []
    for command in (
        [TOOL, "validate"],
        [sys.executable, "-c", JSONSCHEMA_LOOP, SCHEMA],
    ):
        start = time.perf_counter()
        run(*command, "runs.jsonl", cwd=project)
        seconds.append(time.perf_counter() - start)
    work = f"validate, {_LINES:,} lines"
    return Ratio("Commands", work, "a jsonschema loop", *seconds, None)
