"""Whole processes of `runstore-gen`."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path

from support import SCHEMA
from support.projects import run, run_record_schema, write_schema

from . import ROOT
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
TYPES = [ROOT / "node_modules/.bin/json2ts", "--input", SCHEMA, "--output", "types.ts"]
DDL = """
import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite
table = sa.Table("t", sa.MetaData(), *(sa.Column(f"c{n}", sa.Text) for n in range(24)))
for dialect in (postgresql, sqlite):
    print(sa.schema.CreateTable(table).compile(dialect=dialect.dialect()))
"""
JSONSCHEMA_LOOP = """
import json, sys, jsonschema
validator = jsonschema.Draft202012Validator(json.load(open(sys.argv[1])))
for line in open(sys.argv[2]):
    validator.validate(json.loads(line))
"""
# The child of a large process starts with that one's peak, so a small one measures it.
PEAK_MEMORY = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def measure(folder: Path) -> Iterator[Ratio]:
    project = folder / "project"
    run(TOOL, "init", project)
    yield from _beside_other_tools(project)
    yield from _growth_of_generate(project)
    yield from _validate(project)


def _beside_other_tools(project: Path) -> Iterator[Ratio]:
    def command(*words: object) -> Call:
        return lambda _: run(*words, cwd=project)

    (project / "one.json").write_text(json.dumps(FULLEST))
    changed = run_record_schema()
    changed["properties"]["name"]["description"] = "Reworded."
    times = timed(
        {
            "generate": lambda n: run(
                TOOL, "generate", "--out", f"out{n}", cwd=project
            ),
            "check": command(TOOL, "check", "--out", "out0"),
            "--help": command(TOOL, "--help"),
            "validate, one record": command(TOOL, "validate", "one.json"),
            "diff": command(TOOL, "diff", write_schema(project, changed, "old.json")),
            "codegen": command(*CODEGEN),
            "types": command(*TYPES),
            "ddl": command(sys.executable, "-c", DDL),
        },
        rounds=11,
    )
    chain = times["codegen"] + times["types"] + times["ddl"]
    shares = {
        "generate": 1.2,
        "check": 1.2,
        "--help": 0.25,
        "validate, one record": 0.5,
        "diff": 0.5,
    }
    for work, share in shares.items():
        yield Ratio(
            "Commands",
            work,
            "datamodel-codegen",
            times[work],
            times["codegen"],
            1 / share,
        )
    for work in ("generate", "check"):
        yield Ratio("Commands", work, "three tools chained", times[work], chain, 2)


def _cost(project: Path, *command: object) -> tuple[float, float]:
    """Seconds, and peak memory in kB."""
    seconds, memory = run(
        sys.executable, "-c", PEAK_MEMORY, *command, cwd=project
    ).stdout.split()
    return float(seconds), float(memory)


def _growth_of_generate(project: Path) -> Iterator[Ratio]:
    kinds = [
        {"type": "string"},
        {"type": "integer"},
        {"enum": ["a", "b"]},
        {"$ref": "#/$defs/TokenUsage"},
    ]
    costs = []
    for count in (100, 1000):
        schema = run_record_schema()
        added = {
            f"extra{n}": kinds[n % 4] for n in range(count - len(schema["properties"]))
        }
        schema["properties"] |= added
        schema["x-store"]["update"]["fields"] += added
        path, out = (
            write_schema(project, schema, f"wide{count}/s.json"),
            project / f"wide{count}/out",
        )
        seconds, memory = _cost(
            project, TOOL, "generate", "--schema", path, "--out", out
        )
        megabytes = (
            sum(file.stat().st_size for file in out.rglob("*") if file.is_file()) / 1e6
        )
        costs.append((seconds / megabytes, memory / megabytes))
    (small_time, small_memory), (large_time, large_memory) = costs
    work, beside = "generate, 1,000 properties: %s a MB of output", "100 properties"
    yield Ratio("Growth", work % "time", beside, large_time, small_time, 1)
    yield Ratio("Growth", work % "memory", beside, large_memory, small_memory, 1, "kB")


def _validate(project: Path) -> Iterator[Ratio]:
    required = run_record_schema()["required"]
    costs = []
    for count in (100_000, 1_000_000):
        with (project / f"{count}.jsonl").open("w") as file:
            for n in range(count):
                kept = {
                    k: v
                    for i, (k, v) in enumerate(FULLEST.items())
                    if k in required or (i + n) % 3 == 0
                }
                print(json.dumps(kept | {"runId": f"r{n}", "startedAt": n}), file=file)
        costs.append(_cost(project, TOOL, "validate", f"{count}.jsonl"))
    (small_time, small_memory), (large_time, large_memory) = costs
    loop, _ = _cost(
        project, sys.executable, "-c", JSONSCHEMA_LOOP, SCHEMA, "100000.jsonl"
    )
    yield Ratio(
        "Commands", "validate, 100,000 lines", "a jsonschema loop", small_time, loop, 10
    )
    work, beside = "validate, 1,000,000 lines: ", "100,000 lines"
    # "Linear" and "flat", with a tenth allowed for noise.
    yield Ratio(
        "Growth", work + "time a line", beside, large_time / 1e6, small_time / 1e5, 0.9
    )
    yield Ratio(
        "Growth", work + "memory", beside, large_memory, small_memory, 0.9, "kB"
    )
