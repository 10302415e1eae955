"""Real releases of @tanstack/ai, and schemas aligned to them."""

import atexit
import functools
import shutil
import tempfile
from pathlib import Path

from . import ROOT, SCHEMA
from .projects import run, run_python

INSTALLED = "1.11.0"


def _scratch():
    folder = tempfile.mkdtemp(prefix="upstream-")
    atexit.register(shutil.rmtree, folder)
    return Path(folder)


@functools.cache
def package_dir(version):
    """A folder for `--package-dir`. Any version but the installed one comes from npm."""
    if version == INSTALLED:
        return ROOT / "node_modules/@tanstack/ai"
    folder = _scratch()
    flags = ("--ignore-scripts", "--no-audit", "--no-fund", "--prefer-offline")
    wanted = f"@tanstack/ai@{version}"
    run(shutil.which("npm"), "install", *flags, "--prefix", folder, wanted)
    return folder / "node_modules/@tanstack/ai"


@functools.cache
def aligned_schema_text(version="0.58.0"):
    """Our schema after `upstream --write` against a release."""
    schema = Path(shutil.copy(SCHEMA, _scratch()))
    options = ("--write", "--schema", schema, "--package-dir", package_dir(version))
    run_python("-m", "runstore_gen", "upstream", *options, cwd=ROOT)
    return schema.read_text("utf-8")
