/** A `Driver` of the app's own. */
import type { Backend, Connection, Driver, Library, Reply } from "./driver.js";
import { replyOf } from "./driver.js";
import { ConfigurationError } from "./errors.js";
import { beginAround } from "./transactions.js";

const NO_TRANSACTIONS = "This needs a transaction, and the Driver has no `transaction` method.";

export const custom: Library = {
  name: "a Driver",
  members: ["rows", "changes", "script"],
  adapt(driver: Driver): Backend {
    const backend = { ...connectionOf(driver), dialect: driver.dialect, translate };
    if (!driver.transaction) {
      return { ...backend, noTransactions: NO_TRANSACTIONS, batch: inOrder(backend) };
    }
    const around = driver.transaction.bind(driver);
    return { ...backend, begin: (deadline) => beginAround(around, connectionOf, deadline) };
  },
};

/** Its errors are the app's. */
function translate(cause: unknown): unknown {
  return cause;
}

function connectionOf(driver: Omit<Driver, "transaction">): Connection {
  return {
    *run({ sql, values, gives }, deadline) {
      if (gives === "rows") return replyOf(yield* deadline.answer(driver.rows(sql, values)));
      if (gives === "count") return replyOf(yield* deadline.answer(driver.changes(sql, values)));
      yield* deadline.answer(driver.script(sql));
      return replyOf(0);
    },
  };
}

/** One method's statements can still run, each by itself. Several methods' cannot be atomic. */
function inOrder(backend: Backend): NonNullable<Backend["batch"]> {
  return function* ([write, ...others], deadline) {
    if (!write) return [];
    if (others.length > 0) throw new ConfigurationError(NO_TRANSACTIONS);
    let { statements } = write;
    // PostgreSQL runs a script as one transaction.
    if (backend.dialect === "postgresql" && statements[0]?.gives === "nothing") {
      statements = [{ ...statements[0], sql: statements.map(({ sql }) => sql).join(";\n") }];
    }
    let reply: Reply = replyOf(0);
    for (const statement of statements) reply = yield* backend.run(statement, deadline);
    if (write.unchanged && reply.count === 0) throw write.unchanged();
    return [reply];
  };
}
