// Generated from the schemas by `runstore-gen generate`. Do not edit.
// @ts-nocheck
import { command, InterruptedError, } from "./driver.js";
import { Deadline, ignore, start } from "./steps.js";

export const BEGIN = ["BEGIN", "COMMIT", "ROLLBACK"];
export const BEGIN_BRIEFLY = [
  "BEGIN; SET LOCAL idle_in_transaction_session_timeout = 5000",
  "COMMIT",
  "ROLLBACK",
];
export const BEGIN_IMMEDIATE = ["BEGIN IMMEDIATE", "COMMIT", "ROLLBACK"];
export const SAVEPOINT = [
  "SAVEPOINT runstore",
  "RELEASE SAVEPOINT runstore",
  "ROLLBACK TO SAVEPOINT runstore; RELEASE SAVEPOINT runstore",
];

export function* begin(
  connection,
  [first, commit, rollback],
  deadline,
  release = ignore,
) {
  function* rollBack(seconds) {
    try {
      yield* connection.run(command(rollback), new Deadline(seconds));
    } finally {
      release();
    }
  }

  function* undo(deadline) {
    yield* deadline.answer(start(rollBack(deadline.seconds)));
  }

  try {
    yield* connection.run(command(first), deadline);
  } catch (error) {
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

export function* beginAround(
  around,
  adapt,
  deadline,
) {
  const rolledBack = new Error("The transaction was rolled back.");
  let decide;
  let ended;
  const decision = new Promise((resolve) => (decide = resolve));
  const began = new Promise((resolve, reject) => {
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

export function* quietly(steps) {
  try {
    yield* steps;
    return true;
  } catch {
    return false;
  }
}
