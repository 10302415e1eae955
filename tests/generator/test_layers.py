"""What docs/architecture.md says of who may know what."""

import json
import re
from importlib.util import resolve_name

import pytest
from support import ROOT

from runstore_gen.names import python_name

SOURCE = ROOT / "src"


def imports_of(package):
    for path in (SOURCE / "runstore_gen" / package).rglob("*.py"):
        parent = ".".join(path.parent.relative_to(SOURCE).parts)
        text = path.read_text("utf-8")
        for module, name in re.findall(r"(?m)^ *from (\.[\w.]*) import (\w*)", text):
            yield f"{resolve_name(module, parent)}.{name}".split(".")[1]


@pytest.mark.parametrize(
    ("package", "forbidden"),
    [
        ("ir", {"parse", "dialects", "sql", "targets"}),
        ("parse", {"dialects", "sql", "targets"}),
        ("dialects", {"parse", "sql", "targets"}),
        ("sql", {"parse", "targets"}),
        ("diff", {"targets"}),
    ],
)
def test_imports_go_one_way(package, forbidden):
    imported = set(imports_of(package))
    assert "ir" in imported
    assert not imported & forbidden


def test_only_the_tanstack_files_name_a_shipped_field_or_table():
    names = set()
    for path in (ROOT / "schema").glob("*.json"):
        schema = json.loads(path.read_text("utf-8"))
        # A field of one word, such as "status", is also an ordinary word.
        fields = [name for name in schema["properties"] if not name.islower()]
        names |= {*fields, *map(python_name, fields), schema["x-store"]["table"]}
    naming = {
        path.relative_to(ROOT).as_posix()
        for folder in (SOURCE, ROOT / "templates")
        for path in folder.rglob("*")
        if path.suffix in (".py", ".ts", ".mts", ".mjs", ".j2", ".json", ".toml")
        and names & set(re.findall(r"\w+", path.read_text("utf-8")))
    }
    assert "templates/tanstack/manifest.toml" in naming
    assert {path for path in naming if "tanstack" not in path} == set()
