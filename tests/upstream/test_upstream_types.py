"""`upstream` on made-up packages, for types that no release has yet."""

import json

import pytest
from support import ROOT
from support.projects import write_files, write_schema

TEXT = {"type": "string"}
NUMBER = {"type": "number"}
STORE = "export interface RunStore {}"


@pytest.fixture
def upstream(cli, tmp_path):
    """Runs the command on some declarations, and returns the schema afterwards too."""
    (tmp_path / "node_modules").symlink_to(ROOT / "node_modules")

    def run(declarations, schema, *options):
        manifest = {"name": "@tanstack/ai", "version": "9.0.0", "types": "index.d.ts"}
        files = {"package.json": json.dumps(manifest), "index.d.ts": declarations}
        write_files(tmp_path / "package", files)
        path = write_schema(tmp_path, schema)
        done = cli("upstream", "--package-dir=package", *options)
        done.schema = json.loads(path.read_text())
        return done

    return run


def record(properties, **more):
    return {"title": "RunRecord", "type": "object", "properties": properties, **more}


def stored(properties, **store):
    declaration = {"name": "RunStore", "table": "runs", "key": "id"}
    declaration |= {"create": {"fields": ["id"]}, "update": {"fields": []}, **store}
    return record({"id": TEXT, **properties}, required=["id"]) | {
        "x-store": declaration
    }


def test_types_are_read_as_the_compiler_reads_them(upstream):
    declarations = """
        interface Box<T = string> { content: T }
        type Tree = { children: readonly Tree[] }
        interface Base { inherited?: boolean }
        declare enum Level { Low = 1, High = 2 }
        export interface RunRecord<Extra = number> extends Base {
          /** Words of upstream's own. */
          box?: Box
          extra?: Extra
          present?: NonNullable<unknown>
          loose?: any
          unit?: 'page' | (string & {})
          tree?: Tree
          parent?: RunRecord<Extra>
          pair?: [string, number?]
          level?: Level
          counts?: Record<string, number>
          picked?: Required<Pick<Base, 'inherited'>> & { more: null }
          vague: string | undefined
        }
    """
    done = upstream(declarations + STORE, record({}), "--write")
    assert done.status == 0, done.out + done.err
    assert done.schema["properties"] == {
        "box": {"$ref": "#/$defs/Box"},
        "extra": NUMBER,
        "present": {"type": ["object", "array", "string", "number", "boolean"]},
        "loose": {},
        "unit": {"anyOf": [{"enum": ["page"]}, TEXT]},
        "tree": {"$ref": "#/$defs/Tree"},
        "parent": {"$ref": "#"},
        "pair": {
            "type": "array",
            "prefixItems": [TEXT, NUMBER],
            "items": False,
            "minItems": 1,
        },
        "level": {"$ref": "#/$defs/Level"},
        "counts": {"type": "object", "additionalProperties": NUMBER},
        "picked": {
            "type": "object",
            "required": ["inherited", "more"],
            "properties": {"inherited": {"type": "boolean"}, "more": {"type": "null"}},
        },
        "vague": TEXT,
        "inherited": {"type": "boolean"},
    }
    assert "required" not in done.schema
    children = {"type": "array", "items": {"$ref": "#/$defs/Tree"}}
    assert done.schema["$defs"] == {
        "Box": {
            "type": "object",
            "required": ["content"],
            "properties": {"content": TEXT},
        },
        "Tree": {
            "type": "object",
            "required": ["children"],
            "properties": {"children": children},
        },
        "Level": {"enum": [1, 2]},
    }


@pytest.mark.parametrize(
    "declarations",
    [
        "import { Lost } from 'gone'; export interface RunRecord { value?: Lost }",
        "import { Lost } from 'gone'; export interface RunRecord extends Lost { value?: any }",
        "export interface RunRecord { value?: import('./gone.js').Lost | string }",
        "type Some = Partial<Lost>['a']; export interface RunRecord { value?: Some }",
    ],
)
def test_a_type_that_does_not_resolve_is_an_error_and_not_any(upstream, declarations):
    done = upstream(f"{declarations}\n{STORE}", record({"value": {}}))
    assert (done.status, done.out) == (2, "")
    assert "index.d.ts:1, the type " in done.err
    assert "does not resolve" in done.err


def test_a_type_that_never_ends_is_refused(upstream):
    declarations = "interface Deep<T> { next?: Deep<T[]> } "
    declarations += "export interface RunRecord { value?: Deep<1> } "
    done = upstream(declarations + STORE, record({}))
    assert done.status == 2
    assert "never end" in done.err


def test_write_keeps_descriptions_narrowings_and_extensions(upstream):
    declarations = """
        type Phase = 'new' | 'late'
        export interface RunRecord {
          began?: number | null; ended?: string; paused: number; phase?: Phase
          note?: string; left?: { a?: 1; b?: 2 }; right?: { a?: 1 }
          parts?: Array<{ tag: 'text'; words?: string } | { tag: 'image' }>
        }
    """
    millis, side = {"$ref": "#/$defs/Millis"}, {"$ref": "#/$defs/Side"}

    def part(tag, **more):
        properties = {"tag": {"enum": [tag]}, **more}
        return {"type": "object", "required": ["tag"], "properties": properties}

    def parts(*variants):
        return {"type": "array", "items": {"anyOf": list(variants)}}

    properties = {
        "began": {**millis, "description": "Start."},
        "ended": {**millis, "x-team": "ops"},
        "paused": millis,
        "phase": {"$ref": "#/$defs/Phase"},
        "note": {"type": ["string", "null"], "maxLength": 9},
        "left": side,
        "right": side,
        "parts": parts(part("sound"), part("text", mine={"x-own": True})),
    }
    definitions = {
        "Millis": {"type": "integer", "minimum": 0},
        "Phase": {"description": "Where.", "enum": ["old", "new"]},
        "Side": {"type": "object", "properties": {"a": {"const": 1}}},
    }
    done = upstream(
        declarations + STORE, record(properties) | {"$defs": definitions}, "--write"
    )
    assert done.status == 0, done.out + done.err
    assert done.schema["required"] == ["paused"]
    assert done.schema["properties"] == properties | {
        "began": {"description": "Start.", "anyOf": [millis, {"type": "null"}]},
        "ended": {"x-team": "ops", **TEXT},
        "note": {"type": "string", "maxLength": 9},
        "left": {"$ref": "#/$defs/Side2"},
        "parts": parts(part("text", words=TEXT, mine={"x-own": True}), part("image")),
    }
    assert done.schema["$defs"] == definitions | {
        "Phase": {"description": "Where.", "enum": ["new", "late"]},
        "Side2": {
            "type": "object",
            "properties": {"a": {"const": 1}, "b": {"enum": [2]}},
        },
    }


def test_write_reaches_files_beside_a_draft_07_schema(upstream, tmp_path):
    beside = write_schema(
        tmp_path, {"type": "object", "properties": {}}, "schema/part.json"
    )
    schema = record({"part": {"$ref": "part.json"}})
    schema["$schema"] = "http://json-schema.org/draft-07/schema#"
    declarations = "type Size = 's' | 'm'; "
    declarations += (
        "export interface RunRecord { size?: Size; part?: { of?: RunRecord } } "
    )
    done = upstream(declarations + STORE, schema, "--write")
    assert done.status == 0, done.out + done.err
    assert done.schema["definitions"] == {"Size": {"enum": ["s", "m"]}}
    expected = {"of": {"$ref": "run_record.schema.json#"}}
    assert json.loads(beside.read_text())["properties"] == expected


def test_write_says_what_it_leaves_to_a_person(upstream):
    declarations = """
        export interface RunRecord { id: string; phase: 'a' | 'b'; seen?: Date; added?: string }
        export interface RunStore {
          createOrResume(input: { id: string; phase?: 'a' | 'b' }): Promise<RunRecord>
          get(id: string, signal?: AbortSignal): Promise<RunRecord | null>
          byPhase(phase: string): Promise<RunRecord | null>
          stale?(options: { now: number }): Promise<RunRecord[]>
          count(): Promise<number>
        }
    """
    by_phase = {
        "params": {"phase": "string"},
        "where": "phase = :phase",
        "returns": "many",
    }
    stale = {"params": {"now": "integer"}, "where": ":now > 0", "returns": "many"}
    gone = {"type": "object", "properties": {"mine": {"x-own": True}}}
    schema = stored(
        {"phase": {"enum": ["a"]}, "gone": gone},
        queries={"byPhase": by_phase, "stale": stale, "ours": {"returns": "one"}},
    )
    done = upstream(declarations, schema, "--write")
    assert done.status == 1
    assert list(done.schema["properties"]) == ["id", "phase", "added", "gone"]
    for expected in (
        "Review the SQL that uses it: byPhase",
        'It holds your own field "mine".',
        "It holds a Date, which JSON cannot hold.",
        "create.phase: is optional upstream and required in the schema.\n  Give it a value",
        "get: upstream has (string, optional AbortSignal) => record | null;",
        "(string) => record | null; x-store gives (string) => Array<record>.",
        "({ now: number }) => Array<record>; x-store gives (number) => Array<record>.",
        "() => number; x-store does not.\n  Types do not give its SQL.",
        "7 differences from @tanstack/ai 9.0.0 left to fix by hand.",
    ):
        assert expected in done.out


def test_write_changes_nothing_if_the_schema_would_not_load(upstream):
    schema = stored({"tag": TEXT}, indexes={"runs_tag": ["tag"]})
    declarations = (
        "export interface RunRecord { id: string; tag?: string[]; more?: 1 } "
    )
    done = upstream(declarations + STORE, schema, "--write")
    assert (done.status, done.schema) == (2, schema)
    assert "x-store.indexes.runs_tag" in done.err
    assert "Nothing was changed." in done.err


def test_an_own_field_that_upstream_gains_is_pointed_out(upstream):
    schema = stored({"team": {**TEXT, "x-own": True}})
    declarations = "export interface RunRecord { id: string; team: number } "
    done = upstream(declarations + STORE, schema, "--write")
    assert (done.status, done.schema) == (0, schema)
    assert "upstream has a field of this name" in done.out
