"""Run TypeScript from tests."""

import fcntl
import json
import os
import re
import shutil
from functools import cache
from pathlib import Path

from . import ROOT
from .projects import run

NODE = shutil.which("node") or "node"
MODULES = ROOT / "node_modules"
TSX = [NODE, "--import", (MODULES / "tsx/dist/loader.mjs").as_uri()]
TSC = [NODE, MODULES / "typescript/bin/tsc"]
# What the checkout's own packages cannot hold: another Node, and tools that need it.
TOOLS = Path.home() / ".cache/runstore-gen-tests"
OFFLINE_TOOLS = {
    "CLOUDFLARE_CF_FETCH_ENABLED": "false",
    "NEXT_TELEMETRY_DISABLED": "1",
    "NO_UPDATE_NOTIFIER": "1",
    "WRANGLER_HIDE_BANNER": "true",  # The banner looks for a newer release.
    "WRANGLER_SEND_ERROR_REPORTS": "false",
    "WRANGLER_SEND_METRICS": "false",
    "npm_config_audit": "false",
    "npm_config_fund": "false",
    "npm_config_prefer_offline": "true",
    "npm_config_update_notifier": "false",
    "pnpm_config_update_notifier": "false",
}


def _installed(name, install):
    """A folder under `TOOLS` that `install` fills once, even when tests run in parallel."""
    TOOLS.mkdir(parents=True, exist_ok=True)
    folder, done = TOOLS / name, TOOLS / f"{name}.done"
    with (TOOLS / f"{name}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not done.exists():
            shutil.rmtree(folder, ignore_errors=True)
            install(folder)
            done.touch()
    return folder


@cache
def node22():
    """The path of Node 22.22 or later, which wrangler, npm 12 and `node:sqlite` need."""
    version = tuple(map(int, re.findall(r"\d+", run(NODE, "--version").stdout)))
    if version >= (22, 22, 2):
        return NODE
    assert shutil.which("micromamba"), "Put Node 22.22+ or micromamba on the PATH."
    create = ["micromamba", "create", "-qy", "-c", "conda-forge", "nodejs>=22.22.2,<23"]
    folder = _installed("node22", lambda folder: run(*create, "-p", folder))
    return str(folder / "bin/node")


def tool_environment(node=None):
    """Variables that put a Node (22 by default) first, and keep tools from calling home."""
    path = f"{Path(node or node22()).parent}{os.pathsep}{os.environ['PATH']}"
    return os.environ | OFFLINE_TOOLS | {"PATH": path}


def npm_tools(*packages):
    """A `node_modules` with these pinned packages, installed once with Node 22."""

    def install(folder):
        folder.mkdir()
        (folder / "package.json").write_text("{}")
        run("npm", "install", *packages, cwd=folder, env=tool_environment())

    name = re.sub(r"[^\w.]+", "-", "+".join(packages))
    return _installed(name, install) / "node_modules"


def wrangler_modules():
    """A `node_modules` with wrangler, and the miniflare and workerd that it uses."""
    return npm_tools("wrangler@4.173.1")


def link_modules(folder):
    """Let the code under a temporary folder import the checkout's npm packages."""
    folder = Path(folder)
    if ROOT not in folder.parents and not (folder / "node_modules").exists():
        (folder / "node_modules").symlink_to(MODULES, target_is_directory=True)


def run_typescript(script, *arguments, **options):
    return run(*TSX, script, *arguments, encoding="utf-8", **options)


def typescript_verdicts(pairs):
    """Judge many records in one Node process.

    `pairs` holds (a generated folder that has `typescript/`, records), and then the
    record's name if the project has several. The result has a
    list for each pair, and in it for each record `{"valid": True, "value": round trip}` or
    `{"valid": False, "path": JSON Pointer, "keyword": ..., "message": ...}`. A validator
    that throws gives `{"valid": None, "message": ...}`.
    """
    jobs = []
    for folder, records, *name in pairs:
        link_modules(folder)
        index = Path(folder, "typescript/js/index.js").resolve()
        jobs.append({"module": index.as_uri(), "records": [*records], "name": name})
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
