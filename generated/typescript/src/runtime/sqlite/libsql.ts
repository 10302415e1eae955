// Generated from the schemas by `runstore-gen generate`. Do not edit.
/** A client of `@libsql/client`, for a file or a server such as Turso. */
import type { Backend, Connection, Library, Row } from "../driver.js";
import { query, replyOf } from "../driver.js";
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
  transaction(mode: "write"): Promise<Session & { commit(): Promise<void>; close(): void }>;
}

export const libsql: Library = {
  name: "a libSQL client",
  dialect: "sqlite",
  methods: ["execute", "executeMultiple", "transaction"],
  adapt(client: LibsqlClient): Backend {
    const isLocal = client.protocol === "file";
    const backend: Backend = {
      ...connectionOf(client),
      dialect: "sqlite",
      // A database in memory and an embedded replica have one connection.
      isExclusive: isLocal,
      translate,
      *setUp(run) {
        const [one] = (yield* run(query("SELECT 1"))).rows[0]!;
        backend.quotesIntegers = one === "1";
        const [mode] = isLocal ? (yield* run(query("PRAGMA journal_mode"))).rows[0]! : ["wal"];
        if (mode !== "wal") yield* useWal(run);
      },
      *begin(deadline) {
        const inside = yield* deadline.connection(client.transaction("write"), (late) =>
          late.close(),
        );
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
      },
    };
    return backend;
  },
};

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
