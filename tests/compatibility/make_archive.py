"""How `released.tar.gz` was made. It must be run with 0.1.0, and needs no second run:

    git archive a71d750 | tar -x -C /tmp/released
    PYTHONPATH=/tmp/released/src:tests python tests/compatibility/make_archive.py

The archive holds a project that 0.1.0 started, with a migration of its own and the
generated files, and the databases that its packages wrote: SQLite's files, and
PostgreSQL's dumps. `shipped` ones are from before that migration, `own` ones from after.
"""

import json
import os
import re
import shutil
import tempfile
from pathlib import Path

from support.projects import import_package, run
from support.servers import Postgres, find_program

from runstore_gen.cli import main

USAGE = {"promptTokens": 100, "completionTokens": 7, "totalTokens": 107, "a\0": [None]}
PATCHES = {
    "bare": {},
    "nul é😀": {"sandbox_key": '\x1bjson:"x"', "result": {"\0": "a\0b"}},
    "null": {"result": None, "cancel_requested": False},
    "numbers": {"result": [1e300, 0.1 + 0.2, 2**53 - 1], "usage": USAGE},
    "failed": {
        "status": "failed",
        "finished_at": 1_700_000_012_345,
        "error": {"message": "it's \0", "code": "E"},
    },
    "leased": {"driver_epoch": 3, "lease_owner": "a", "lease_expires_at": 2**41},
}


def write_runs(package, url, **own):
    with package.RunStore.open(url) as runs:
        for number, (key, patch) in enumerate(PATCHES.items()):
            runs.create_or_resume(run_id=key, thread_id="t", started_at=number, **own)
            runs.update(key, **patch)
        return [run.model_dump(mode="json") for run in runs.list_by_thread("t")]


def write_databases(name, postgres, **own):
    assert main(["generate"]) == 0
    package = import_package(Path("generated/python/runstore"))
    for maker in ("open", "migrate"):
        stem, server = f"../{name}-{maker}", postgres.new_database()
        for url in (f"{stem}.db", server):
            if maker == "migrate":
                package.RunStore.migrate(url)
            records = write_runs(package, url, **own)
        dump = run(find_program("pg_dump"), "--inserts", "--no-owner", server).stdout
        # Only psql knows the lines that start with a backslash.
        Path(f"{stem}.sql").write_text(re.sub(r"(?m)^\\.*", "", dump), "utf-8")
    Path(f"../{name}.json").write_text(json.dumps(records), "utf-8")


def add_own_migration():
    path = Path("schema/run_record.schema.json")
    schema = json.loads(path.read_text("utf-8"))
    schema["properties"]["tenantId"] = {"type": "string", "x-own": True}
    schema["required"].append("tenantId")
    schema["x-store"]["create"]["fields"].append("tenantId")
    schema["x-store"]["create"]["defaults"]["tenantId"] = "acme"
    schema["x-store"]["indexes"]["chat_runs_tenant"] = ["tenantId"]
    path.write_text(json.dumps(schema, indent=2) + "\n", "utf-8")
    answers = ["--fill", "tenantId=acme", "--by-hand", "name"]
    assert main(["migration", "add_tenant", *answers]) == 0
    step = "UPDATE chat_runs /* it's */ SET name = 'a;\"b' || \"run_id\" WHERE -1.5e3>=started_at;"
    for file in Path("schema/migrations").glob("*/0002_*.sql"):
        file.write_text(re.sub("TODO.*", step, file.read_text("utf-8")), "utf-8")


if __name__ == "__main__":
    archive = Path(__file__).resolve().with_name("released")
    with tempfile.TemporaryDirectory() as folder, Postgres() as postgres:
        assert main(["init", f"{folder}/project"]) == 0
        os.chdir(f"{folder}/project")
        write_databases("shipped", postgres)
        add_own_migration()
        write_databases("own", postgres, tenant_id="globex")
        assert main(["check"]) == 0
        for cache in Path().rglob("__pycache__"):
            shutil.rmtree(cache)
        shutil.make_archive(str(archive), "gztar", folder)
