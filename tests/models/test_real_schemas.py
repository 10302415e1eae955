"""Schemas as people and their tools write them."""

import datetime
import enum
import json
import uuid
from pathlib import Path
from typing import Annotated, Generic, Literal, TypeVar

import ag_ui.core
import jsonschema_rs
import pytest
from pydantic import BaseModel, Field, TypeAdapter, ValidationError
from support.judging import (
    assert_tools_leave_it_alone,
    assert_types_check,
    wrong_answers,
)
from support.node import run_typescript
from support.projects import import_package, python_package
from support.randomness import as_in_javascript
from support.schemas import REAL_WORLD, record_schema, with_store

NUMBERS = {group["description"]: n for n, group in enumerate(REAL_WORLD)}
T = TypeVar("T")

PYTHON = """
from typing import assert_type
import p{root-union} as union, p{if-then} as branches, p{tuple} as pair, p{pattern-map} as table

step = union.Thing(union.ThingSay(kind="say", text="a")).root
assert_type(step, union.ThingSay | union.ThingWait)
if step.kind == "wait":
    assert_type(step.ms, int)
assert_type(branches.Thing(v=2, hosts=["a"]).hosts, list[str] | None)
assert_type(pair.Thing(at=(1, "a")).at, tuple[int, str])
assert_type(table.Thing().by_name, dict[str, table.ThingByNameValue] | None)
"""
TYPESCRIPT = """
import type * as union from "./p{root-union}/types.js";
import type * as branches from "./p{if-then}/types.js";
import type * as pair from "./p{tuple}/types.js";
import type * as table from "./p{pattern-map}/types.js";

export const ms = (step: union.Thing): number => (step.kind === "wait" ? step.ms : 0);
export const hosts: string[] | undefined = ({{ v: 2, hosts: ["a"] }} as branches.Thing).hosts;
export const at = (thing: pair.Thing): [number, string] => thing.at;
export const n = (thing: table.Thing): number | undefined => thing.byName?.["a"]?.n;
"""


class Colour(enum.Enum):
    RED = "red"
    BLUE = "blue"


class Say(BaseModel):
    kind: Literal["say"] = "say"
    text: str = Field(pattern="^[a-z]+$", examples=["hi"])


class Wait(BaseModel, extra="forbid"):
    kind: Literal["wait"]
    until: datetime.datetime


class Page(BaseModel, Generic[T]):
    items: list[T]


Step = Annotated[Say | Wait, Field(discriminator="kind")]


class Plan(BaseModel):
    id: uuid.UUID
    steps: Page[Step]
    point: tuple[int, str]
    colours: set[Colour]
    by_colour: dict[Colour, float]
    by_code: dict[Annotated[str, Field(pattern="^[A-Z]{2}$")], Say]
    parent: "Plan | None" = Field(None, deprecated="Use steps.")


def schemas_of_tools():
    emitted = run_typescript(Path(__file__).with_name("emit_schemas.ts")).stdout
    return json.loads(emitted) | {
        "pydantic_plan": Plan.model_json_schema(),
        "pydantic_step": TypeAdapter(Step).json_schema(mode="serialization"),
        "ag_ui_event": TypeAdapter(ag_ui.core.Event).json_schema(),
    }


def test_small_forms_and_what_tools_write_get_right_verdicts_and_types(tmp_path):
    emitted = schemas_of_tools()
    groups = REAL_WORLD + [
        {"description": name, "file": f"{name}.json", "schema": schema, "tests": []}
        for name, schema in emitted.items()
    ]
    assert wrong_answers(tmp_path, groups) == []
    for number, schema in enumerate(emitted.values(), len(REAL_WORLD)):
        # The fixtures are held to the schema as it was written, too.
        fixtures = tmp_path / f"{number}/generated/fixtures"
        is_older = "$schema" not in schema and "additionalItems" in json.dumps(schema)
        judge = (
            jsonschema_rs.Draft201909Validator
            if is_older
            else jsonschema_rs.validator_for
        )(schema, validate_formats=False)
        for verdict in ("valid", "invalid"):
            cases = as_in_javascript((fixtures / f"{verdict}.json").read_bytes())[
                "cases"
            ]
            assert {judge.is_valid(c["record"]) for c in cases} == {verdict == "valid"}
    assert_tools_leave_it_alone(tmp_path)
    assert_types_check(tmp_path, PYTHON.format(**NUMBERS), TYPESCRIPT.format(**NUMBERS))


def package_for(tmp_path, description):
    return python_package(tmp_path, REAL_WORLD[NUMBERS[description]]["schema"])


def test_a_root_union_takes_a_member_or_its_keywords(tmp_path):
    package = package_for(tmp_path, "typed-root-union")
    thing = package.Thing.model_validate_json('{"kind":"wait","ms":1}')
    assert (type(thing.root), thing.ms) == (package.ThingWait, 1)
    assert thing == package.Thing(kind="wait", ms=1) == package.Thing(thing.root)
    with pytest.raises(TypeError, match="txet"):
        package.Thing(kind="say", txet="a")
    with pytest.raises(ValidationError):
        package.Thing(kind="say", ms=1)


@pytest.mark.parametrize("value", [5, None, [1]])
def test_a_field_of_another_branch_is_an_unknown_key(tmp_path, value):
    package = package_for(tmp_path, "if-then")
    data = {"v": 1, "host": "a", "hosts": value}
    thing = package.Thing.model_validate(data)
    assert (thing.hosts, thing.model_extra) == (None, {"hosts": value})
    assert thing.model_dump() == data
    with pytest.raises(ValidationError):
        thing.v = 2
    thing.hosts = ["b"]
    assert thing.model_dump_json() == '{"v":1,"hosts":["b"],"host":"a"}'


def test_a_key_that_matches_no_pattern_keeps_its_value(tmp_path):
    package = package_for(tmp_path, "pattern-map")
    data = {"byName": {"a": {"n": 1}, "two\nlines": 5}}
    thing = package.Thing.model_validate(data)
    assert thing.by_name["a"].n == 1
    assert thing.model_dump() == data


def test_these_forms_can_be_stored(tmp_path, url):
    forms = {name: REAL_WORLD[NUMBERS[name]]["schema"] for name in NUMBERS}
    properties = forms["tuple"]["properties"] | forms["pattern-map"]["properties"]
    properties |= {
        "tuple": {"type": "string"},
        "server": forms["if-then"] | {"title": "Server"},
    }
    python_package(tmp_path, with_store(record_schema(properties)))
    package = import_package(tmp_path / "generated/python/runstore")
    server = {"v": 1, "host": "a", "hosts": 5}
    with package.ThingStore.open(url) as store:
        by_name = {"a": {"n": 1}, "\n": 2}
        store.create_or_resume(
            store_key="k", at=(1, "a"), by_name=by_name, server=server
        )
        thing = store.get("k")
        assert (thing.at, thing.by_name["a"].n) == ((1, "a"), 1)
        store.update("k", at=[2, "b"], server=thing.server, by_name=thing.by_name)
        expected = {
            "storeKey": "k",
            "at": [2, "b"],
            "byName": by_name,
            "server": server,
        }
        assert store.get("k").model_dump() == expected
        with pytest.raises(package.InvalidValueError):
            store.update("k", by_name={"a": 2})
