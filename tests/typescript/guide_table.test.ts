// A table that an app made from TanStack's guide, before and after it gains our columns.
import assert from "node:assert/strict";
import { test } from "node:test";
import { RunStore } from "../../generated/typescript/src/index.js";
import { connect, isPostgresql, raw } from "./open.js";

test("the guide's table works once it has the columns that `open` names", async () => {
  const database = connect();
  await raw(database, "ALTER TABLE chat_runs ADD COLUMN tenant text DEFAULT 'own'");
  const usage = { promptTokens: 1, completionTokens: 2, totalTokens: 3 };
  await raw(
    database,
    "INSERT INTO chat_runs (run_id, thread_id, status, started_at, usage_json) VALUES " +
      `('old', 't', 'running', 1, '${JSON.stringify(usage)}'), ('odd', 't', 'paused', 1, NULL)`,
  );
  const refusal = await RunStore.open(database).then(String, (error: Error) => error.message);
  const statements = refusal.split("\n").slice(1);
  assert.equal(statements.length, 12);
  for (const statement of statements) await raw(database, statement);

  const runs = await RunStore.open(database);
  assert.deepEqual((await runs.get("old"))?.usage, usage);
  await assert.rejects(runs.get("odd"), { name: "InvalidRowError", key: "odd", column: "status" });
  const odd = { ...usage, providerUsageDetails: { "\0": "a\0" } };
  await runs.update("old", { usage: odd });
  const claimed = await runs.claim("old", { owner: "o", now: 1, ttlMs: 1 });
  assert.deepEqual([claimed?.usage, claimed?.driverEpoch], [odd, 1]);
  assert.deepEqual(await raw(database, "SELECT DISTINCT tenant FROM chat_runs"), [["own"]]);
  if (isPostgresql) {
    await assert.rejects(runs.update("old", { driverEpoch: 2 ** 31 }), {
      name: "InvalidValueError",
    });
  } else {
    await raw(database, "UPDATE chat_runs SET cancel_requested = 2");
    await assert.rejects(runs.get("old"), { name: "InvalidRowError", column: "cancel_requested" });
  }
});
