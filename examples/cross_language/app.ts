/** A Node app: it starts a run for a Python worker, then cancels it with TanStack's own call. */
import { randomUUID } from "node:crypto";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { requestRunCancel, wasCancelRequested } from "@tanstack/ai";
import Database from "better-sqlite3";
import pg from "pg";
import { RunStore } from "../../generated/typescript/src/index.js";

const location = process.argv[2] ?? "runs.db";
const database = /^postgres(ql)?:/.test(location)
  ? new pg.Pool({ connectionString: location, allowExitOnIdle: true })
  : new Database(location);
const runs = await RunStore.open(database);

const runId = randomUUID();
await runs.createOrResume({ runId, threadId: "thread-1", startedAt: Date.now() });

// A real app would put the id on a queue. The two sides share only the table.
const script = fileURLToPath(new URL("worker.py", import.meta.url));
const worker = spawn("python", [script, location, runId], { stdio: "inherit" });
const exited = once(worker, "exit");

while (!(await runs.get(runId))?.leaseOwner) {
  if (worker.exitCode !== null) throw new Error("The worker ended before it claimed the run.");
  await sleep(50);
}
console.log("app: cancel requested:", await wasCancelRequested(runs, runId));
await requestRunCancel(runs, runId);
await exited;
console.log("app: cancel requested:", await wasCancelRequested(runs, runId));
console.log("app: status:", (await runs.get(runId))?.status);
