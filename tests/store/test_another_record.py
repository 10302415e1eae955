"""Nothing in the generator is particular to `RunRecord`."""

import json
import re

import pytest
from support import ROOT
from support.projects import python_package, run_record_schema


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
        if p.is_file()
    ]
    assert len(files) > 50
    assert [
        p for p in files if p.suffix != ".pyc" and pattern.search(p.read_text("utf-8"))
    ] == []
