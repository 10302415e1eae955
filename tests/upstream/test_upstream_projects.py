"""`upstream` on a folder of the shipped records.

@tanstack/ai-persistence does not install here, so its stand-in has our own declarations.
"""

import json
import shutil
from pathlib import Path

import pytest
from support import ROOT
from support.projects import snapshot, write_files, write_schema
from support.upstream import package_dir

DECLARATIONS = (ROOT / "tests/tanstack/ai-persistence.d.ts").read_text("utf-8")
OWN = {"type": "string", "x-own": True}


@pytest.fixture(autouse=True)
def project(cli, tmp_path):
    shutil.copytree(ROOT / "schema", "schema")
    Path("pyproject.toml").write_text('[tool.runstore-gen]\nschema = "schema"\n')
    Path("node_modules/@tanstack").mkdir(parents=True)
    for name in ("typescript", "@tanstack/ai"):
        Path("node_modules", name).symlink_to(ROOT / "node_modules" / name)


def install_persistence(*replacements):
    text = DECLARATIONS
    for old, new in replacements:
        assert old in text
        text = text.replace(old, new, 1)
    manifest = {"name": "@tanstack/ai-persistence", "version": "9.0.0"}
    files = {"package.json": json.dumps(manifest), "index.d.ts": text}
    write_files(Path("node_modules/@tanstack/ai-persistence"), files)


def read(name):
    return json.loads(Path(f"schema/{name}.schema.json").read_text())


def save(name, schema):
    write_schema(Path(), schema, f"schema/{name}.schema.json")


def errors(done):
    findings = json.loads(done.out)["findings"]
    found = [f for f in findings if f["level"] == "error"]
    assert done.status == bool(found)
    return {(f["code"], *f["message"].split(": ")[:2]) for f in found}


def test_it_says_what_it_could_not_compare(cli):
    save("invoice", {"title": "Invoice", "type": "object"})
    done = cli("upstream")
    assert done.status == 0
    for expected in (
        "Invoice was not compared: upstream has no such record.",
        "MessageStore was not compared: @tanstack/ai-persistence is not installed.",
        "InterruptRecord and InterruptStore were not compared",
        "What was compared matches @tanstack/ai 1.11.0.",
    ):
        assert expected in done.out
    (compared,) = (
        line for line in done.out.splitlines() if line.startswith("Compared")
    )
    for name in ("ModelMessage", "ActivityRecord", "MetadataStore", "StreamDurability"):
        assert name in compared


def test_every_shipped_record_matches_and_write_changes_nothing(cli):
    install_persistence()
    before = snapshot(Path("schema"))
    done = cli("upstream", "--write", "--format=json")
    assert (done.status, json.loads(done.out)["findings"]) == (0, [])
    assert snapshot(Path("schema")) == before


def test_a_change_of_any_kind_is_found(cli):
    install_persistence(
        ("messages: ModelMessage[]) =>", "messages: ActivityRecord[]) =>"),
        ('status: "cancelled" }', 'status: "cancelled"; reason: string }'),
        ("  blobKey?: string;\n", ""),
        ("  deleteForRun:", "  purge: () => Promise<void>;\n  deleteForRun:"),
    )
    thread, metadata = read("thread_record"), read("metadata_record")
    del thread["$defs"]["ModelMessage"]["properties"]["toolCallId"]
    del metadata["x-store"]["inserts"]["setIfAbsent"]
    save("thread_record", thread)
    save("metadata_record", metadata)
    assert errors(cli("upstream", "--format=json")) == {
        ("method-signature", "ThreadRecord", "saveThread"),
        ("field-missing", "ThreadRecord", "messages[].toolCallId"),
        ("written-method", "InterruptRecord", "commitBatch"),
        ("field-extra", "ArtifactRecord", "blobKey"),
        ("input-extra", "ArtifactRecord", "inserts.save.blobKey"),
        ("method-missing", "ArtifactRecord", "purge"),
        ("method-missing", "MetadataRecord", "getVersioned"),
        ("method-missing", "MetadataRecord", "setIf"),
    }


def test_write_reaches_every_file_of_a_folder(cli):
    install_persistence(
        ("  blobKey?: string;\n", "  digest: string;\n"),
        ("  response?: unknown;\n", "  response?: unknown;\n  note?: string;\n"),
    )
    thread, interrupt = read("thread_record"), read("interrupt_record")
    shipped_message = dict(thread["$defs"]["ModelMessage"]["properties"])
    del thread["$defs"]["ModelMessage"]["properties"]["createdAt"]
    del thread["$defs"]["ModelMessage"]["properties"]["toolCallId"]
    shipped_list = interrupt["x-store"]["queries"].pop("listPending")
    save("thread_record", thread)
    save("interrupt_record", interrupt)
    assert errors(cli("upstream", "--write", "--format=json")) == set()
    artifact, store = read("artifact_record"), read("interrupt_record")["x-store"]
    saved = artifact["x-store"]["inserts"]["save"]["fields"]
    assert "digest" in saved and "digest" in artifact["required"]
    assert "blobKey" not in saved
    assert "note" in store["inserts"]["create"]["fields"]
    assert store["queries"]["listPending"] == shipped_list
    assert (
        read("thread_record")["$defs"]["ModelMessage"]["properties"] == shipped_message
    )


def test_write_leaves_a_type_that_another_record_owns(cli):
    install_persistence(("  error?: RunError;", "  error?: RunError & { hint?: 1 };"))
    before = snapshot(Path("schema"))
    done = cli("upstream", "--write")
    assert done.status == 1
    assert "Its type is defined in run_record.schema.json" in done.out
    assert snapshot(Path("schema")) == before


def test_a_required_field_of_ones_own_is_a_difference_unless_it_has_a_default(cli):
    install_persistence()
    run, interrupt, thread = map(
        read, ("run_record", "interrupt_record", "thread_record")
    )
    for holder, name in (
        (run, "tenantId"),
        (run, "region"),
        (run["$defs"]["RunPrincipal"], "team"),
        (interrupt, "tenantId"),
        (thread, "tenantId"),
        (thread["$defs"]["ModelMessage"], "seen"),
    ):
        holder["properties"][name] = OWN
        holder["required"].append(name)
    run["x-store"]["create"]["fields"] += ["tenantId", "region"]
    run["x-store"]["create"]["defaults"]["region"] = "eu"
    interrupt["x-store"]["inserts"]["create"]["fields"].append("tenantId")
    thread["x-store"]["inserts"]["saveThread"]["fields"].append("tenantId")
    save("run_record", run)
    save("interrupt_record", interrupt)
    save("thread_record", thread)
    assert errors(cli("upstream", "--format=json")) == {
        ("own-required", "RunRecord", "create.tenantId"),
        ("own-required", "RunRecord", "principal.team"),
        ("own-required", "InterruptRecord", "inserts.create.tenantId"),
        ("own-required", "ThreadRecord", "messages[].seen"),
        ("method-signature", "ThreadRecord", "saveThread"),
    }


def test_it_does_not_pass_when_it_compared_nothing(cli):
    done = cli("upstream", "--schema", "schema/artifact_record.schema.json")
    assert (done.status, "Nothing could be compared." in done.err) == (2, True)


def test_the_whole_folder_follows_another_release_and_comes_back(cli):
    older = cli("upstream", "--write", "--package-dir", package_dir("0.58.0"))
    assert older.status == 0, older.out + older.err
    assert (
        "blockOrder" not in read("thread_record")["$defs"]["ModelMessage"]["properties"]
    )
    back = cli("upstream", "--write")
    assert back.status == 0, back.out + back.err
    assert "blockOrder" in read("thread_record")["$defs"]["ModelMessage"]["properties"]
