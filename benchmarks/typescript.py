"""The TypeScript store beside Drizzle. The timing is in typescript_store.ts."""

import json
from collections.abc import Iterator
from pathlib import Path

from support.node import run_typescript
from support.servers import Postgres

from .timing import Ratio
from .workload import DATABASES

# Timed too, but they would tell a reader nothing more.
_NOT_SHOWN = (
    "listByParentRun listReclaimable listExpiredLeases updateFenced renewLease "
    "requestCancel resume"
)


def measure(folder: Path) -> Iterator[Ratio]:
    script = Path(__file__).with_name("typescript_store.ts")
    with Postgres() as postgres:
        lines = run_typescript(
            script, folder, postgres.new_database()
        ).stdout.splitlines()
    for row in map(json.loads, lines):
        work = row["operation"]
        yield Ratio(
            "TypeScript",
            work,
            "Drizzle",
            row["ours"],
            row["peer"],
            1,
            setting=DATABASES[row["database"]],
            is_shown=work not in _NOT_SHOWN.split(),
        )
