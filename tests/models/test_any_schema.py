"""Python and TypeScript give a real validator's verdicts, whatever the schema."""

import random

import jsonschema_rs
import pytest
from support.judging import assert_tools_leave_it_alone, wrong_answers
from support.projects import generate_into, import_package, run_python
from support.randomness import random_schema, random_value, same_json
from support.schemas import CASES, record_schema, suite_groups, with_store, wrapped


@pytest.mark.json_schema_test_suite
def test_all_338_groups_of_the_official_suite(tmp_path):
    groups = suite_groups()
    assert len(groups) == 338
    assert wrong_answers(tmp_path, groups) == []
    assert_tools_leave_it_alone(tmp_path)


def test_awkward_schemas(tmp_path):
    assert wrong_answers(tmp_path, CASES) == []


@pytest.mark.parametrize("typed_only", [True, False])
def test_random_schemas(tmp_path, typed_only):
    rng, groups = random.Random(7), []
    for _ in range(60):
        schema = wrapped(random_schema(rng, typed_only=typed_only))
        judge = jsonschema_rs.validator_for(schema)
        records = [{"value": random_value(rng, 3)} for _ in range(60)]
        tests = [
            {"data": record, "valid": judge.is_valid(record)} for record in records
        ]
        groups.append({"description": schema, "schema": schema, "tests": tests})
    verdicts = [test["valid"] for group in groups for test in group["tests"]]
    assert 0.2 < sum(verdicts) / len(verdicts) < 0.8
    assert wrong_answers(tmp_path, groups) == []
    assert_tools_leave_it_alone(tmp_path)


PRECISE = """
from typing import Literal, assert_type
import allof_merge, enum_case, optional_nullable, recursive_ref, tagged_union
import reserved_words, type_name_collision

def check(
    merged: allof_merge.AllofMerge,
    grade: enum_case.EnumCase,
    optional: optional_nullable.OptionalNullable,
    tree: recursive_ref.RecursiveRef,
    tagged: tagged_union.TaggedUnion,
    words: reserved_words.ReservedWords,
    named: type_name_collision.TypeNameCollision,
) -> None:
    assert_type(merged.size, int)
    assert_type(grade.grade, Literal["a", "A", "in-progress", "in_progress"])
    assert_type(optional.label, str | None)
    assert_type(optional.note, str | None | optional_nullable.Missing)
    assert_type(tree.children, list[recursive_ref.RecursiveRef] | None)
    assert_type(tagged.outcome, tagged_union.Done | tagged_union.Failed)
    assert_type(words.class_, str)
    assert_type(named.record, type_name_collision.Record | None)
"""


def test_awkward_schemas_give_precise_types_and_clean_code(tmp_path):
    for group in CASES:
        name = group["description"].replace("-", "_")
        output = generate_into(
            tmp_path / "work" / name, with_store(group["schema"]), ["python"]
        )
        (tmp_path / "all").mkdir(exist_ok=True)
        (output / "python/runstore").rename(tmp_path / "all" / name)
    assert_tools_leave_it_alone(tmp_path / "all")
    (tmp_path / "all/use.py").write_text(PRECISE)
    run_python("-m", "mypy", "--strict", ".", cwd=tmp_path / "all")


def test_awkward_schemas_work_as_stores(tmp_path, url):
    for number, group in enumerate(
        c for c in CASES if c["description"] != "recursive-ref"
    ):
        output = generate_into(
            tmp_path / str(number), with_store(group["schema"]), ["python"]
        )
        package = import_package(output / "python/runstore")
        fields = getattr(package, group["schema"]["title"]).model_fields
        keyword = {info.alias or name: name for name, info in fields.items()}
        valid = [test["data"] for test in group["tests"] if test["valid"]]
        with package.ThingStore.open(url, table=f"things_{number}") as store:
            store.create_or_resume(
                store_key="patched", **{keyword[k]: v for k, v in valid[0].items()}
            )
            for key, data in enumerate(valid):
                values = {keyword[name]: value for name, value in data.items()}
                store.create_or_resume(store_key=str(key), **values)
                assert same_json(
                    store.get(str(key)).model_dump(), {"storeKey": str(key), **data}
                )
                cleared = {
                    n: package.MISSING for n, f in fields.items() if not f.is_required()
                }
                store.update("patched", **cleared | values)
                assert same_json(
                    store.get("patched").model_dump(), {"storeKey": "patched", **data}
                )
            for test in group["tests"]:
                values = {
                    keyword.get(name, "unknown"): v for name, v in test["data"].items()
                }
                # To a store, None clears a field.
                if not test["valid"] and None not in values.values():
                    with pytest.raises((TypeError, package.InvalidValueError)):
                        store.create_or_resume(store_key="refused", **values)
            assert store.get("refused") is None


def test_a_recursive_tagged_union_tries_one_branch(tmp_path):
    def branch(kind):
        args = {"type": "array", "items": {"$ref": "#/$defs/Filter"}}
        return {
            "type": "object",
            "required": ["opKind"],
            "properties": {"opKind": {"const": kind}, "args": args},
        }

    union = {"anyOf": [*map(branch, ("and", "or", "not")), {"type": "null"}]}
    schema = record_schema(
        {"where": {"$ref": "#/$defs/Filter"}}, **{"$defs": {"Filter": union}}
    )
    valid, invalid = None, {"opKind": "xor"}
    # Trying every branch would take 3**30 steps.
    for _ in range(30):
        valid, invalid = (
            {"opKind": "not", "op_kind": "or", "args": [v]} for v in (valid, invalid)
        )
    tests = [
        {"data": {"where": valid}, "valid": True},
        {"data": {"where": invalid}, "valid": False},
    ]
    assert (
        wrong_answers(
            tmp_path, [{"description": "filter", "schema": schema, "tests": tests}]
        )
        == []
    )
    package = import_package(tmp_path / "0/generated/python/runstore")
    where = package.FilterOption2(op_kind="or")
    assert package.Thing(where=where).model_dump() == {"where": {"opKind": "or"}}


def test_forms_that_other_generators_write_get_precise_types_and_fixtures(tmp_path):
    integer, string = {"type": "integer"}, {"type": "string"}
    properties = {
        "pair": {
            "type": "array",
            "prefixItems": [integer, string],
            "minItems": 2,
            "maxItems": 2,
        },
        "mro": {"anyOf": [{"not": {}}, string]},
        "counts": {
            "type": "object",
            "patternProperties": {"^k": integer},
            "additionalProperties": False,
        },
        "limit": {"$ref": "#/$defs/CONTRACT"},
    }
    limit = {"CONTRACT": {"type": "number", "maximum": 1e308}}
    schema = record_schema(properties, required=["pair", "mro"], **{"$defs": limit})
    assert (
        wrong_answers(
            tmp_path, [{"description": "forms", "schema": schema, "tests": []}]
        )
        == []
    )
    assert_tools_leave_it_alone(tmp_path)
    types = (tmp_path / "0/generated/typescript/src/types.ts").read_text()
    assert "unknown" not in types
    assert (
        '"mro/missing"' in (tmp_path / "0/generated/fixtures/invalid.json").read_text()
    )


def test_word_boundaries_are_ecmascripts(tmp_path):
    schema = record_schema(
        {
            "b": {"pattern": r"\bx\b"},
            "B": {"pattern": r"\Bx"},
            "w": {"pattern": r"^(?!\d)\w\\b$"},
        }
    )
    verdicts = [
        ("b", "éxé", True),
        ("b", "axa", False),
        ("B", "éx", False),
        ("B", "ax", True),
        ("w", "a\\b", True),
        ("w", "é\\b", False),
    ]
    tests = [{"data": {key: text}, "valid": valid} for key, text, valid in verdicts]
    assert (
        wrong_answers(
            tmp_path, [{"description": "words", "schema": schema, "tests": tests}]
        )
        == []
    )
