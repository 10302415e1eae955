"""Set up a checkout and run one task in it. Needs only Python 3.11, and Node for tests."""

import argparse
import hashlib
import os
import shutil
import subprocess
import sys
import venv
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def run(*command: str | Path) -> None:
    status = subprocess.call(command, cwd=ROOT)
    if status:
        sys.exit(status)


def run_module(*arguments: str) -> None:
    run(PYTHON, "-m", *arguments)


def install_once(stamp: Path, manifest: str, install: Callable[[], None]) -> None:
    digest = hashlib.sha256((ROOT / manifest).read_bytes()).hexdigest()
    if not stamp.exists() or stamp.read_text() != digest:
        install()
        stamp.write_text(digest)


def install_python(extras: str = "") -> None:
    if not PYTHON.exists():
        venv.create(VENV, with_pip=True)
    install_once(
        VENV / f"installed{extras}",
        "pyproject.toml",
        lambda: run_module("pip", "install", "--quiet", "--editable", f".{extras}"),
    )


def install_node() -> None:
    npm = shutil.which("npm") or sys.exit("Install Node 20 or later: npm is missing.")
    stamp = ROOT / "node_modules/.installed"
    install_once(stamp, "package-lock.json", lambda: run(npm, "ci"))


def generate(arguments: list[str]) -> None:
    install_python()
    run_module("runstore_gen", "generate", *arguments)


def test(arguments: list[str]) -> None:
    install_python("[dev]")
    install_node()
    run_module("pytest", "--numprocesses=auto", "--dist=loadfile", *arguments)


def lint(arguments: list[str]) -> None:
    install_python("[dev]")
    install_node()
    run_module("ruff", "check", *arguments)
    run_module("ruff", "format", "--check")
    run_module("mypy", "src", "dev.py", "generated", "examples")
    # The same modules again, so they need runs of their own.
    run_module("mypy", "templates/python", "templates/fixtures")
    run(
        "node",
        "node_modules/pyright/index.js",
        "--pythonpath",
        PYTHON,
        "generated/python",
    )
    run("node", "node_modules/typescript/bin/tsc")
    run_module("runstore_gen", "check")


def example(arguments: list[str]) -> None:
    install_python("[dev]")
    install_node()
    run(PYTHON, "examples/chat/demo.py", *arguments)


def bench(arguments: list[str]) -> None:
    install_python("[dev,bench]")
    install_node()
    run_module("benchmarks", *arguments)


if __name__ == "__main__":
    tasks = {task.__name__: task for task in (generate, test, lint, example, bench)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=tasks)
    parser.add_argument("arguments", nargs=argparse.REMAINDER)
    options = parser.parse_args()
    tasks[options.task](options.arguments)
