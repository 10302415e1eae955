"""Statements, and the later pages of lists, are served by their indexes."""

import re

import pytest
from runstore import RunStore
from support import ROOT
from support.databases import dialect_of, query
from support.projects import write_schema

from runstore_gen.dialects import DIALECTS
from runstore_gen.parse import load_project
from runstore_gen.sql.methods import LIMIT, method_sql

INDEXES = {
    "findActiveRun": "thread_running",
    "listByThread": "thread_started",
    "listByParentRun": "parent_started",
    "listReclaimable": "status_detached",
    "listExpiredLeases": "status_lease",
    "prune": "status_finished",
}
ROWS = """WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 20000)
    INSERT INTO chat_runs (run_id, thread_id, parent_run_id, status, started_at,
                           finished_at, detached_since, lease_expires_at)
    SELECT 'r' || i, 't' || (i / 5), 'r' || (i / 5),
           CASE WHEN i / 2 * 2 = i THEN 'running' ELSE 'completed' END, i, i, i, i FROM n"""


def plan_of(url, template):
    values = {"keys": """'["r9"]'""", "$after.1": "'r9'", "$after.0": "5"}
    values |= dict.fromkeys(["run_id", "thread_id", "parent_run_id", "owner"], "'r9'")
    sql = re.sub(r"\{:([^}]*)\}", lambda slot: values.get(slot[1], "9"), template)
    sql = sql.format(chat_runs="chat_runs", things="things", **{"*": "*", "+": ""})
    explain = "EXPLAIN QUERY PLAN" if dialect_of(url) == "sqlite" else "EXPLAIN"
    return "\n".join(row[-1] for row in query(url, f"{explain} {sql}"))


@pytest.mark.parametrize("analysed", [False, True])
def test_every_statement_uses_its_index(url, analysed):
    RunStore.open(url).close()
    query(url, ROWS)
    if analysed:
        query(url, "ANALYZE")
    (store,) = load_project(ROOT / "schema/run_record.schema.json").stores
    for name in ("get", "getMany", "claim", *INDEXES):
        sql = method_sql(store, store.method(name), DIALECTS[dialect_of(url)])
        (whole,) = sql.statements
        later_page = [whole.replace("{+}", sql.after) + LIMIT] if sql.after else []
        plans = [plan_of(url, template) for template in (whole, *later_page)]
        for plan in plans:
            assert not re.search(r"SCAN (?!json_each)|Seq Scan", plan), plan
        # With no statistics, PostgreSQL cannot tell the indexes on `status` apart.
        if name in INDEXES and (analysed or dialect_of(url) == "sqlite"):
            assert all(INDEXES[name] in plan for plan in plans), plans
            if later_page:
                (condition, *_) = re.findall(r"(?:Index Cond|USING INDEX).*", plans[1])
                assert re.search(rf"{sql.anchor_columns[0]} ?>", condition), plans[1]


def test_a_list_sorted_by_text_pages_on_a_bytewise_index(tmp_path, url, things):
    schema = things(
        indexes={"by_text": {"fields": ["n", "t", "id"], "bytewise": ["t", "id"]}},
        queries={"page": {"where": "n = 1", "orderBy": "t", "returns": "many"}},
    )
    schema["required"].append("t")
    (store,) = load_project(write_schema(tmp_path, schema)).stores
    dialect = DIALECTS[dialect_of(url)]
    counting = ROWS.partition("INSERT")[0]
    rows = (
        f"{counting} INSERT INTO things (id, t, n) SELECT 'r' || i, '' || i, 1 FROM n"
    )
    for statement in (*dialect.create_all(store.table), rows, "ANALYZE"):
        query(url, statement)
    sql = method_sql(store, store.method("page"), dialect)
    later_page = sql.statements[0].replace("{+}", sql.after) + LIMIT
    plan = plan_of(url, later_page.replace("{:$after.0}", "'5'"))
    assert re.search(r"(Index Cond|USING INDEX by_text).*\bt(\)::text )?>", plan), plan
    assert not re.search("Sort|TEMP B-TREE", plan), plan
