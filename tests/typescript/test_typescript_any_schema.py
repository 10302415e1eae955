"""Types and stores for records other than ours."""

import json
import shutil
from pathlib import Path

import pytest
from support.node import link_modules, run_typescript, type_errors
from support.projects import generate_into
from support.schemas import CASES, record_schema, with_store

HERE = Path(__file__).parent
TARGETS = ["typescript"]
GLOBALS = (
    "Array",
    "Error",
    "Map",
    "Object",
    "Partial",
    "Promise",
    "Record",
    "Required",
)

SHAPES = record_schema(
    {
        "hint": {"anyOf": [{"enum": ["a", 'b"']}, {"type": "string"}]},
        "some": {"type": ["object", "array", "string", "number", "boolean"]},
        "signs": {"type": "array", "items": {"enum": [-1, None]}},
        "never": False,
        "counts": {
            "type": "object",
            "properties": {"label": {"type": "string"}},
            "additionalProperties": {"type": "integer"},
        },
        "tagged": {"type": "string", "description": "@deprecated\n\n@ts-expect-error"},
        **{name: {"$ref": f"#/$defs/{name}"} for name in GLOBALS},
    },
    **{
        "$defs": {name: {"type": "array", "items": {"const": name}} for name in GLOBALS}
    },
)

# Its key is an integer, its fence is in no patch, and its names are awkward.
COUNTER = record_schema(
    {
        "class": {"type": "integer"},
        "turn": {"type": "integer"},
        "{share}": {"type": "number", "maximum": 9},
        "note": {
            "type": "object",
            "required": ["text"],
            "properties": {"text": {"type": "string", "maxLength": 2}, "data": {}},
        },
    },
    required=["class"],
    **{
        "x-store": {
            "name": "ThingStore",
            "table": "things",
            "key": "class",
            "columns": {"note": {"text": "note"}, "{share}": "{share}"},
            "create": {"fields": ["class", "turn"], "defaults": {"turn": 0}},
            "update": {"fields": ["{share}", "note"], "fence": "turn"},
            "queries": {
                "all": {"returns": "many"},
                "half": {
                    "params": {"new": "integer"},
                    "where": "class = :new / 2",
                    "returns": "one",
                },
            },
            "commands": {
                "write": {
                    "params": {"text": "string", "share": "integer"},
                    "set": 'note = :text, "{share}" = :share',
                },
                "lapse": {"set": "turn = NULL", "guarantees": ["turn"]},
            },
            "deletes": {"delete": {"where": "turn IS NULL"}},
        }
    },
)

SCHEMAS = {case["description"]: case["schema"] for case in CASES} | {"shapes": SHAPES}

TYPES = {
    "optional-any": "{ payload?: unknown; result: unknown }",
    "optional-nullable": "{ note?: string | null; label?: string }",
    "defaults": "{ mode: string; retries?: number; tags?: string[]; limit?: number }",
    "basemodel-members": """{ schema: string; copy?: boolean; json?: string; dict?: number;
        model_config?: { extra?: string }; model_fields?: string[] }""",
    "reserved-words": """{ class: string; from?: string; import?: boolean; None?: number;
        self: string; order?: number; select?: string[] }""",
    "underscore-names": """{ _id: string; __proto__?: { x?: number }; constructor: string;
        $type?: string; "1st"?: number; "a-b"?: boolean; "a b"?: string; größe?: number;
        名前?: string }""",
    "snake-camel-collision": "{ fooBar: string; foo_bar?: number }",
    "type-name-collision": """{ field?: { name: string }; base?: { id: number };
        record?: { entries: Record<string, number> }; array?: { values: number[] };
        error?: { message: string }; upper?: { code: number }; lower?: { code: string } }""",
    "enum-case": '{ grade: "a" | "A" | "in-progress" | "in_progress" }',
    "docstring-quotes": "{ text: string; inner?: { count?: number } }",
    "comment-terminator": "{ text: string; inner?: { count?: number } }",
    "recursive-ref": """{ name: string; children?: Expected[]; step?: Step };
        type Step = { id: number; branch?: { next: Step } }""",
    "regex-lookahead": "{ slug?: string; slugs?: string[] }",
    "regex-line-ends": "{ exact?: string; dot?: string; anywhere?: string }",
    "length-code-points": "{ text: string }",
    "tagged-union": """{ outcome: { kind: "done"; tokens: number }
        | { kind: "failed"; message: string } }""",
    "overlapping-oneof": "{ target?: { id: number } | { name: string }; amount?: number }",
    "allof-merge": "{ id: string; size: number; label: string }",
    "number-vs-integer": "{ count?: number; cost?: number }",
    "shapes": """{ hint?: "a" | 'b"' | (string & {}); some?: {}; signs?: (-1 | null)[];
        never?: never; tagged?: string;
        counts?: { label?: string; [key: string]: number | string | undefined };"""
    + "".join(f'{name}?: "{name}"[];' for name in GLOBALS)
    + "}",
}


@pytest.fixture(scope="module")
def stores(tmp_path_factory):
    """A folder with a generated store for each schema."""
    folder = tmp_path_factory.mktemp("stores")
    for name, schema in SCHEMAS.items():
        generate_into(folder / name, with_store(schema), TARGETS)
    generate_into(folder / "counter", COUNTER, TARGETS)
    link_modules(folder)
    return folder


def call(stores, url, calls):
    jobs = [
        {
            "module": (stores / name / "generated/typescript/src/index.ts").as_uri(),
            "table": name.replace("-", "_"),
            "calls": listed,
        }
        for name, listed in calls.items()
    ]
    done = run_typescript(HERE / "calls.ts", url, input=json.dumps(jobs))
    return dict(zip(calls, json.loads(done.stdout), strict=True))


def keyed(data, key):
    """One schema's `children` are records too, so they need the key as well."""
    children = [keyed(child, key) for child in data.get("children", ())]
    return data | {"storeKey": key} | ({"children": children} if children else {})


def test_types_are_precise(tmp_path):
    shutil.copy(HERE / "exact.ts", tmp_path)
    for name, schema in SCHEMAS.items():
        generate_into(tmp_path / name, schema, TARGETS)
        (tmp_path / name / "proof.ts").write_text(
            'import type { Exact } from "../exact.js";\n'
            'import type * as types from "./generated/typescript/src/index.js";\n'
            f"type Expected = {TYPES[name]};\n"
            f"true satisfies Exact<types.{schema['title']}, Expected>;\n",
            "utf-8",
        )
    assert type_errors(tmp_path) == ""


def test_without_a_store_there_are_only_types_and_a_validator(tmp_path):
    package = generate_into(tmp_path, SHAPES, TARGETS) / "typescript"
    modules = {path.name for path in (package / "src").glob("*.ts")}
    assert not modules & {"contract.ts", "spec.ts", "store.ts"}
    assert "drizzle" not in (package / "package.json").read_text()


def test_stores_pass_tsc(stores):
    assert type_errors(stores) == ""


def test_stores_keep_valid_records_and_refuse_the_rest(stores, url):
    calls, expected = {}, {}
    for case in CASES:
        listed = calls[case["description"]] = []
        results = expected[case["description"]] = []
        for number, test in enumerate(case["tests"]):
            key = str(number)
            record = keyed(test["data"], key)
            patch = {name: record[name] for name in test["data"]}
            listed += [
                ["createOrResume", record],
                ["update", key, patch],
                ["get", key],
            ]
            if test["valid"]:
                results += [record, bool(patch), record]
            else:
                del listed[-2]
                results += ["InvalidValueError", None]
    assert call(stores, url, calls) == expected


def test_a_store_of_another_form(stores, url):
    first = {"class": 3, "turn": 0}
    note = {"text": "a", "data": None}
    written = first | {"{share}": 2, "note": note | {"text": "\0"}}
    deep = json.loads("[" * 128 + "]" * 128)
    steps = [
        (["createOrResume", {"class": 3}], first),
        (["half", 7], first),
        (["updateFenced", 3, 0, {}], True),
        (["updateFenced", 3, 1, {}], False),
        (["update", 3, {"note": {"text": "", "data": deep}}], True),
        (["update", 3, {"note": {"text": "", "data": [deep]}}], "InvalidValueError"),
        (["updateFenced", 3, 0, {"{share}": 0.1, "note": note}], True),
        (["all"], [first | {"{share}": 0.1, "note": note}]),
        (["write", 3, {"text": "\0", "share": 2}], written),
        (["write", 3, {"text": "long", "share": 2}], "InvalidValueError"),
        (["write", 3, {"text": "", "share": 10}], "InvalidValueError"),
        (["write", 3, {"text": "", "share": 0.5}], "InvalidValueError"),
        (["get", "3"], "InvalidValueError"),
        (["lapse", 3], "InvalidValueError"),
        (["delete"], 0),
    ]
    results = call(stores, url, {"counter": [step for step, _ in steps]})
    assert results["counter"] == [result for _, result in steps]
