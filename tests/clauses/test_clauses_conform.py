"""Both languages' stores give what the scenarios predict of the rarer operators."""

import pytest
from support.conformance import conform, generated_adapter
from support.node import link_modules
from support.projects import write_files, write_schema

import runstore_gen

NEWEST = "SELECT id FROM things ORDER BY id DESC LIMIT :count OFFSET 1"
QUERIES = {
    "byPresence": {"orderBy": "j_json IS NULL"},
    "byBits": {"orderBy": "(n & 6 | 1) >> 1"},
    "byText": {"orderBy": "substr(replace(trim(t), 'a', 'b') || n, 2, 3)"},
    "amongRows": {"where": "(n, id) IN (SELECT n, id FROM things)"},
    "unpaired": {
        "where": "id IN (SELECT o.id FROM things o LEFT JOIN things p "
        "ON p.id > o.id WHERE p.id IS NULL)"
    },
    "lastOfEach": {
        "where": "id IN (SELECT max(id) FROM things GROUP BY ok HAVING count(*) > 0)"
    },
    "byMean": {"orderBy": "(SELECT avg(o.n) FROM things o WHERE o.id <= things.id)"},
    "older": {"params": {"count": "integer"}, "where": f"id NOT IN ({NEWEST})"},
}


@pytest.mark.parametrize("kind", ["sync", "typescript"])
def test_the_stores_pass_the_derived_scenarios(tmp_path, cli, url, things, kind):
    queries = {name: each | {"returns": "many"} for name, each in QUERIES.items()}
    schema = write_schema(tmp_path, things(queries=queries))
    write_files(tmp_path, runstore_gen.generate(schema))
    link_modules(tmp_path)
    adapter = generated_adapter(kind, url, folder=tmp_path / "fixtures/adapters")
    report = conform(cli, adapter, "--strict", schema=schema)
    assert report["findings"] == []
    assert set(QUERIES) < set(report["operations"])
