// Generated from the schemas by `runstore-gen generate`. Do not edit.
/** A client of `@libsql/client`, for a file or a server such as Turso. */
import type { Backend, Connection, Library, Row, Transaction } from "../driver.js";
import { query, replyOf } from "../driver.js";
import type { Deadline, Steps } from "../steps.js";
import { bindable, translate, useWal } from "./common.js";

interface Session {
  execute(statement: { sql: string; args: never[] }): Promise<Result>;
  executeMultiple(sql: string): Promise<void>;
}

interface Result {
  readonly rows: readonly ArrayLike<unknown>[];
  readonly rowsAffected: number;
}

export interface LibsqlClient extends Session {
  readonly protocol: string;
  transaction(
    mode: "write" | "deferred",
  ): Promise<Session & { commit(): Promise<void>; close(): void }>;
}

export const libsql: Library = {
  name: "a libSQL client",
  dialect: "sqlite",
  members: ["execute", "executeMultiple", "transaction"],
  adapt(client: LibsqlClient): Backend {
    const isLocal = client.protocol === "file";
    const backend: Backend = {
      ...connectionOf(client),
      dialect: "sqlite",
      // A database in memory and an embedded replica have one connection.
      isExclusive: isLocal,
      writesInTransactions: isLocal,
      translate,
      begin: (deadline) => begin(client, isLocal, deadline),
      *setUp(run) {
        const [one] = (yield* run(query("SELECT 1"))).rows[0]!;
        backend.quotesIntegers = one === "1";
        const [mode] = isLocal ? (yield* run(query("PRAGMA journal_mode"))).rows[0]! : ["wal"];
        if (mode !== "wal") yield* useWal(run);
      },
    };
    return backend;
  },
};

function* begin(client: LibsqlClient, isLocal: boolean, deadline: Deadline): Steps<Transaction> {
  const pending = client.transaction(isLocal ? "deferred" : "write");
  const inside = yield* deadline.connection(pending, (late) => late.close());
  try {
    // On a file, `execute` leaves a write that met a lock unfinished, and later writes on that
    // connection then report success and never commit. A script has no such fault.
    if (isLocal) yield* deadline.answer(inside.executeMultiple("ROLLBACK; BEGIN IMMEDIATE"));
  } catch (error) {
    inside.close();
    throw error;
  }
  return {
    ...connectionOf(inside),
    *end(commits, deadline) {
      try {
        if (commits) yield* deadline.answer(inside.commit());
      } finally {
        inside.close();
      }
    },
  };
}

function connectionOf(session: Session): Connection {
  return {
    *run({ sql, values, gives }, deadline) {
      if (gives === "nothing") {
        yield* deadline.answer(session.executeMultiple(sql));
        return replyOf(0);
      }
      const args = values.map(bindable) as never[];
      const { rows, rowsAffected } = yield* deadline.answer(session.execute({ sql, args }));
      return replyOf(gives === "rows" ? rows.map((row): Row => Array.from(row)) : rowsAffected);
    },
  };
}
