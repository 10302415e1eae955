"""Every interface beside its peers, in one run. See docs/benchmarks.md."""

import os
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path[:0] = [str(ROOT / "generated/python"), str(ROOT / "tests")]
# Users have compiled bytecode, and without it a process starts up to three times slower.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
