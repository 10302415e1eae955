import json
import random
from pathlib import Path

import jsonschema
import pytest
from support import GENERATED
from support.node import run_node_tests, typescript_verdicts
from support.projects import generate_into
from support.randomness import random_schema, random_value
from support.schemas import record_schema, wrapped

CHAIN = {"properties": {"next": {"$ref": "#", "unevaluatedProperties": False}, "a": {}}}

# Schemas that validators tend to refuse, misjudge or misreport. With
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
    "odd key": ({"propertyNames": {"pattern": "^a"}}, {}, {"#% é": 1}, "/#% é"),
    "declared, so evaluated": (
        {
            "properties": {"a": {"items": {"type": "null"}}},
            "unevaluatedProperties": False,
        },
        {"a": []},
        {"a": [1]},
        "/a/0",
    ),
    "inherited name": ({"required": ["toString"]}, {"toString": 1}, {}, "/toString"),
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
def test_an_awkward_schema(verdicts, name):
    schema, valid, invalid, path = AWKWARD[name]
    judge = jsonschema.Draft202012Validator(schema)
    assert judge.is_valid(valid) and not judge.is_valid(invalid)
    accepted, refused = verdicts[name]
    assert accepted == {"valid": True, "value": {"value": valid}}
    assert (refused["valid"], refused["path"]) == (False, f"/value{path}")
    assert {pointer for pointer, _ in refused["issues"]} == {refused["path"]}


def test_javascript_values():
    run_node_tests(Path(__file__).with_name("validator.test.ts"))


@pytest.mark.parametrize("typed_only", [True, False])
def test_random_records_have_a_fault_in_each_wrong_field_alone(tmp_path, typed_only):
    rng, pairs, expected = random.Random(11), [], []
    for number in range(25):
        fields = {key: random_schema(rng, typed_only=typed_only) for key in "xyz"}
        schema = wrapped({"properties": fields})
        values = [{key: random_value(rng, 3) for key in "xyz"} for _ in range(30)]
        is_valid = jsonschema.Draft202012Validator(schema).is_valid
        expected += [
            {key for key in value if not is_valid({"value": {key: value[key]}})}
            for value in values
        ]
        folder = generate_into(tmp_path / str(number), schema, ["typescript"])
        pairs.append((folder, [{"value": value} for value in values]))
    answers = [answer for each in typescript_verdicts(pairs) for answer in each]
    found = [{p.split("/")[2] for p, _ in a.get("issues", ())} for a in answers]
    assert found == expected
    assert sum(len(keys) > 1 for keys in found) > 100


@pytest.mark.parametrize("more", [{}, {"minProperties": 1}], ids=["checks", "library"])
def test_every_fault_is_reported(tmp_path, more):
    line = {
        "type": "object",
        "properties": {
            "n": {"type": "integer", "minimum": 1},
            "unit": {"enum": ["a", "b"]},
        },
        "required": ["n", "unit"],
        "additionalProperties": False,
    }
    properties = {
        "name": {"type": "string", "maxLength": 2},
        "lines": {"type": "array", "items": line, "maxItems": 1},
        "share": {"type": ["number", "null"], "exclusiveMaximum": 1},
    }
    schema = record_schema(properties, required=["id"], **more)
    lines = [{"n": 0, "unit": "c"}, {"odd": 1, "odder": 2}]
    record = {"name": "🚀🚀🚀", "lines": lines, "share": 1}
    folder = generate_into(tmp_path, schema, ["typescript"])
    ((answer,),) = typescript_verdicts([(folder, [record])])
    assert sorted(answer["issues"]) == [
        ["/id", "required: is required"],
        ["/lines", "maxItems: must have at most 1 items"],
        ["/lines/0/n", "minimum: must be at least 1"],
        ["/lines/0/unit", 'enum: must be one of ["a","b"]'],
        ["/lines/1/n", "required: is required"],
        ["/lines/1/odd", "additionalProperties: is not allowed"],
        ["/lines/1/odder", "additionalProperties: is not allowed"],
        ["/lines/1/unit", "required: is required"],
        ["/name", "maxLength: must have at most 2 characters"],
        ["/share", "exclusiveMaximum: must be below 1"],
    ]


@pytest.mark.parametrize("more", [{}, {"minProperties": 1}], ids=["checks", "library"])
def test_recursive_unions_take_no_exponential_time(tmp_path, more):
    def union(name, own):
        inner = {"type": "array", "items": {"$ref": f"#/$defs/{name}"}}
        return {
            "anyOf": [
                record_schema({"args": inner} | own(w), required=[*own(w)])
                for w in "abc"
            ]
        }

    unions = {
        "Tagged": union("Tagged", lambda word: {"op": {"const": word}}),
        "Untagged": union("Untagged", lambda word: {word: {"type": "null"}}),
    }
    properties = {name: {"$ref": f"#/$defs/{name}"} for name in unions}
    schema = record_schema(properties, **{"$defs": unions}, **more)

    def nested(name, own, innermost):
        for _ in range(40):
            innermost = {"args": [innermost]} | own
        return {name: innermost}

    records = [nested("Tagged", {"op": "c"}, {"op": op}) for op in "cx"]
    if not more:
        records += [nested("Untagged", {"c": None}, {key: None}) for key in "cx"]
    folder = generate_into(tmp_path, schema, ["typescript"])
    (answers,) = typescript_verdicts([(folder, records)])
    assert [answer["valid"] for answer in answers] == [True, False] * (
        len(records) // 2
    )
    if not more:
        assert answers[1]["path"] == "/Tagged" + "/args/0" * 40 + "/op"


def test_every_shipped_fixture_gets_its_verdict_and_its_place():
    pairs, cases = [], []
    for valid in sorted(GENERATED.glob("fixtures/*/valid.json")):
        files = (valid, valid.with_name("invalid.json"))
        own = [case for f in files for case in json.loads(f.read_bytes())["cases"]]
        name = valid.parent.name.title().replace("_", "")
        pairs.append((GENERATED, [case["record"] for case in own], name))
        cases += own
    assert len(pairs) >= 9
    answers = [answer for each in typescript_verdicts(pairs) for answer in each]
    for case, answer in zip(cases, answers, strict=True):
        if "path" not in case:
            assert answer == {"valid": True, "value": case["record"]}
        elif case["keyword"] in ("anyOf", "oneOf"):
            assert f"{answer['path']}/".startswith(f"{case['path']}/"), case
        else:
            assert [pointer for pointer, _ in answer["issues"]] == [case["path"]], case
