"""The TypeScript store beside Drizzle. The timing is in typescript_store.ts."""

import json
from collections.abc import Iterator
from pathlib import Path

from support.node import run_typescript
from support.servers import Postgres

from .stores import DATABASES
from .timing import Ratio


def measure(folder: Path) -> Iterator[Ratio]:
    script = Path(__file__).with_name("typescript_store.ts")
    with Postgres() as postgres:
        lines = run_typescript(
            script, folder, postgres.new_database()
        ).stdout.splitlines()
    for row in map(json.loads, lines):
        group = f"TypeScript, {DATABASES[row['database']]}"
        yield Ratio(group, row["operation"], "Drizzle", row["ours"], row["peer"], 1)
