"""`upstream` on real releases of @tanstack/ai."""

import difflib
import json
import re
import shutil

import pytest
from support import ROOT, SCHEMA
from support.projects import run_record_schema, snapshot, write_files, write_schema
from support.upstream import aligned_schema_text, package_dir

from runstore_gen.upstream.package import COMPILER_VERSION

NEW_SINCE_0_58 = {
    *("parentRunId", "subagentRunId", "name", "kind", "activity", "agent", "result"),
    *("artifacts", "principal", "leaseOwner", "leaseExpiresAt", "checkpoint"),
}


@pytest.fixture
def schema(tmp_path):
    (tmp_path / "schema").mkdir()
    (tmp_path / "node_modules").symlink_to(ROOT / "node_modules")
    shutil.copy(SCHEMA, tmp_path / "schema")
    return tmp_path / "schema" / SCHEMA.name


def subjects(done, code):
    findings = json.loads(done.out)["findings"]
    return {f["message"].partition(": ")[0] for f in findings if f["code"] == code}


def test_the_installed_release_matches_and_write_changes_nothing(cli, schema):
    done = cli("upstream", "--write")
    assert (done.status, done.out) == (0, "The schema matches @tanstack/ai 1.11.0.\n")
    assert schema.read_bytes() == SCHEMA.read_bytes()


def test_0_58_from_npm_with_no_typescript_installed(cli, tmp_path):
    write_schema(tmp_path, run_record_schema())
    before = snapshot(tmp_path)
    done = cli("upstream", "--version", "0.58.0", "--format=json")
    assert done.status == 1
    assert subjects(done, "field-extra") == {
        *NEW_SINCE_0_58,
        "usage.promptTokensDetails.cacheWrite1hTokens",
    }
    assert subjects(done, "field-missing") == {
        "usage.durationSeconds",
        "usage.unitsBilled",
    }
    assert len(subjects(done, "input-extra")) == 12
    assert snapshot(tmp_path) == before


def test_the_pinned_compiler_is_the_one_under_test():
    manifest = json.loads((ROOT / "package.json").read_text())
    assert manifest["devDependencies"]["typescript"] == COMPILER_VERSION


def test_write_keeps_the_file_as_its_owner_saved_it(cli, schema):
    def as_on_windows(text):
        tabbed = re.sub(r"(?m)^ +", lambda m: "\t" * (len(m.group()) // 2), text)
        return ("\ufeff" + tabbed.replace("\n", "\r\n")).encode()

    schema.write_bytes(as_on_windows(SCHEMA.read_text()))
    done = cli("upstream", "--write", "--package-dir", package_dir("0.58.0"))
    assert done.status == 0
    assert "Also removed from x-store: commands.claim\n" in done.out
    assert schema.read_bytes() == as_on_windows(aligned_schema_text())
    before, after = (
        [line.rstrip(",") for line in text.splitlines()]
        for text in (SCHEMA.read_text(), aligned_schema_text())
    )
    assert [
        line[2:].strip() for line in difflib.ndiff(before, after) if line[0] == "+"
    ] == [
        '"durationSeconds": { "type": "number" }',
        '"unitsBilled": { "type": "number" }',
    ]


def test_from_0_58_to_the_installed_release_with_fields_of_ones_own(cli, schema):
    own = {"type": "string", "x-own": True}
    old, expected = json.loads(aligned_schema_text()), run_record_schema()
    for each in (old, expected):
        each["properties"]["team"] = each["$defs"]["TokenUsage"]["properties"][
            "plan"
        ] = own
        each["required"].append("team")
        each["x-store"]["create"]["fields"].append("team")
        each["x-store"]["create"]["defaults"]["team"] = "ours"
        each["x-store"]["update"]["fields"].append("team")
    schema.write_text(json.dumps(old))
    behind = cli("upstream", "--format=json")
    assert subjects(behind, "field-missing") >= NEW_SINCE_0_58
    assert subjects(behind, "method-missing") == {"listByParentRun"}
    assert not re.search("team|plan", behind.out)

    assert cli("upstream", "--write").status == 0
    new = json.loads(schema.read_text())
    for part in ("properties", "required", "$defs"):
        assert new[part] == expected[part]
    for part in ("create", "update"):
        listed = new["x-store"][part]["fields"]
        assert sorted(listed) == sorted(expected["x-store"][part]["fields"])
    assert "chat_runs_parent_started" in new["x-store"]["indexes"]


@pytest.mark.parametrize(
    ("version", "answer"),
    [
        ("0.42.0", "@tanstack/ai 0.42.0 exports no type RunRecord."),
        ("0.0.999", "npm has no @tanstack/ai 0.0.999."),
    ],
)
def test_a_version_that_will_not_do(cli, schema, version, answer):
    done = cli("upstream", "--write", "--version", version)
    assert (done.status, done.out) == (2, "")
    assert done.err.startswith(answer)
    assert schema.read_bytes() == SCHEMA.read_bytes()


@pytest.mark.parametrize(
    "version",
    [
        "",
        "--global",
        "../ai",
        "file:ai",
        "ai.tgz",
        "1.0.0-a.tar.gz",
        "a/b",
        "npm:x@1",
        "1 2",
    ],
)
def test_a_version_is_never_a_place_or_an_option(cli, schema, monkeypatch, version):
    monkeypatch.setenv("PATH", "")
    done = cli("upstream", f"--version={version}")
    assert done.status == 2
    assert "is not a version or a tag" in done.err


def test_without_node(cli, schema, monkeypatch):
    monkeypatch.setenv("PATH", "")
    done = cli("upstream")
    assert done.status == 2
    assert done.err.startswith("`node` is not on the PATH.")


def test_without_the_package(cli, tmp_path):
    write_schema(tmp_path, run_record_schema())
    assert "is not installed here" in cli("upstream").err
    assert (
        "There is no package.json here" in cli("upstream", "--package-dir=schema").err
    )


def test_npm_runs_no_scripts_and_an_unusable_typescript_is_passed_over(
    cli, tmp_path, monkeypatch
):
    write_schema(tmp_path, run_record_schema())
    log = tmp_path / "npm.log"
    files = {
        "node_modules/typescript/package.json": '{"version": "7.0.0"}',
        "bin/npm": f'#!/bin/sh\necho "$@" >> "{log}"\nexec "{shutil.which("npm")}" "$@"\n',
    }
    write_files(tmp_path, files)
    (tmp_path / "bin/npm").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"), prepend=":")
    assert cli("upstream", "--version=1.11.0").status == 0
    calls = [line.split() for line in log.read_text().splitlines()]
    wanted = ["@tanstack/ai@1.11.0", f"typescript@{COMPILER_VERSION}"]
    assert [call[-1] for call in calls] == wanted
    assert all("--ignore-scripts" in call for call in calls)
