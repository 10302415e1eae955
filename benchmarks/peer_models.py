"""The models that datamodel-code-generator writes by itself."""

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
    for case in json.loads((GENERATED / "fixtures/run_record/valid.json").read_text())[
        "cases"
    ]
    if case["id"] == "record/fullest"
)


@cache
def tuned_models(folder: Path, record: str = "run_record") -> Any:
    """The module. Its options make the fastest models, with Python's names."""
    name, schema = f"peer_{record}", SCHEMA.with_name(f"{record}.schema.json")
    path = folder / f"{name}.py"
    options = ["--snake-case-field", "--collapse-root-models", "--use-annotated"]
    options += ["--enum-field-as-literal", "all"]
    run_python(
        "-m", "datamodel_code_generator", "--input", schema, "--output", path, *options
    )
    spec = importlib.util.spec_from_file_location(name, path)
    assert spec and spec.loader
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module
