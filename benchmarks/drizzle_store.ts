// The peer: a run store as an app would write it on Drizzle. It validates nothing.
import type BetterSqlite from "better-sqlite3";
import { and, asc, desc, eq, inArray, isNull, lt, lte, notExists, or, sql } from "drizzle-orm";
import { aliasedTable } from "drizzle-orm";
import { drizzle as onSqlite } from "drizzle-orm/better-sqlite3";
import { drizzle as onPostgresql, type NodePgDatabase } from "drizzle-orm/node-postgres";
import type pg from "pg";
import * as postgresql from "../generated/typescript/src/drizzle/postgresql.js";
import * as sqlite from "../generated/typescript/src/drizzle/sqlite.js";
import type * as types from "../generated/typescript/src/index.js";
import { drizzleMessages } from "./drizzle_messages.js";

type Table = typeof postgresql.chatRuns;

export function drizzleOnPostgresql(pool: pg.Pool) {
  return drizzleStores(onPostgresql(pool), postgresql);
}

export function drizzleOnSqlite(database: BetterSqlite.Database) {
  // Both dialects have the builders used here, but no type in common.
  const db = onSqlite(database) as unknown as NodePgDatabase;
  return drizzleStores(db, sqlite as unknown as typeof postgresql);
}

function drizzleStores(db: NodePgDatabase, tables: typeof postgresql) {
  return { runs: drizzleRuns(db, tables), messages: drizzleMessages(db, tables.chatThreads) };
}

function toRecord(row: Table["$inferSelect"]): types.RunRecord {
  const record: { [field: string]: unknown } = {};
  for (const field in row) {
    const value = row[field as keyof typeof row];
    if (value !== null && field !== "errorMessage" && field !== "errorCode") record[field] = value;
  }
  if (row.errorMessage !== null) {
    const code = row.errorCode === null ? {} : { code: row.errorCode };
    record["error"] = { message: row.errorMessage, ...code };
  }
  return record as unknown as types.RunRecord;
}

function toColumns(patch: types.RunRecordPatch) {
  const columns: { [column: string]: unknown } = {};
  for (const [field, value] of Object.entries(patch)) {
    if (field !== "error") columns[field] = value ?? null;
  }
  if ("error" in patch) {
    columns["errorMessage"] = patch.error?.message ?? null;
    columns["errorCode"] = patch.error?.code ?? null;
  }
  return columns;
}

function drizzleRuns(db: NodePgDatabase, { chatRuns: runs, chatStreams }: typeof postgresql) {
  const given = sql.placeholder;
  const byKey = eq(runs.runId, given("runId"));
  const isRunning = eq(runs.status, "running");
  const isLive = inArray(runs.status, ["running", "interrupted"]);
  const select = () => db.select().from(runs);
  const first = ([row]: Table["$inferSelect"][]) => (row ? toRecord(row) : null);
  const count = (result: object) =>
    "changes" in result ? Number(result.changes) : Number((result as pg.QueryResult).rowCount);
  const parent = aliasedTable(runs, "parent");

  // Every statement of a fixed form is built once, and PostgreSQL keeps it under a name.
  let statements = 0;
  const named = () => `run_${statements++}`;
  const get = select().where(byKey).prepare(named());
  const active = select()
    .where(and(eq(runs.threadId, given("id")), isRunning))
    .orderBy(desc(runs.startedAt), asc(runs.runId))
    .limit(1)
    .prepare(named());
  const listBy = (column: Table["threadId" | "parentRunId"]) =>
    select()
      .where(eq(column, given("id")))
      .orderBy(runs.startedAt, runs.runId)
      .prepare(named());
  const [byThread, byParent] = [listBy(runs.threadId), listBy(runs.parentRunId)];
  const overdue = (column: Table["detachedSince" | "leaseExpiresAt"]) =>
    select()
      .where(and(isRunning, lte(column, given("cutoff"))))
      .orderBy(column, runs.runId)
      .prepare(named());
  const [detached, expired] = [overdue(runs.detachedSince), overdue(runs.leaseExpiresAt)];
  const leaseExpiresAt = sql`${given("until")}`;
  const claim = db
    .update(runs)
    .set({
      driverEpoch: sql`coalesce(${runs.driverEpoch}, 0) + 1`,
      leaseOwner: sql`${given("owner")}`,
      leaseExpiresAt,
      status: "running",
    })
    .where(
      and(byKey, isLive, or(isNull(runs.leaseExpiresAt), lte(runs.leaseExpiresAt, given("now")))),
    )
    .returning()
    .prepare(named());
  const renew = db
    .update(runs)
    .set({ leaseExpiresAt })
    .where(and(byKey, isLive, eq(runs.driverEpoch, given("epoch"))))
    .returning()
    .prepare(named());
  const cancel = db
    .update(runs)
    .set({ cancelRequested: true })
    .where(byKey)
    .returning()
    .prepare(named());
  const liveParent = db
    .select({ one: sql`1` })
    .from(parent)
    .where(
      and(eq(parent.runId, runs.parentRunId), inArray(parent.status, ["running", "interrupted"])),
    );
  const isTerminal = inArray(runs.status, ["completed", "failed", "aborted"]);
  const cutoff = given("finishedBefore");
  const hasNoLease = or(isNull(runs.leaseExpiresAt), lte(runs.leaseExpiresAt, cutoff));
  const isOld = and(isTerminal, lt(runs.finishedAt, cutoff), hasNoLease, notExists(liveParent));
  const pruneStreams = db
    .delete(chatStreams)
    .where(inArray(chatStreams.runId, db.select({ id: runs.runId }).from(runs).where(isOld)))
    .prepare(named());
  const prune = db.delete(runs).where(isOld).prepare(named());

  return {
    async createOrResume(input: types.RunRecordCreate) {
      const values = { ...input, status: input.status ?? "running" } as Table["$inferInsert"];
      const created = await db.insert(runs).values(values).onConflictDoNothing().returning();
      return first(created) ?? first(await get.execute({ runId: input.runId }))!;
    },
    get: async (runId: string) => first(await get.execute({ runId })),
    update: async (runId: string, patch: types.RunRecordPatch) =>
      count(await db.update(runs).set(toColumns(patch)).where(eq(runs.runId, runId))) > 0,
    async updateFenced(runId: string, epoch: number, patch: types.RunRecordPatch) {
      const holds = and(eq(runs.runId, runId), eq(runs.driverEpoch, epoch), isLive);
      return count(await db.update(runs).set(toColumns(patch)).where(holds)) > 0;
    },
    findActiveRun: async (id: string) => first(await active.execute({ id })),
    listByThread: async (id: string) => (await byThread.execute({ id })).map(toRecord),
    listByParentRun: async (id: string) => (await byParent.execute({ id })).map(toRecord),
    listReclaimable: async ({ now, ttlMs }: { now: number; ttlMs: number }) =>
      (await detached.execute({ cutoff: now - ttlMs })).map(toRecord),
    listExpiredLeases: async (cutoff: number) => (await expired.execute({ cutoff })).map(toRecord),
    claim: async (
      runId: string,
      { owner, now, ttlMs }: { owner: string; now: number; ttlMs: number },
    ) => first(await claim.execute({ runId, owner, now, until: now + ttlMs })),
    renewLease: async (
      runId: string,
      { epoch, now, ttlMs }: { epoch: number; now: number; ttlMs: number },
    ) => first(await renew.execute({ runId, epoch, until: now + ttlMs })),
    requestCancel: async (runId: string) => first(await cancel.execute({ runId })),
    async prune(params: { finishedBefore: number }) {
      await pruneStreams.execute(params);
      return count(await prune.execute(params));
    },
  };
}

export type PeerStores = ReturnType<typeof drizzleStores>;
