"""Run TypeScript from tests."""

import json
import re
import shutil
from pathlib import Path

from . import ROOT
from .projects import run

NODE = shutil.which("node") or "node"
MODULES = ROOT / "node_modules"
TSX = [NODE, "--import", (MODULES / "tsx/dist/loader.mjs").as_uri()]
TSC = [NODE, MODULES / "typescript/bin/tsc"]


def link_modules(folder):
    """Let the code under a temporary folder import the checkout's npm packages."""
    folder = Path(folder)
    if ROOT not in folder.parents and not (folder / "node_modules").exists():
        (folder / "node_modules").symlink_to(MODULES, target_is_directory=True)


def run_typescript(script, *arguments, **options):
    return run(*TSX, script, *arguments, encoding="utf-8", **options)


def typescript_verdicts(pairs):
    """Judge many records in one Node process.

    `pairs` holds (a generated folder that has `typescript/`, records). The result has a
    list for each pair, and in it for each record `{"valid": True, "value": round trip}` or
    `{"valid": False, "path": JSON Pointer, "keyword": ..., "message": ...}`. A validator
    that throws gives `{"valid": None, "message": ...}`.
    """
    jobs = []
    for folder, records in pairs:
        link_modules(folder)
        index = Path(folder, "typescript/src/index.ts").resolve()
        jobs.append({"module": index.as_uri(), "records": list(records)})
    script = Path(__file__).with_name("verdicts.ts")
    return json.loads(run_typescript(script, input=json.dumps(jobs)).stdout)


def run_node_tests(script, *arguments):
    """Run a file of `node:test` tests, which must all pass."""
    out = run(*TSX, "--test-reporter=tap", script, *arguments, encoding="utf-8").stdout
    assert re.search(r"^# pass [1-9]", out, re.MULTILINE), out


def type_errors(folder, **options):
    """What `tsc` says of a temporary folder, with the checkout's flags and these."""
    link_modules(folder)
    (folder / "package.json").write_text('{"type": "module"}')
    settings = {
        "extends": str(ROOT / "tsconfig.json"),
        "include": ["."],
        "compilerOptions": {"types": [], **options},
    }
    (folder / "tsconfig.json").write_text(json.dumps(settings))
    done = run(*TSC, cwd=folder, ok=False, encoding="utf-8")
    assert bool(done.returncode) == bool(done.stdout), done.stderr
    return done.stdout
