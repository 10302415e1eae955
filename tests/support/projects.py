"""Schemas, generated code and commands in temporary folders."""

import importlib.util
import itertools
import json
import subprocess
import sys
import tarfile

import runstore_gen

from . import ROOT, SCHEMA

_numbers = itertools.count()


def run_record_schema():
    return json.loads(SCHEMA.read_text("utf-8"))


def write_schema(folder, schema, name="schema/run_record.schema.json"):
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(schema, indent=2) + "\n", "utf-8")
    return path


def write_files(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")


def generate_into(folder, schema, targets=None):
    """Write the schema (a dict) and its output under `folder`. Returns the output."""
    files = runstore_gen.generate(write_schema(folder, schema), targets=targets)
    write_files(folder / "generated", files)
    return folder / "generated"


def import_package(folder):
    """Import a generated Python package under a name of its own."""
    name = f"generated_{next(_numbers)}"
    spec = importlib.util.spec_from_file_location(name, folder / "__init__.py")
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def python_package(folder, schema):
    return import_package(generate_into(folder, schema, ["python"]) / "python/runstore")


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def run(*command, cwd=None, ok=True, **options):
    done = subprocess.run(
        list(map(str, command)),
        cwd=cwd,
        capture_output=True,
        text=True,
        check=False,
        **options,
    )
    assert not ok or done.returncode == 0, done.stdout + done.stderr
    return done


def run_python(*arguments, **options):
    return run(sys.executable, *arguments, **options)


def extract_released(folder):
    """Unpack the databases and the project that 0.1.0 made."""
    with tarfile.open(ROOT / "tests/compatibility/released.tar.gz") as archive:
        archive.extractall(folder, filter="data")
    return folder
