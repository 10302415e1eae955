// Times each operation of the TypeScript store beside a Drizzle adapter.
//
//   node --import tsx benchmarks/typescript_store.ts SQLITE_FOLDER POSTGRESQL_URL
//
// Prints a JSON line for each database and operation, with the median seconds a call.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import pg from "pg";
import { type RunRecordPatch, Stores } from "../generated/typescript/src/index.js";
import { transcript } from "./drizzle_messages.js";
import { drizzleOnPostgresql, drizzleOnSqlite, type PeerStores } from "./drizzle_store.js";

const ROWS = 400;
const LIST = 10;
const SECONDS_EACH = 0.6;
const WARM_UP_SHARE = 0.25;

const details = {
  usage: { promptTokens: 812, completionTokens: 240, totalTokens: 1052, cost: 0.0123 },
  sandboxKey: "sandbox-7f3a",
  result: { text: "The summary is ready.", links: ["a", "b", "c"] },
  artifacts: [{ artifactId: "artifact-1", name: "report.pdf", mimeType: "application/pdf" }],
  checkpoint: { at: 5, pendingTools: [{ toolCallId: "call-1", name: "search", replay: "safe" }] },
} satisfies RunRecordPatch;

const run = (n: number) => `run-${n % ROWS}`;
const group = (n: number) => n % (ROWS / LIST);
const lease = (n: number) => ({ now: 1_000_000 + n, ttlMs: 1 });

/** What is timed, given the number of the call, and what comes before it untimed. */
type Call = (stores: PeerStores, n: number) => Promise<unknown>;
const operations: { [name: string]: Call | [before: Call, timed: Call] } = {
  get: ({ runs }, n) => runs.get(run(n)),
  findActiveRun: ({ runs }, n) => runs.findActiveRun(`thread-${group(n)}`),
  listByThread: ({ runs }, n) => runs.listByThread(`thread-${group(n)}`),
  listByParentRun: ({ runs }, n) => runs.listByParentRun(`parent-${group(n)}`),
  listReclaimable: ({ runs }) => runs.listReclaimable({ now: 100 + LIST - 1, ttlMs: 100 }),
  listExpiredLeases: ({ runs }) => runs.listExpiredLeases(LIST - 1),
  update: ({ runs }, n) => runs.update(run(n), { usage: { ...details.usage, totalTokens: n } }),
  updateFenced: ({ runs }, n) => runs.updateFenced(run(n), 1, { checkpoint: { at: n } }),
  renewLease: ({ runs }, n) => runs.renewLease(run(n), { epoch: 1, now: ROWS + n, ttlMs: 1 }),
  claim: ({ runs }, n) => runs.claim(run(n), { owner: "host-a", ...lease(n) }),
  requestCancel: [
    ({ runs }, n) => runs.update(run(n), { cancelRequested: undefined }),
    ({ runs }, n) => runs.requestCancel(run(n)),
  ],
  resume: ({ runs }, n) => runs.createOrResume({ runId: run(n), threadId: "t", startedAt: n }),
  create: ({ runs }, n) => runs.createOrResume({ runId: `new-${n}`, threadId: "t", startedAt: n }),
  prune: [
    async ({ runs }, n) => {
      await runs.createOrResume({ runId: `old-${n}`, threadId: "t", startedAt: n });
      await runs.update(`old-${n}`, { status: "completed", finishedAt: 1 });
    },
    ({ runs }) => runs.prune({ finishedBefore: 2 }),
  ],
};

for (const length of [20, 200, 2000]) {
  const [saved, label] = [transcript(length), `${length.toLocaleString("en")} messages`];
  operations[`saveThread, ${label}`] = async ({ messages }, n) => {
    // As while an answer streams, the last message differs in length each time.
    saved.at(-1)!.content = "word ".repeat(150 + (n % 60));
    await messages.saveThread(label, saved);
    return true;
  };
  operations[`loadThread, ${label}`] = ({ messages }) => messages.loadThread(label);
}

async function fill({ runs }: PeerStores): Promise<void> {
  for (let n = 0; n < ROWS; n++) {
    const family = { threadId: `thread-${group(n)}`, parentRunId: `parent-${group(n)}` };
    await runs.createOrResume({ runId: run(n), startedAt: n, principal: { id: "u" }, ...family });
    await runs.update(run(n), { ...details, driverEpoch: 1, detachedSince: n, leaseExpiresAt: n });
  }
}

function median(times: number[]): number {
  const warm = times.slice(Math.floor(times.length * WARM_UP_SHARE)).sort((a, b) => a - b);
  return warm[warm.length >> 1]! / 1000;
}

async function compare(database: string, ours: PeerStores, peer: PeerStores): Promise<void> {
  const stores = [ours, peer];
  for (const store of stores) await fill(store);
  for (const [operation, calls] of Object.entries(operations)) {
    const [before, timed] = Array.isArray(calls) ? calls : [undefined, calls];
    const times: number[][] = [[], []];
    const end = performance.now() + SECONDS_EACH * 1000;
    for (let n = 0; n < 20 || performance.now() < end; n++) {
      const results: unknown[] = [];
      // Each goes first every other time.
      for (const side of [n % 2, 1 - (n % 2)]) {
        await before?.(stores[side]!, n);
        const start = performance.now();
        results[side] = await timed(stores[side]!, n);
        times[side]!.push(performance.now() - start);
      }
      if (n >= 20) continue;
      assert.deepEqual(results[0], results[1], `${operation} differs`);
      assert(
        Array.isArray(results[0]) ? results[0].length >= LIST : results[0],
        `${operation} did nothing`,
      );
    }
    const [oursSeconds, peerSeconds] = times.map(median);
    console.log(JSON.stringify({ database, operation, ours: oursSeconds, peer: peerSeconds }));
  }
}

async function onSqlite(parent: string): Promise<void> {
  const folder = mkdtempSync(join(parent, "typescript-"));
  const [ours, peer] = [
    new Database(join(folder, "ours.db")),
    new Database(join(folder, "peer.db")),
  ];
  try {
    // This gives the peer the same table, indexes and durability.
    await Stores.open(peer);
    await compare("sqlite", await Stores.open(ours), drizzleOnSqlite(peer));
  } finally {
    ours.close();
    peer.close();
    rmSync(folder, { recursive: true });
  }
}

async function onPostgresql(connectionString: string): Promise<void> {
  const schemas = ["ours", "peer"].map((side) => `benchmark_${process.pid}_${side}`);
  const pools = schemas.map(
    (name) => new pg.Pool({ connectionString, options: `-c search_path=${name}` }),
  );
  const [ours, peer] = pools as [pg.Pool, pg.Pool];
  try {
    for (const name of schemas) await ours.query(`CREATE SCHEMA ${name}`);
    await Stores.open(peer);
    await compare("postgresql", await Stores.open(ours), drizzleOnPostgresql(peer));
  } finally {
    await ours.query(`DROP SCHEMA IF EXISTS ${schemas.join(", ")} CASCADE`);
    await Promise.all(pools.map((pool) => pool.end()));
  }
}

const [folder, url] = process.argv.slice(2);
if (!folder || !url) {
  console.error("Usage: typescript_store.ts SQLITE_FOLDER POSTGRESQL_URL");
  process.exit(2);
}
await onSqlite(folder);
await onPostgresql(url);
