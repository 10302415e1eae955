// Generated from the schemas by `runstore-gen generate`. Do not edit.
// @ts-nocheck
import { command, query, replyOf } from "../driver.js";
import { ConfigurationError } from "../errors.js";
import { BEGIN_IMMEDIATE, begin, SAVEPOINT } from "../transactions.js";
import { bindable, translate, useWal } from "./common.js";

const PADDED_FROM = 16 * 1024;
const MAX_STATEMENTS = 512;
const SYNCHRONOUS_FULL = 2;
const BUSY_TIMEOUT = query("PRAGMA busy_timeout");

export const betterSqlite3 = {
  name: "a better-sqlite3 Database",
  dialect: "sqlite",
  members: ["prepare", "pragma"],
  adapt: (database) =>
    adapt(database, (prepared) => {
      prepared.safeIntegers(false);
      prepared.raw(true);
    }),
};

export const nodeSqlite = {
  name: "a node:sqlite DatabaseSync (Node 22.16 or later)",
  dialect: "sqlite",
  members: ["prepare", "createSession", "location"],
  adapt: (database) =>
    adapt(database, (prepared) => {
      prepared.setReadBigInts(true);
      prepared.setReturnArrays(true);
    }),
};

function padJson(text) {
  const bytes = (globalThis).Buffer?.byteLength(text) ?? 0;
  const step = 2 ** (28 - Math.clz32(bytes));
  return bytes < PADDED_FROM ? text : text + " ".repeat(step * Math.ceil(bytes / step) - bytes);
}

function adapt(database, giveArrays) {
  const cache = new Map();
  let hasWriteLock = false;
  const isInTransaction = () => Boolean(database.inTransaction ?? database.isTransaction);

  function execute({ sql, values, gives }) {
    if (gives === "nothing" && !BEGIN_IMMEDIATE.includes(sql)) {
      database.exec(sql);
      return replyOf(0);
    }
    let prepared = cache.get(sql);
    if (!prepared) {
      prepared = database.prepare(sql);
      if (gives === "rows") giveArrays(prepared);
      if (cache.size >= MAX_STATEMENTS) cache.clear();
      cache.set(sql, prepared);
    }
    const bound = values.map(bindable);
    if (gives === "rows") return replyOf(prepared.all(...bound));
    return replyOf(Number(prepared.run(...bound).changes));
  }

  function executeWrite(statement, deadline) {
    const usual = Number(execute(BUSY_TIMEOUT).rows[0][0]);
    const patience = isInTransaction() ? Math.floor(deadline.millisecondsLeft) : 0;
    if (usual <= patience) return execute(statement);
    database.exec(`PRAGMA busy_timeout = ${patience}`);
    try {
      return execute(statement);
    } finally {
      database.exec(`PRAGMA busy_timeout = ${usual}`);
    }
  }

  const backend = {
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
    *setUp(run) {
      if (isInTransaction()) throw new ConfigurationError("Open the store outside a transaction.");
      yield* useWal(run);
      const level = Number((yield* run(query("PRAGMA synchronous"))).rows[0][0]);
      const durable = `PRAGMA synchronous = ${Math.max(level, SYNCHRONOUS_FULL)}`;
      yield* run(command(`${durable}; PRAGMA fullfsync = ON`));
    },
  };
  return backend;
}
