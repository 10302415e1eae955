import json
import shutil
import tomllib

import pytest
from support import SCHEMA
from support.projects import run_python, run_record_schema, write_schema
from support.repositories import commit


@pytest.fixture
def repository(tmp_path):
    commit(tmp_path)
    write_schema(tmp_path, run_record_schema())
    commit(tmp_path)
    return tmp_path


def with_field(schema, name="team"):
    record = run_record_schema()
    record["properties"][name] = schema
    return record


def test_an_unchanged_schema_passes(cli, repository):
    done = cli("diff", "HEAD")
    assert (done.status, done.out.count("\n")) == (0, 1)


def test_pasted_ids_accept_that_change_and_no_other(cli, repository):
    def with_required(schema):
        record = with_field(schema)
        record["required"].append("team")
        record["x-store"]["create"]["fields"].append("team")
        return record

    write_schema(repository, with_required({"type": "string"}))
    refused = cli("diff", "HEAD")
    assert refused.status == 1
    setting = refused.out[refused.out.index("accept = [") :]
    (repository / "pyproject.toml").write_text(f"[tool.runstore-gen]\n{setting}")
    accepted = cli("diff", "HEAD")
    assert accepted.status == 0
    assert "store callers (accepted)" in accepted.out

    write_schema(repository, with_required({"type": "string", "description": "Whose."}))
    assert cli("diff", "HEAD").status == 0
    for other in ({"type": "integer"}, {"type": "string", "pattern": "^a"}):
        write_schema(repository, with_required(other))
        assert cli("diff", "HEAD").status == 1


def test_files_beside_the_schema_come_from_the_revision(cli, repository, monkeypatch):
    write_schema(repository, with_field({"$ref": "../shared/team.json"}))
    for members in (["red"], ["red", "blue"]):
        write_schema(repository, {"enum": members}, "shared/team.json")
        commit(repository)
    shutil.rmtree(repository / "shared")
    monkeypatch.chdir(repository / "schema")
    done = cli("diff", "HEAD~1", "HEAD")
    assert done.status == 1
    assert 'team: may now be "blue".\n  Breaks old readers.' in done.out


@pytest.mark.parametrize(
    ("side", "answer"),
    [
        ("HEAD~1", 'Revision "HEAD~1" has no schema/run_record.schema.json'),
        ("missing.json", "is neither a file nor a git revision"),
        ("--output=made", "is neither a file nor a git revision"),
        ("HEAD~1..HEAD", "is neither a file nor a git revision"),
        ("", "is neither a file nor a git revision"),
    ],
)
def test_a_side_that_cannot_be_read(cli, repository, side, answer):
    done = cli("diff", "--", side)
    assert (done.status, done.out) == (2, "")
    assert answer in done.err


def test_outside_a_repository(cli, tmp_path, monkeypatch):
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(tmp_path.parent))
    monkeypatch.setenv("LC_ALL", "C")
    write_schema(tmp_path, run_record_schema())
    assert "not a git repository" in cli("diff", "HEAD").err


def test_a_broken_old_schema_names_its_revision(cli, repository):
    write_schema(repository, with_field({"type": "strng"}))
    commit(repository)
    write_schema(repository, run_record_schema())
    done = cli("diff", "HEAD")
    assert done.status == 2
    assert done.err.startswith("HEAD:schema/run_record.schema.json:")


def test_a_bom_and_crlf_are_no_change(cli, tmp_path):
    windows = b"\xef\xbb\xbf" + SCHEMA.read_bytes().replace(b"\n", b"\r\n\r\n")
    (tmp_path / "windows.json").write_bytes(windows)
    done = cli("diff", SCHEMA, "windows.json", "--format=json")
    assert json.loads(done.out)["changes"] == []


def test_an_annotation_lands_on_the_changed_line(cli, repository):
    path = write_schema(repository, with_field({"type": "string"}))
    line = path.read_text().splitlines().index('    "team": {') + 1
    place = f"file=schema/run_record.schema.json,line={line},col=5"
    done = cli("diff", "HEAD", "--format=github")
    assert done.out.startswith(f"::notice {place},title=property-added::team: ")


def test_markdown_keeps_schema_text_as_text(cli, repository):
    closed = {"additionalProperties": False}
    write_schema(repository, run_record_schema() | closed)
    commit(repository)
    field = with_field({"const": "<b>@all|[x](y)"}, 'a|b\n"```')
    write_schema(repository, field | closed)
    done = cli("diff", "HEAD", "--format=markdown")
    (row,) = (line for line in done.out.splitlines() if "property-added`" in line)
    assert done.status == 1
    assert row.replace("\\|", "").count("|") == 5
    assert r"\<b\>\@all\|\[x\](y)" in row
    setting = done.out.split("```toml\n")[1].removesuffix("```\n")
    assert len(tomllib.loads(setting)["accept"]) == 1


def test_it_loads_no_code_generator(repository):
    arguments = ("-m", "runstore_gen", "diff", "HEAD", "--format=markdown")
    imports = run_python("-X", "importtime", *arguments, cwd=repository).stderr
    assert "runstore_gen.diff.compare" in imports
    assert "jinja2" not in imports
    assert "datamodel_code_generator" not in imports
