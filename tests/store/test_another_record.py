"""Nothing in the generator is particular to `RunRecord`."""

import json
import re

import pytest
from support import ROOT
from support.projects import python_package, run_record_schema
from support.schemas import record_schema, with_store


def test_a_store_for_parcels(tmp_path, url):
    schema = json.loads((ROOT / "tests/cases/parcel.schema.json").read_text())
    package = python_package(tmp_path, schema)
    to = {"city": "Oslo", "floor": 0, "lift": False, "lines": ["a"]}
    with package.Depot.open(url, table="depot") as depot:
        first = depot.create_or_resume(number=1, to=to, weight_kg=3)
        assert json.loads(first.model_dump_json(), parse_float=str) == {
            "number": 1,
            "order": "it's {new}",
            "weightKg": 3,
            "note": None,
            "to": to,
        }
        depot.create_or_resume(
            number=2, to=package.ParcelTo(city="Rome"), weight_kg=4.5
        )
        assert [parcel.number for parcel in depot.heavier_than(2.5)] == [2, 1]
        depot.update(2, code="AB", epoch=1)
        assert [parcel.number for parcel in depot.by_code()] == [2, 1]
        assert depot.update_fenced(2, 1, note="fragile", epoch=2)
        for refused in (
            {"code": "ab"},
            {"weight_kg": 0},
            {"epoch": 2**53},
            {"to": None},
        ):
            with pytest.raises(package.InvalidValueError, match=next(iter(refused))):
                depot.update(1, **refused)
        with pytest.raises(package.InvalidValueError, match="city"):
            depot.send(1, city="")
        assert depot.send(1, city="Bern").to.model_dump() == to | {"city": "Bern"}
        assert depot.send(1, city="Bern") is None
        assert depot.drop_sent() == 1


def test_declared_sql_means_the_same_on_both_databases(tmp_path, url):
    schema = with_store(
        record_schema({"text": {"type": "string"}, "n": {"type": "integer"}})
    )
    many = {"returns": "many"}
    schema["x-store"] |= {
        "name": "Store",
        "queries": {
            "after": many | {"params": {"key": "string"}, "where": "store_key > :key"},
            "below": many | {"where": "things.store_key <= 'Z' AND text <> ''"},
            "byText": many | {"orderBy": "COALESCE(text, '') DESC"},
            "over": many | {"params": {"by": "number"}, "where": "n / :by > 1"},
        },
        "commands": {
            "append": {
                "params": {"cast": "string"},
                "set": "text = text || :cast",
                "guarantees": ["text"],
            }
        },
    }
    package = python_package(tmp_path, schema)
    with package.Store.open(url) as store:
        for key in "aBcD":
            store.create_or_resume(store_key=key, text=key, n=3)
        found = [store.after("B"), store.below(), store.by_text(), store.over(2)]
        assert ["".join(t.store_key for t in things) for things in found] == [
            "Dac",
            "BD",
            "caDB",
            "BDac",
        ]
        assert store.append("a", cast="\ud800").text == "a\ufffd"
        with pytest.raises(package.InvalidValueError, match="NUL"):
            store.append("a", cast="\0")


def test_an_empty_fenced_write_works_when_no_patch_may_set_the_fence(tmp_path, url):
    schema = with_store(record_schema({"turn": {"type": "integer"}}))
    schema["x-store"]["update"] = {"fields": [], "fence": "turn"}
    with python_package(tmp_path, schema).ThingStore.open(url) as store:
        created = store.create_or_resume(store_key="a", turn=2)
        assert (store.update_fenced("a", 2), store.update_fenced("a", 1)) == (
            True,
            False,
        )
        assert store.get("a") == created


def test_no_field_of_the_run_record_is_named_in_the_source():
    # Names of one word, such as `name` and `error`, are ordinary English.
    camel = [name for name in run_record_schema()["properties"] if not name.islower()]
    names = [
        *camel,
        *(re.sub("([A-Z])", r"_\1", name).lower() for name in camel),
        "chat_runs",
    ]
    pattern = re.compile(rf"\b({'|'.join(names)})\b")
    files = [
        p
        for top in ("src", "templates")
        for p in (ROOT / top).rglob("*")
        if p.is_file() and "tanstack" not in (p.stem, *p.relative_to(ROOT).parts)
    ]
    assert len(files) > 50
    assert [
        p for p in files if p.suffix != ".pyc" and pattern.search(p.read_text("utf-8"))
    ] == []
