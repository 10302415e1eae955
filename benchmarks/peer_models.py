"""The models that datamodel-code-generator writes with no help."""

import importlib.util
import json
import sys
from functools import cache
from pathlib import Path
from typing import Any

from support import GENERATED, SCHEMA
from support.projects import run_python

FULLEST = next(
    case["record"]
    for case in json.loads((GENERATED / "fixtures/valid.json").read_text())["cases"]
    if case["id"] == "record/fullest"
)


@cache
def peer_model(folder: Path, name: str, *options: str) -> Any:
    path = folder / f"{name}.py"
    run_python(
        "-m", "datamodel_code_generator", "--input", SCHEMA, "--output", path, *options
    )
    spec = importlib.util.spec_from_file_location(name, path)
    assert spec and spec.loader
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module.RunRecord
