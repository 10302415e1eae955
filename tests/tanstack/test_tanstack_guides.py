"""The examples of docs/chat.md and docs/streams.md, and the output that they show."""

import os

from support import ROOT
from support.manual import blocks
from support.node import run_typescript, type_errors
from support.projects import run_python, write_files

SOURCES = ROOT / "generated/typescript/src"
PATHS = {
    "runstore": [str(SOURCES / "index.ts")],
    "runstore/tanstack": [str(SOURCES / "tanstack/index.ts")],
    "@tanstack/ai-persistence": [str(ROOT / "tests/tanstack/with_persistence.ts")],
}
MODEL = """
import { fakeText } from "@tanstack/ai/testing";
export const adapter = fakeText();
adapter.setResponses([{ text: "Sunny, 21 °C." }, { text: "Yes." }]);
"""
CLIENT = """
import assert from "node:assert/strict";
import * as chat from "./chat.js";
import * as streams from "./streams.js";
import "./locks.js";

const messages = [{ id: "m1", role: "user", content: "Weather in Paris?" }];
const body = JSON.stringify({ threadId: "t1", runId: "r1", messages, tools: [], context: [] });
const post = { method: "POST", body, headers: { "X-Run-Id": "r1" } };
await (await chat.POST(new Request("http://app/", post))).text();
const live = await (await streams.POST(new Request("http://app/", post))).text();
assert.match(live, /Yes/);
assert.equal(await streams.GET(new Request("http://app/?runId=r1&offset=-1")).text(), live);
"""


def test_the_guides(tmp_path):
    (chat,) = blocks("docs/chat.md", "ts")
    streams, locks = blocks("docs/streams.md", "ts")
    files = {"chat": chat, "streams": streams, "locks": locks}
    files |= {"model": MODEL, "client": CLIENT}
    write_files(tmp_path, {f"{name}.ts": text for name, text in files.items()})
    assert type_errors(tmp_path, paths=PATHS, types=["node"]) == ""
    run_typescript("client.ts", cwd=tmp_path)

    path = {"PYTHONPATH": str(ROOT / "generated/python"), "PYTHONUTF8": "1"}
    for page in ("docs/chat.md", "docs/streams.md"):
        code = "\n".join(blocks(page, "python"))
        done = run_python(
            "-W", "error", "-c", code, cwd=tmp_path, env=os.environ | path
        )
        assert done.stdout == "".join(blocks(page, "text"))
