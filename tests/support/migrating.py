"""A project whose schema changes, and a look at what a database holds."""

import json
import re

import pytest

from .databases import dialect_of, query, run_script
from .projects import import_package, write_schema

TASK = {
    "title": "Task",
    "type": "object",
    "required": ["id", "state"],
    "properties": {
        "id": {"type": "string"},
        "state": {"enum": ["open", "done", "lost"]},
        "note": {"type": "string"},
        "tries": {"type": "integer"},
        "fault": {
            "type": "object",
            "required": ["text"],
            "properties": {"text": {"type": "string"}, "code": {"type": "string"}},
        },
        "cost": {
            "type": "object",
            "properties": {
                "total": {"type": "number"},
                "parts": {"type": "object", "properties": {"tax": {"type": "number"}}},
            },
        },
    },
    "x-store": {
        "name": "TaskStore",
        "table": "tasks",
        "key": "id",
        "columns": {"fault": {}},
        "indexes": {"tasks_state": ["state"], "by_tries": ["tries"]},
    },
}
TASKS = [
    {
        "id": "a",
        "state": "open",
        "note": 'it\'s "é" \0',
        "tries": 2**53 - 1,
        "fault": {"text": "boom"},
        "cost": {"total": 1e300, "parts": {"tax": 0.1 + 0.2}, "more": [None]},
    },
    {"id": "b", "state": "lost"},
]


class Project:
    """Edit `schema`, then call `migration`. Every property can be given on creation."""

    def __init__(self, folder, cli, schema=TASK):
        self.folder, self.cli = folder, cli
        self.schema = json.loads(json.dumps(schema))
        self.properties, self.store = self.schema["properties"], self.schema["x-store"]
        self.defaults, self._packages = {}, 0
        self.migration("initial")

    def save(self):
        self.store["create"] = {
            "fields": list(self.properties),
            "defaults": self.defaults,
        }
        self.store["update"] = {"fields": []}
        return write_schema(self.folder, self.schema)

    def attempt(self, *arguments):
        self.save()
        return self.cli("migration", *arguments)

    def migration(self, *arguments):
        done = self.attempt(*arguments)
        assert done.status == 0, done.err
        return done

    def rename(self, old, new, holder=None, **keywords):
        holder = holder or self.schema
        moved = holder["properties"].pop(old) | keywords
        holder["properties"][new] = moved | {"x-renamed-from": old}
        holder["required"] = [
            new if n == old else n for n in holder.get("required", [])
        ]

    def files(self, dialect="*"):
        return sorted(self.folder.glob(f"schema/migrations/{dialect}/*.sql"))

    def write_step(self, sql):
        """In both of the last migration's files."""
        for path in (self.files(name)[-1] for name in ("sqlite", "postgresql")):
            text = path.read_text("utf-8")
            path.write_text(re.sub("TODO.*", lambda _: sql, text), "utf-8")

    def generate(self, *more_targets):
        """The package as it is now, with `Store`, `ddl` and `folder` added."""
        self.save()
        targets = [f"--target={name}" for name in ("python", "sql", *more_targets)]
        done = self.cli("generate", *targets)
        assert done.status == 0, done.err
        self._packages += 1
        folder = self.folder / f"package{self._packages}"
        (self.folder / "generated").rename(folder)
        package = import_package(folder / "python/runstore")
        package.Store = getattr(package, self.store["name"])
        package.folder = folder / "python"
        package.ddl = lambda url: (folder / f"sql/{dialect_of(url)}.sql").read_text(
            "utf-8"
        )
        return package

    def apply_plainly(self, url, start=0):
        """As another migration tool would."""
        for path in self.files(dialect_of(url))[start:]:
            run_script(url, f"BEGIN;\n{path.read_text('utf-8')}\nCOMMIT;")


def put(package, url, records=TASKS, **options):
    with package.Store.open(url, **options) as store:
        for record in records:
            store.create_or_resume(**record)


def read(package, url, keys="ab", **options):
    with package.Store.open(url, **options) as store:
        return [store.get(key).model_dump(mode="json") for key in keys]


def structure(url, table="tasks"):
    """Columns, checks and indexes, in no order."""
    if dialect_of(url) == "sqlite":
        columns = f"SELECT name, lower(type), \"notnull\", dflt_value, pk FROM pragma_table_info('{table}')"
        (text,) = query(url, f"SELECT sql FROM sqlite_master WHERE name = '{table}'")[0]
        checks = re.findall(r'CHECK \((".*?)\)(?=, "| DEFAULT|,?\n|\)$)', text)
        indexes = (
            f"SELECT l.name, i.seqno, i.name FROM pragma_index_list('{table}') l, "
            "pragma_index_info(l.name) i WHERE origin = 'c'"
        )
        return {*query(url, columns), *checks, *query(url, indexes)}
    rows = f"""
        SELECT attname::text, format_type(atttypid, NULL) || attnotnull FROM pg_attribute
        WHERE attrelid = '{table}'::regclass AND attnum > 0 AND NOT attisdropped
        UNION SELECT column_name || ' default', column_default FROM information_schema.columns
        WHERE table_name = '{table}' AND column_default IS NOT NULL
        UNION SELECT CASE contype WHEN 'c' THEN conname END, pg_get_constraintdef(oid)
        FROM pg_constraint WHERE conrelid = '{table}'::regclass
        UNION SELECT indexname, indexdef FROM pg_indexes
        WHERE tablename = '{table}' AND indexname NOT LIKE '%pkey'"""
    return set(query(url, rows))


def tables_in(url):
    tables = "SELECT name FROM sqlite_master WHERE type = 'table'"
    if dialect_of(url) == "postgresql":
        tables = "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"
    return {name for (name,) in query(url, tables)}


def everything(url, table="tasks"):
    """To show that nothing changed."""
    rows = {
        name: query(url, f"SELECT * FROM {name} ORDER BY 1") for name in tables_in(url)
    }
    return structure(url, table), rows


def assert_is_like_the_ddl(package, url, table="tasks"):
    """Leaves a new, empty table."""
    migrated = structure(url, table)
    run_script(url, f"DROP TABLE {table};\n{package.ddl(url)}")
    assert migrated == structure(url, table)


def follow_the_advice_of_open(store, error, url):
    with pytest.raises(error) as raised:
        store.open(url)
    run_script(url, str(raised.value).partition("tool:")[2])
