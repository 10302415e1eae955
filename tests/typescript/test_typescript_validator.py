from pathlib import Path

import jsonschema
import pytest
from support.node import run_node_tests, typescript_verdicts
from support.projects import generate_into
from support.schemas import wrapped

CHAIN = {"properties": {"next": {"$ref": "#", "unevaluatedProperties": False}, "a": {}}}

# Schemas that schemasafe, given them as they are, refuses, misjudges or misreports. With
# each: a valid value, an invalid one, and where in that the fault is.
AWKWARD = {
    "rule for another type": ({"type": "string", "minimum": 1}, "", 2, ""),
    "impossible branch": (
        {"type": "null", "anyOf": [{"type": "string"}, {}]},
        None,
        "",
        "",
    ),
    "two lower bounds": ({"minimum": 5, "exclusiveMinimum": 1}, 5, 2, ""),
    "two upper bounds": ({"maximum": 1, "exclusiveMaximum": 5}, 1, 2, ""),
    "short tuple": ({"prefixItems": [{}, {}], "maxItems": 1}, [1], [1, 2], ""),
    "forbidden and required": (
        {"required": ["a"], "additionalProperties": False},
        1,
        {},
        "/a",
    ),
    "name of another type": ({"propertyNames": {"type": "number"}}, {}, {"a": 1}, "/a"),
    "enum evaluates nothing": (
        {"enum": [{}, {"a": 1}], "unevaluatedProperties": False},
        {},
        {"a": 1},
        "/a",
    ),
    "needless escape": ({"pattern": r"^a\-b\\-$"}, "a-b\\-", "a-b-", ""),
    "first of a tuple": (
        {"items": {"prefixItems": [{"const": False}]}},
        [[False]],
        [[0]],
        "/0/0",
    ),
    "empty key": ({"items": {"required": [""]}}, [{"": 1}], [{}], "/0/"),
    "slash in a key": ({"additionalProperties": False}, {}, {"a/b": 1}, "/a~1b"),
    "idle unevaluated": (
        {"contains": {"unevaluatedProperties": {}}, "unevaluatedItems": False},
        [1],
        [],
        "",
    ),
    "unevaluated in a cycle": (
        CHAIN | {"anyOf": [{"properties": {"b": {"const": 1}}}, {}]},
        {"next": {"a": 1, "b": 1}},
        {"next": {"b": 2}},
        "/next/b",
    ),
}


@pytest.fixture(scope="module")
def verdicts(tmp_path_factory):
    pairs = [
        (
            generate_into(
                tmp_path_factory.mktemp("schema"), wrapped(schema), ["typescript"]
            ),
            [{"value": valid}, {"value": invalid}],
        )
        for schema, valid, invalid, _ in AWKWARD.values()
    ]
    return dict(zip(AWKWARD, typescript_verdicts(pairs), strict=True))


@pytest.mark.parametrize("name", AWKWARD)
def test_a_schema_that_is_awkward_for_the_library(verdicts, name):
    schema, valid, invalid, path = AWKWARD[name]
    judge = jsonschema.Draft202012Validator(schema)
    assert judge.is_valid(valid) and not judge.is_valid(invalid)
    accepted, refused = verdicts[name]
    assert accepted == {"valid": True, "value": {"value": valid}}
    assert (refused["valid"], refused["path"]) == (False, f"/value{path}")


def test_javascript_values():
    run_node_tests(Path(__file__).with_name("validator.test.ts"))
