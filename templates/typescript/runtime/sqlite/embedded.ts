/** better-sqlite3 and node:sqlite, which are synchronous and have one connection. */
import type { Backend, Library, Reply, Row, Statement } from "../driver.js";
import { command, query, replyOf } from "../driver.js";
import { ConfigurationError } from "../errors.js";
import type { Deadline, Steps } from "../steps.js";
import { BEGIN_IMMEDIATE, begin, SAVEPOINT } from "../transactions.js";
import { bindable, translate, useWal } from "./common.js";

/** The part of a better-sqlite3 `Database` or a node:sqlite `DatabaseSync` that a store uses. */
export interface SqliteDatabase {
  readonly inTransaction?: boolean;
  readonly isTransaction?: boolean;
  prepare(sql: string): { all(...values: never[]): unknown[] };
  exec(sql: string): unknown;
}

interface Prepared {
  all(...values: unknown[]): unknown[];
  run(...values: unknown[]): { changes: number | bigint };
  raw(on: true): unknown;
  safeIntegers(on: false): unknown;
  setReturnArrays(on: true): unknown;
  setReadBigInts(on: true): unknown;
}

interface Host {
  Buffer?: { byteLength(text: string): number };
}

const PADDED_FROM = 16 * 1024;
// A patch's statement depends on its fields, so there can be very many.
const MAX_STATEMENTS = 512;
const SYNCHRONOUS_FULL = 2;
const BUSY_TIMEOUT = query("PRAGMA busy_timeout");

export const betterSqlite3: Library = {
  name: "a better-sqlite3 Database",
  dialect: "sqlite",
  members: ["prepare", "pragma"],
  adapt: (database: SqliteDatabase) =>
    adapt(database, (prepared) => {
      prepared.safeIntegers(false);
      prepared.raw(true);
    }),
};

export const nodeSqlite: Library = {
  name: "a node:sqlite DatabaseSync (Node 22.16 or later)",
  dialect: "sqlite",
  members: ["prepare", "createSession", "location"],
  adapt: (database: SqliteDatabase) =>
    adapt(database, (prepared) => {
      // Or it throws on a row with a huge integer, without saying which.
      prepared.setReadBigInts(true);
      prepared.setReturnArrays(true);
    }),
};

/**
 * Spaces keep a growing value at one size for a while, at most an eighth more. SQLite rewrites
 * only the changed pages of a row whose size stays the same.
 */
function padJson(text: string): string {
  const bytes = (globalThis as Host).Buffer?.byteLength(text) ?? 0;
  const step = 2 ** (28 - Math.clz32(bytes));
  return bytes < PADDED_FROM ? text : text + " ".repeat(step * Math.ceil(bytes / step) - bytes);
}

function adapt(database: SqliteDatabase, giveArrays: (prepared: Prepared) => void): Backend {
  const cache = new Map<string, Prepared>();
  let hasWriteLock = false;
  const isInTransaction = () => Boolean(database.inTransaction ?? database.isTransaction);

  function execute({ sql, values, gives }: Statement): Reply {
    if (gives === "nothing" && !BEGIN_IMMEDIATE.includes(sql)) {
      database.exec(sql);
      return replyOf(0);
    }
    let prepared = cache.get(sql);
    if (!prepared) {
      prepared = database.prepare(sql) as Prepared;
      if (gives === "rows") giveArrays(prepared);
      if (cache.size >= MAX_STATEMENTS) cache.clear();
      cache.set(sql, prepared);
    }
    const bound = values.map(bindable);
    if (gives === "rows") return replyOf(prepared.all(...bound) as Row[]);
    return replyOf(Number(prepared.run(...bound).changes));
  }

  /**
   * SQLite's own wait for the write lock stops the event loop, and with it any transaction of
   * this process that holds the lock. So the executor waits, except in the app's transaction.
   */
  function executeWrite(statement: Statement, deadline: Deadline): Reply {
    const usual = Number(execute(BUSY_TIMEOUT).rows[0]![0]);
    const patience = isInTransaction() ? Math.floor(deadline.millisecondsLeft) : 0;
    if (usual <= patience) return execute(statement);
    database.exec(`PRAGMA busy_timeout = ${patience}`);
    try {
      return execute(statement);
    } finally {
      database.exec(`PRAGMA busy_timeout = ${usual}`);
    }
  }

  const backend: Backend = {
    dialect: "sqlite",
    isExclusive: true,
    padJson,
    translate,
    mayBeInTransaction: isInTransaction,
    *run(statement, deadline) {
      return statement.writes && !hasWriteLock
        ? executeWrite(statement, deadline)
        : execute(statement);
    },
    *begin(deadline) {
      if (isInTransaction()) return yield* begin(backend, SAVEPOINT, deadline);
      const transaction = yield* begin(
        backend,
        BEGIN_IMMEDIATE,
        deadline,
        () => (hasWriteLock = false),
      );
      hasWriteLock = true;
      return transaction;
    },
    /** Have a write that returned survive a power cut, and readers not wait for writers. */
    *setUp(run): Steps<void> {
      if (isInTransaction()) throw new ConfigurationError("Open the store outside a transaction.");
      yield* useWal(run);
      // A build's default for WAL applies unless the level is set, so it is always set.
      const level = Number((yield* run(query("PRAGMA synchronous"))).rows[0]![0]);
      const durable = `PRAGMA synchronous = ${Math.max(level, SYNCHRONOUS_FULL)}`;
      yield* run(command(`${durable}; PRAGMA fullfsync = ON`));
    },
  };
  return backend;
}
