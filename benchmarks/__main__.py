"""Run the benchmarks and print their ratios."""

import argparse
import tempfile
from pathlib import Path

from . import commands, contention, models, stores, typescript
from .page import line, write_page

SUITES = {
    "commands": commands.measure,
    "models": models.measure,
    "stores": stores.measure,
    "typescript": typescript.measure,
    "growth": stores.measure_growth,
    "contention": contention.measure,
}

parser = argparse.ArgumentParser(prog="dev.py bench", description=__doc__)
parser.add_argument(
    "--only", action="append", choices=SUITES, help="repeatable; default: all"
)
parser.add_argument(
    "--docs", action="store_true", help="put the results and chart in docs/"
)
options = parser.parse_args()
if options.docs and options.only:
    parser.error("--docs needs the results of every suite")

ratios = []
for name in options.only or SUITES:
    with tempfile.TemporaryDirectory() as folder:
        for ratio in SUITES[name](Path(folder)):
            print(line(ratio), flush=True)
            ratios.append(ratio)
missed = sum(ratio.is_missed for ratio in ratios)
print(
    f"{missed} of {sum(ratio.target is not None for ratio in ratios)} targets missed."
)
if options.docs:
    write_page(ratios)
