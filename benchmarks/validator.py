"""The TypeScript validator beside zod. The timing is in validator.ts."""

import json
from collections.abc import Iterator
from pathlib import Path

from support.node import run_typescript

from .timing import Ratio


def measure(_: Path) -> Iterator[Ratio]:
    output = run_typescript(Path(__file__).with_name("validator.ts")).stdout
    size, *rows = map(json.loads, output.splitlines())
    for row in rows:
        is_shown = row["record"] in ("typical", "fullest")
        for kind, name, target in (("guard", "is", 2), ("parser", "parse", 1)):
            work = f"TypeScript: {name}RunRecord, {row['record']} record"
            yield Ratio(
                "Validation",
                work,
                "zod",
                row[kind],
                row["zod"],
                target,
                is_shown=is_shown,
            )
    work = "TypeScript: the validator, bundled and gzipped"
    yield Ratio("Validation", work, "5 kB", size["gzippedBytes"], 5000, 1, "B")
