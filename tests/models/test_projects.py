"""A folder of schemas is one project."""

import json
import shutil

import pydantic
import pytest
from support import SCHEMA
from support.projects import import_package, run_python, write_files, write_schema
from support.schemas import record_schema

import runstore_gen
from runstore_gen.parse import load_project, load_record

TEXT = {"type": "string"}


def thing(title, properties, **definitions):
    return record_schema(properties, title=title, **{"$defs": definitions})


def having(**properties):
    return {"type": "object", "properties": properties, "required": [*properties]}


def ref(address):
    return {
        "$ref": address if "#" in address or "." in address else f"#/$defs/{address}"
    }


def project_of(folder, **schemas):
    for name, schema in schemas.items():
        write_schema(folder, schema, f"{name}.json")
    return load_project(folder)


def package_of(folder):
    write_files(folder / "out", runstore_gen.generate(folder, targets=["python"]))
    return import_package(folder / "out/python/runstore").models


def test_only_files_that_declare_a_record_are_records(tmp_path):
    write_schema(tmp_path, thing("Scenario", {}), "scenarios/a.json")
    project = project_of(
        tmp_path,
        common={
            "type": "object",
            "$defs": {"Money": having(cents={"type": "integer"})},
        },
        colour={"enum": ["red"]},
        package={"name": "app", "type": "module"},
        order=thing("Order", {"a": ref("common.json#/$defs/Money")}),
        refund=thing(
            "Refund", {"a": ref("common.json#/$defs/Money"), "b": ref("colour.json")}
        ),
    )
    assert [record.name for record in project.records] == ["Order", "Refund"]
    assert sorted(project.definitions) == ["Colour", "Money", "Order", "Refund"]


def test_a_record_is_the_same_alone_and_among_others(tmp_path):
    shutil.copy(SCHEMA, tmp_path)
    properties = {
        "run": ref(SCHEMA.name),
        "usage": ref(f"{SCHEMA.name}#/$defs/TokenUsage"),
    }
    project = project_of(tmp_path, audit=thing("Audit", properties))
    alone, among = load_record(SCHEMA), project.record("RunRecord")
    assert (among.contract, among.definitions) == (alone.contract, alone.definitions)
    used = {f.name: project.resolve(f.shape) for f in project.record("Audit").fields}
    assert used["run"] == alone.root.shape
    assert used["usage"] == alone.definitions["TokenUsage"].shape


def test_equal_copies_are_one_type_and_different_ones_are_two(tmp_path):
    properties = {"at": ref("Place"), "item": ref("Item")}
    place = having(city=TEXT | {"pattern": "^[A-Z]"})
    project = project_of(
        tmp_path,
        a=thing("A", properties, Place=place, Item=having(n={"const": 1})),
        b=thing("B", properties, Place=place, Item=having(n={"const": True})),
    )
    assert sorted(project.definitions) == ["A", "B", "BItem", "Item", "Place"]
    assert [n.message[:25] for n in project.notices] == ["This type is named BItem,"]
    models = package_of(tmp_path)
    b = models.B.model_validate({"at": {"city": "Oslo"}, "item": {"n": True}})
    assert (type(b.at), type(b.item)) == (models.Place, models.BItem)
    for wrong in ({"item": {"n": 1}}, {"at": {"city": "oslo"}}):
        with pytest.raises(pydantic.ValidationError):
            models.B.model_validate(wrong)


def test_copies_that_differ_only_further_down_are_two_types(tmp_path):
    def record(title, inner):
        outer = having(inner=ref("Inner"))
        return thing(title, {"x": ref("Outer")}, Outer=outer, Inner=inner)

    project = project_of(
        tmp_path, a=record("A", TEXT), b=record("B", {"type": "integer"})
    )
    assert {"Outer", "BOuter", "Inner", "BInner"} < project.definitions.keys()


def test_a_record_in_the_history_keeps_its_names(tmp_path):
    shutil.copy(SCHEMA, tmp_path)
    shutil.copytree(SCHEMA.parent / "migrations", tmp_path / "migrations")
    before = load_project(tmp_path).definitions
    added = thing("Audit", {"u": ref("TokenUsage")}, TokenUsage=having(n=TEXT))
    after = project_of(tmp_path, audit=added).definitions
    assert {name: after[name] for name in before} == before
    assert after.keys() - before.keys() == {"Audit", "AuditTokenUsage"}
    with pytest.raises(runstore_gen.SchemaError, match="already the name of a type"):
        project_of(tmp_path, audit=thing("TokenUsage", {}))


def test_records_may_refer_to_each_other(tmp_path):
    project_of(
        tmp_path,
        a=thing("Author", {"books": {"type": "array", "items": ref("b.json")}}),
        b=thing("Book", {"by": ref("a.json"), "isbn": TEXT | {"pattern": "^9"}}),
    )
    models = package_of(tmp_path)
    book = models.Book.model_validate({"by": {"books": [{"isbn": "9"}]}})
    assert type(book.by.books[0]) is models.Book
    with pytest.raises(pydantic.ValidationError):
        models.Author.model_validate({"books": [{"isbn": "1"}]})


def test_mistakes_in_every_file_are_reported_once(tmp_path):
    with pytest.raises(runstore_gen.SchemaError) as caught:
        project_of(
            tmp_path,
            common={"$defs": {"X": {"minLenght": 1}}},
            a=thing("A", {"x": ref("common.json#/$defs/X")}),
            b=thing("A", {"x": ref("common.json#/$defs/X")}),
        )
    first, second = str(caught.value).splitlines()
    assert "b.json:" in first and 'a.json has a record named "A" too' in first
    assert "common.json:" in second and 'Did you mean "minLength"?' in second


def test_a_folder_with_no_record_is_refused(tmp_path):
    with pytest.raises(runstore_gen.SchemaError, match="No file here declares"):
        load_project(tmp_path)


def test_validate_chooses_the_record(tmp_path):
    project_of(
        tmp_path / "schema",
        a=having(a=TEXT) | {"title": "OrderLine"},
        b=having(b=TEXT) | {"title": "Refund"},
    )
    for name in ("order_line.jsonl", "data.jsonl"):
        (tmp_path / name).write_text(json.dumps({"a": "x"}))

    def validate(*arguments):
        command = ("-m", "runstore_gen", "validate", "--schema", "schema", *arguments)
        done = run_python(*command, cwd=tmp_path, ok=False)
        return done.returncode, done.stdout + done.stderr

    assert validate("order_line.jsonl") == (
        0,
        "1 valid, 0 invalid. Checked as OrderLine.\n",
    )
    assert validate("--record", "Refund", "order_line.jsonl")[0] == 1
    status, text = validate("data.jsonl")
    assert status == 2 and "--record" in text and "OrderLine, Refund" in text


def test_validate_takes_an_array_for_the_record_if_the_schema_does(tmp_path):
    write_schema(tmp_path, {"type": "array", "items": TEXT, "minItems": 2}, "tags.json")
    (tmp_path / "data.jsonl").write_text('["a", "b"]\n["a"]\n')
    command = ("-m", "runstore_gen", "validate", "--schema", "tags.json", "data.jsonl")
    done = run_python(*command, cwd=tmp_path, ok=False)
    assert done.stdout.endswith("1 valid, 1 invalid.\n")
