import assert from "node:assert/strict";
import { after, test } from "node:test";
import { InvalidValueError } from "../../generated/typescript/src/index.js";
import {
  deleteThread,
  durability,
  persistence,
} from "../../generated/typescript/src/tanstack/index.js";
import { end, isD1, stores } from "./open.js";
import { transcripts } from "./transcripts.js";

after(end);
const { messages, activities, runs, interrupts, metadata, generationRuns, artifacts } =
  persistence(stores).stores;

const ask = (interruptId: string, runId = "r", threadId = "t") =>
  interrupts.create({ interruptId, runId, threadId, requestedAt: 1, payload: {} });

test("it has upstream's stores and no others", () => {
  const names = "activities artifacts generationRuns interrupts messages metadata runs";
  assert.deepEqual(Object.keys(persistence(stores)), ["stores"]);
  assert.deepEqual(Object.keys(persistence(stores).stores).sort(), names.split(" "));
});

test("what chat() produces comes back as it was, with its Dates", async () => {
  const all = await transcripts();
  const text = JSON.stringify(all);
  for (const sort of ["thinking", "structuredOutput", "system", "image", "denied", "researcher"]) {
    assert.ok(text.includes(`"${sort}"`), sort);
  }
  assert.ok(all.flat().some((message) => !("content" in message)));
  for (const [number, transcript] of all.entries()) {
    assert.equal(await messages.saveThread(`real-${number}`, transcript), undefined);
    assert.deepEqual(await messages.loadThread(`real-${number}`, { limit: 1 }), transcript);
  }
});

test("a caller cannot reach what the next load gives", async () => {
  (await messages.loadThread("none")).push({ role: "user", content: "" });
  assert.deepEqual(await messages.loadThread("none"), []);
  (await activities.loadActivities("none")).length = 1;
  assert.deepEqual(await activities.loadActivities("none"), []);
});

test("a createdAt that is no date can be loaded and saved again", async () => {
  const odd = [{ role: "user", content: "", createdAt: "yesterday" } as const];
  await stores.messages.saveThread("odd", odd);
  await messages.saveThread("odd", await messages.loadThread("odd"));
  assert.deepEqual(await stores.messages.loadThread("odd"), odd);
});

test("writes give undefined, and methods work apart from their store", async () => {
  const { createOrResume, update } = runs;
  await createOrResume({ runId: "w", threadId: "w", startedAt: 1 });
  assert.equal(await update("w", { status: "completed" }), undefined);
  assert.equal((await runs.get("w"))?.status, "completed");
  assert.equal(await generationRuns.update("none", { status: "failed" }), undefined);
  assert.equal(await interrupts.resolve("none"), undefined);
  assert.equal(await metadata.delete("none", "none"), undefined);
  assert.equal(await artifacts.deleteForRun("none"), undefined);
});

test("commitBatch applies all or none", async () => {
  for (const id of ["a", "b", "c", "done"]) await ask(id);
  await interrupts.cancel("done");
  const first = { interruptId: "a", status: "resolved", response: null } as const;
  for (const [interruptId, fault] of [
    ["a", /duplicate id: "a"/],
    ["unknown", /missing.*"unknown"/],
    ["nul\0", /missing/],
    ["done", /non-pending id: "done"/],
  ] as const) {
    const batch = interrupts.commitBatch([first, { interruptId, status: "cancelled" }]);
    await assert.rejects(batch, { name: "InvalidValueError", message: fault });
  }
  for (const bad of [{ status: "resolved", response: NaN }, { status: "pending" }]) {
    const batch = interrupts.commitBatch([first, { interruptId: "b", ...bad } as never]);
    await assert.rejects(batch, InvalidValueError);
  }
  assert.equal((await interrupts.listPending("t")).length, 3);

  await interrupts.commitBatch([]);
  await interrupts.commitBatch([
    { interruptId: "c", status: "cancelled" },
    { interruptId: "b", status: "resolved" },
    first,
  ]);
  const stored = await interrupts.list("t");
  assert.ok(stored.every(({ resolvedAt = 0 }) => Math.abs(resolvedAt - Date.now()) < 600_000));
  assert.deepEqual(
    stored.map(({ status, response }) => [status, response]),
    [
      ["resolved", null],
      ["resolved", undefined],
      ["cancelled", undefined],
      ["cancelled", undefined],
    ],
  );
});

test("of racing batches and setIfs, one wins", async () => {
  await Promise.all([ask("x", "race", "race"), ask("y", "race", "race")]);
  const orders = [["x", "y"], ["y", "x"], ["x", "y"], ["y", "x"]];
  const outcomes = await Promise.allSettled(
    orders.map((ids, response) =>
      interrupts.commitBatch(ids.map((id) => ({ interruptId: id, status: "resolved", response }))),
    ),
  );
  const winners = [...outcomes.keys()].filter((n) => outcomes[n]?.status === "fulfilled");
  assert.equal(winners.length, 1);
  const responses = (await interrupts.list("race")).map(({ response }) => response);
  assert.deepEqual(responses, [...winners, ...winners]);

  let revision: string | null = null;
  for (let round = 0; round < 3; round++) {
    const results = await Promise.all([0, 1, 2].map((n) => metadata.setIf("n", "k", n, revision)));
    const [winner, ...others] = results.filter((result) => result.ok);
    assert.ok(winner && others.length === 0);
    revision = winner.revision;
    const value = results.indexOf(winner);
    assert.deepEqual(await metadata.getVersioned("n", "k"), { value, revision });
  }
});

test("a revision never comes back", async () => {
  const seen = new Set<string>();
  for (const deletes of [false, false, true, true]) {
    if (deletes) await metadata.delete("n", "again");
    await metadata.set("n", "again", null);
    for (const old of [...seen, null, ""]) {
      const result = await metadata.setIf("n", "again", 1, old);
      assert.deepEqual(result, { ok: false, reason: "conflict" });
    }
    const current = await metadata.getVersioned("n", "again");
    assert.ok(current?.value === null && !seen.has(current.revision));
    seen.add(current.revision);
  }
  assert.equal(await metadata.getVersioned("n", "none"), null);
  assert.equal((await metadata.setIf("n", "none", 1, [...seen][0] ?? "")).ok, false);
});

async function converse(threadId: string, runId: string, parentRunId?: string) {
  await runs.createOrResume({ runId, threadId, startedAt: 1, ...(parentRunId && { parentRunId }) });
  await messages.saveThread(threadId, [{ role: "user", content: "Hi" }]);
  const activity = { id: "a", activityType: "a", content: {}, index: 0 };
  await activities.saveActivities(threadId, [activity]);
  await ask(runId, runId, threadId);
  await durability(stores, { runId }).append([{ type: "CUSTOM" }]);
  const job = { runId: `job-${runId}`, threadId };
  const call = { activity: "", provider: "", model: "", startedAt: 1 };
  await generationRuns.createOrResume({ ...job, ...call });
  const file = { name: "", mimeType: "", size: 0, createdAt: 1 };
  await artifacts.save({ ...job, ...file, artifactId: runId });
  return async () =>
    [
      await runs.get(runId),
      ...(await messages.loadThread(threadId)),
      ...(await activities.loadActivities(threadId)),
      await interrupts.get(runId),
      ...(await durability(stores, { runId }).snapshot()),
      await generationRuns.get(job.runId),
      await artifacts.get(runId),
    ].filter(Boolean).length;
}

test("deleteThread erases a conversation with its subagents, and no other", async () => {
  const counts = [
    await converse("gone", "g1"),
    await converse("subagent:g2", "g2", "g1"),
    await converse("subagent:g3", "g3", "g2"),
    await converse("kept", "k1"),
    await converse("subagent:k2", "k2", "k1"),
  ];
  const left = () => Promise.all(counts.map((count) => count()));
  if (!isD1) {
    const undone = stores.transaction(async (tx) => {
      await deleteThread(tx, "gone");
      throw new Error("Undo");
    });
    await assert.rejects(undone, /Undo/);
  }
  await deleteThread(stores, "no such\0thread");
  assert.deepEqual(await left(), [7, 7, 7, 7, 7]);
  await deleteThread(stores, "gone");
  assert.deepEqual(await left(), [0, 0, 0, 7, 7]);
});
