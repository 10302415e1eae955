"""Run the benchmarks and print their ratios."""

import argparse
import importlib
import json
import tempfile
import time
from dataclasses import asdict
from pathlib import Path

from .page import line, summary, write_page
from .timing import Ratio

GROUPS = {
    "commands": "commands.measure",
    "models": "models.measure",
    "stores": "stores.measure",
    "contention": "contention.measure",
    "chat": "chat.measure",
    "typescript": "typescript.measure",
    "validator": "validator.measure",
    "worker": "worker.measure",
    "copy": "copying.measure",
    "growth": "stores.measure_growth",
}

parser = argparse.ArgumentParser(prog="dev.py bench", description=__doc__)
parser.add_argument(
    "--only", action="append", choices=GROUPS, help="repeatable; default: all"
)
parser.add_argument(
    "--results",
    type=Path,
    metavar="FILE",
    help="keep the results here, and take from it those of groups that are not run",
)
parser.add_argument(
    "--docs", action="store_true", help="put the results in docs/benchmarks.md"
)
options = parser.parse_args()
has_results = options.results and options.results.exists()
results = json.loads(options.results.read_bytes()) if has_results else {}
chosen = options.only or GROUPS
if options.docs and (lacking := GROUPS.keys() - {*results, *chosen}):
    parser.error(f"--docs also needs the results of {', '.join(sorted(lacking))}")

for name in chosen:
    module, function = GROUPS[name].split(".")
    measure = getattr(importlib.import_module(f"benchmarks.{module}"), function)
    results[name], start = [], time.monotonic()
    with tempfile.TemporaryDirectory() as folder:
        for ratio in measure(Path(folder)):
            print(line(ratio), flush=True)
            results[name].append(asdict(ratio))
    print(f"{name} took {time.monotonic() - start:.0f} s.\n", flush=True)
    if options.results:
        options.results.write_text(json.dumps(results))
ratios = [Ratio(**each) for name in GROUPS for each in results.get(name, ())]
print(summary(ratios))
if options.docs:
    write_page(ratios)
