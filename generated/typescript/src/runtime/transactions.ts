// Generated from the schemas by `runstore-gen generate`. Do not edit.
/** The two ways in which libraries let a transaction be held open. */
import { type Connection, command, InterruptedError, type Transaction } from "./driver.js";
import { Deadline, ignore, type Steps, start } from "./steps.js";

type Commands = readonly [begin: string, commit: string, rollback: string];

export const BEGIN: Commands = ["BEGIN", "COMMIT", "ROLLBACK"];
// If this process freezes or its connection stalls, PostgreSQL frees the rows that it locked.
export const BEGIN_BRIEFLY: Commands = [
  "BEGIN; SET LOCAL idle_in_transaction_session_timeout = 5000",
  "COMMIT",
  "ROLLBACK",
];
// A deferred transaction that reads and then writes fails at once if another has written.
export const BEGIN_IMMEDIATE: Commands = ["BEGIN IMMEDIATE", "COMMIT", "ROLLBACK"];
export const SAVEPOINT: Commands = [
  "SAVEPOINT runstore",
  "RELEASE SAVEPOINT runstore",
  "ROLLBACK TO SAVEPOINT runstore; RELEASE SAVEPOINT runstore",
];

/** Begin a transaction with SQL. `release` is called once the connection is done with. */
export function* begin(
  connection: Connection,
  [first, commit, rollback]: Commands,
  deadline: Deadline,
  release: () => void = ignore,
): Steps<Transaction> {
  function* rollBack(seconds: number): Steps<void> {
    try {
      yield* connection.run(command(rollback), new Deadline(seconds));
    } finally {
      release();
    }
  }

  /** The rollback goes on after the call's own time is up. */
  function* undo(deadline: Deadline): Steps<void> {
    yield* deadline.answer(start(rollBack(deadline.seconds)));
  }

  try {
    yield* connection.run(command(first), deadline);
  } catch (error) {
    // It may begin yet.
    if (error instanceof InterruptedError) yield* quietly(undo(deadline));
    else release();
    throw error;
  }
  return {
    run: (statement, deadline) => connection.run(statement, deadline),
    *end(commits, deadline) {
      if (!commits) return yield* undo(deadline);
      try {
        yield* connection.run(command(commit), deadline);
      } catch (error) {
        yield* quietly(undo(deadline));
        throw error;
      }
      release();
    },
  };
}

/** Begin a transaction of a library that runs one around a callback. */
export function* beginAround<T>(
  around: (work: (inside: T) => Promise<void>) => Promise<unknown>,
  adapt: (inside: T) => Connection,
  deadline: Deadline,
): Steps<Transaction> {
  const rolledBack = new Error("The transaction was rolled back.");
  let decide!: (commits: boolean) => void;
  let ended!: Promise<unknown>;
  const decision = new Promise<boolean>((resolve) => (decide = resolve));
  const began = new Promise<Connection>((resolve, reject) => {
    ended = around(async (inside) => {
      resolve(adapt(inside));
      if (!(await decision)) throw rolledBack;
    });
    ended.catch(reject);
  });
  const connection = yield* deadline.connection(began, () => decide(false));
  return {
    run: (statement, deadline) => connection.run(statement, deadline),
    *end(commits, deadline) {
      decide(commits);
      yield* deadline.answer(commits ? ended : ended.catch(ignore));
    },
  };
}

/** Whether the steps succeeded, for cleaning up after an error that matters more. */
export function* quietly(steps: Steps<unknown>): Steps<boolean> {
  try {
    yield* steps;
    return true;
  } catch {
    return false;
  }
}
