"""Long chains work, and a small schema that stands for a huge one ends quickly."""

import pytest
from pydantic import ValidationError
from support.judging import assert_tools_leave_it_alone, wrong_answers
from support.projects import python_package, write_schema
from support.schemas import record_schema, with_store

import runstore_gen

TEXT = {"type": "string"}


def having(**properties):
    return {"type": "object", "properties": properties}


def linked(length, link, last=TEXT):
    """`link` makes each definition from a `$ref` to the next."""
    definitions = {f"D{n}": link({"$ref": f"#/$defs/D{n + 1}"}) for n in range(length)}
    definitions[f"D{length}"] = last
    return record_schema({"v": {"$ref": "#/$defs/D0"}}, **{"$defs": definitions})


def nested(length, wrap, value):
    for _ in range(length):
        value = wrap(value)
    return {"v": value}


@pytest.mark.parametrize(
    "link",
    [
        lambda x: {"allOf": [x, x]},
        lambda x: {"anyOf": [x, x]},
        lambda x: {"oneOf": [x, {"not": x}]},
        lambda x: {"if": x, "then": x},
        lambda x: {"dependentSchemas": {"a": x, "b": x}},
        lambda x: {"allOf": [having(a=x), having(a=x)]},
        lambda x: {"oneOf": [having(a=x, k={"const": 1})] * 2},
        lambda x: having(a=x) | {"patternProperties": {"a": x}},
        lambda x: {"items": x, "contains": x},
    ],
)
def test_checks_that_double_at_each_level_are_refused(tmp_path, link):
    with pytest.raises(
        runstore_gen.SchemaError, match=r":\d+:\d+: This checks one value"
    ):
        runstore_gen.generate(write_schema(tmp_path, linked(22, link)))


def test_types_that_double_at_each_level_are_refused(tmp_path):
    schema = linked(22, lambda x: having(a=x, b=x), having())
    first, second = {"$ref": "#/$defs/D0"}, {"$ref": "#/$defs/D1"}
    schema["$defs"]["D0"] = having(a={"allOf": [first, second]}, b=first)
    with pytest.raises(runstore_gen.SchemaError, match="too many ways|types at most"):
        runstore_gen.generate(write_schema(tmp_path, schema))


def test_hints_that_double_at_each_level_stay_small(tmp_path):
    def link(x):
        kinds = {"type": ["array", "object"]}
        return kinds | {"items": x | {"minItems": 1}, "additionalProperties": x}

    package = python_package(tmp_path, with_store(linked(22, link)))
    assert sum(p.stat().st_size for p in tmp_path.rglob("*.py")) < 2_000_000
    with pytest.raises(ValidationError):
        package.Thing.model_validate({"storeKey": "k", **nested(22, lambda v: [v], 1)})
    assert package.Thing.model_validate(
        {"storeKey": "k", **nested(22, lambda v: [v], "a")}
    )


def test_long_chains_and_cycles_of_definitions(tmp_path):
    first = {"$ref": "#/$defs/D0"}
    forms = [
        (lambda x: having(a=x), lambda v: {"a": v}),
        (lambda x: having(a=x, first=first), lambda v: {"a": v, "first": {}}),
        (lambda x: {"type": "array", "items": x}, lambda v: [v]),
        (lambda x: {"anyOf": [x, {"type": "null"}]}, lambda v: v),
        (lambda x: x, lambda v: v),
    ]
    groups = [
        {
            "description": number,
            "is_too_deep_for_pydantic_to_describe": True,
            "schema": linked(120, link),
            "tests": [
                {"data": nested(120, wrap, "end"), "valid": True},
                {"data": nested(120, wrap, 1), "valid": False},
            ],
        }
        for number, (link, wrap) in enumerate(forms)
    ]
    assert wrong_answers(tmp_path, groups) == []
    assert_tools_leave_it_alone(tmp_path)


def test_validate_finds_a_fault_deep_in_a_recursive_union(tmp_path, cli):
    def branch(kind):
        return having(k={"const": kind}, a={"$ref": "#/$defs/D0"}) | {"required": ["k"]}

    union = {"oneOf": [branch("and"), branch("or")], "unevaluatedProperties": False}
    write_schema(tmp_path, linked(0, None, {"oneOf": union["oneOf"]}), "deep.json")
    write_schema(tmp_path, linked(0, None, union), "closed.json")
    deep = nested(40, lambda v: {"k": "or", "a": v}, {"k": "xor"})
    write_schema(tmp_path, deep, "deep-record.json")
    write_schema(tmp_path, {"v": {"k": "or", "more": 1}}, "record.json")
    first, _ = cli(
        "validate", "--schema", "deep.json", "deep-record.json"
    ).out.splitlines()
    assert first.endswith("exactly one of the schemas listed in the 'oneOf' keyword.")
    first, _ = cli(
        "validate", "--schema", "closed.json", "record.json"
    ).out.splitlines()
    assert "/v/more: Unevaluated" in first
