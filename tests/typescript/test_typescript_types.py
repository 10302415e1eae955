"""Our types against those that TanStack AI publishes."""

import copy
import re
import shutil
from pathlib import Path

from support import GENERATED
from support.node import type_errors
from support.projects import run_record_schema, write_schema

import runstore_gen
from runstore_gen.jsondata import value_at
from runstore_gen.parse import keywords

HERE = Path(__file__).parent
PROOF = """
import type { RunRecord as Published } from "@tanstack/ai";
import type { Exact } from "./exact.js";
true satisfies Exact<RunRecord, Published>;
"""


def test_the_record_is_the_published_one_and_the_store_fits_its_interface(tmp_path):
    shutil.copytree(GENERATED / "typescript/src", tmp_path / "generated/typescript/src")
    (tmp_path / "tests/typescript").mkdir(parents=True)
    for name in ("exact.ts", "upstream_proof.ts"):
        shutil.copy(HERE / name, tmp_path / "tests/typescript")
    assert type_errors(tmp_path, lib=["es2022", "dom"]) == ""


def without_each_optional_field(schema):
    for path, node in keywords.walk(schema):
        for name in node.get("properties", {}).keys() - node.get("required", ()):
            changed = copy.deepcopy(schema)
            del value_at(changed, path)["properties"][name]
            yield f"{path[-1] if path else 'root'}.{name}", changed


def test_the_proof_fails_without_any_one_optional_field(tmp_path):
    schema = run_record_schema()
    del schema["x-store"]
    lacking = dict(without_each_optional_field(schema))
    assert {"root.result", "UsageCostBreakdown.upstreamCost"} < lacking.keys()
    for label, variant in {"whole": schema, **lacking}.items():
        path = write_schema(tmp_path, variant)
        files = runstore_gen.generate(path, targets=["typescript"])
        text = files["typescript/src/types.ts"] + PROOF
        (tmp_path / f"{label}.ts").write_text(text, "utf-8")
    shutil.copy(HERE / "exact.ts", tmp_path)
    errors = re.findall(
        r"^(.+)\.ts\(.*error TS(\d+)", type_errors(tmp_path), re.MULTILINE
    )
    # TS1360: `true` does not satisfy `false`.
    assert dict(errors) == dict.fromkeys(lacking, "1360")
