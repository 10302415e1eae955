// The Drizzle tables against the generated DDL.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import type Database from "better-sqlite3";
import { drizzle as onSqlite } from "drizzle-orm/better-sqlite3";
import { drizzle as onPostgresql } from "drizzle-orm/node-postgres";
import * as pgCore from "drizzle-orm/pg-core";
import * as sqliteCore from "drizzle-orm/sqlite-core";
import pg from "pg";
import { chatRuns as postgresqlRuns } from "../../generated/typescript/src/drizzle/postgresql.js";
import { chatRuns as sqliteRuns } from "../../generated/typescript/src/drizzle/sqlite.js";
import { RunStore } from "../../generated/typescript/src/index.js";
import { connect, isPostgresql } from "./open.js";

test("the table declares the DDL's columns, checks and indexes", () => {
  const table = isPostgresql
    ? pgCore.getTableConfig(postgresqlRuns)
    : sqliteCore.getTableConfig(sqliteRuns);
  const columns = table.columns.map((column) => {
    const check = table.checks.find(({ name }) => name === `${column.name}_check`);
    const condition = check && new pgCore.PgDialect().sqlToQuery(check.value).sql;
    const words = [
      `  "${column.name}" ${column.getSQLType()}`,
      column.notNull && "NOT NULL",
      column.primary && "PRIMARY KEY",
      check && `CONSTRAINT "${check.name}" CHECK (${condition})`,
    ];
    return words.filter(Boolean).join(" ");
  });
  const indexes = table.indexes.map(({ config }) => {
    const names = config.columns.map((column) => `"${(column as { name: string }).name}"`);
    const where = config.where
      ? ` WHERE ${new pgCore.PgDialect().sqlToQuery(config.where).sql}`
      : "";
    return `CREATE INDEX IF NOT EXISTS "${config.name}" ON "${table.name}" (${names.join(", ")})${where};`;
  });
  const file = `../../generated/sql/${isPostgresql ? "postgresql" : "sqlite"}.sql`;
  const [, ...ddl] = readFileSync(new URL(file, import.meta.url), "utf8")
    .replaceAll("\r", "")
    .trim()
    .split("\n\n");
  const created = `CREATE TABLE IF NOT EXISTS "${table.name}" (\n${columns.join(",\n")}\n);`;
  const ofRuns = ddl.filter((sql) => /^CREATE [^(]*"chat_runs" \(/.test(sql));
  assert.deepEqual([created, ...indexes], ofRuns);
});

test("Drizzle and the store read each other's rows", async () => {
  const database = connect();
  const runs = await RunStore.open(database);
  const run = {
    runId: "r",
    threadId: "t",
    status: "running" as const,
    startedAt: Number.MAX_SAFE_INTEGER,
    cancelRequested: false,
    principal: { id: "u" },
  };
  const result = { list: [1, null] };
  const db =
    database instanceof pg.Pool ? onPostgresql(database) : onSqlite(database as Database.Database);
  await ("all" in db ? db.insert(sqliteRuns).values(run) : db.insert(postgresqlRuns).values(run));
  assert.deepEqual(await runs.get("r"), run);
  await runs.update("r", { result, error: { message: "m" } });
  const [row] = await ("all" in db
    ? db.select().from(sqliteRuns)
    : db.select().from(postgresqlRuns));
  const present = Object.entries(row!).filter(([, value]) => value !== null);
  assert.deepEqual(Object.fromEntries(present), { ...run, result, errorMessage: "m" });
});
