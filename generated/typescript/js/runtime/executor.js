// Generated from the schemas by `runstore-gen generate`. Do not edit.
// @ts-nocheck
import { ConflictError, DisconnectedError, InterruptedError } from "./driver.js";
import { ConfigurationError, StoreClosedError, StoreError, UnavailableError } from "./errors.js";
import { enclosing, runInside } from "./enclosing.js";
import { Lock } from "./lock.js";
import { Deadline, sleep } from "./steps.js";
import { begin, quietly, SAVEPOINT } from "./transactions.js";

const MAX_PAUSE_MS = 16;

const identities = new WeakMap();

export function executorFor(database, backend, timeout) {
  const identity = identities.get(database) ?? {
    lock: backend.isExclusive ? new Lock() : undefined,
  };
  identities.set(database, identity);
  return new Executor(identity, backend, timeout);
}

export class Executor {
  backend;
  database;
  timeout;
  lock;
  inside;
  parent;
  ownRefusal;

  constructor(database, backend, timeout, inside) {
    this.database = database;
    this.backend = backend;
    this.timeout = timeout;
    this.inside = inside;
    this.lock = inside ? new Lock() : database.lock;
  }

  deadline() {
    return new Deadline(this.timeout);
  }

  get autocommits() {
    return !this.inside && !this.backend.mayBeInTransaction?.();
  }

  current() {
    const innermost = this.lock && (enclosing(this.database));
    if (!innermost) return this;
    if (this.inside) return innermost.isWithin(this) ? innermost : this;
    throw new StoreError(
      "This call is made inside a transaction that holds the only connection, so it would " +
        "wait for itself. Use the stores that `transaction` passes to its callback.",
    );
  }

  nesting() {
    return (!this.inside && (enclosing(this.database))) || this.current();
  }

  get refusal() {
    return this.ownRefusal ?? this.parent?.refusal;
  }

  isWithin(outer) {
    return this === outer || (this.parent?.isWithin(outer) ?? false);
  }

  *run(statement, deadline) {
    const needsTransaction = this.inside || this.backend.writesInTransactions;
    if (needsTransaction && statement.writes && statement.gives !== "nothing") {
      return (yield* this.batch([{ statements: [statement] }], deadline))[0];
    }
    for (let attempt = 0; ; attempt++) {
      yield* this.takeTurn(deadline);
      let error;
      try {
        return yield* (this.inside ?? this.backend).run(statement, deadline);
      } catch (cause) {
        error = this.translate(cause);
        if (this.inside) this.fail(error);
      } finally {
        this.lock?.release();
      }
      yield* this.beforeRepeat(statement.writes ? uncertain(error) : error, attempt, deadline);
    }
  }

  *batch(writes, deadline) {
    if (!this.backend.begin) return yield* this.batchWithoutTransaction(writes, deadline);
    for (let attempt = 0; ; attempt++) {
      const transaction = yield* this.begin(deadline, true);
      try {
        let replies;
        try {
          replies = yield* this.runWrites(transaction, writes, deadline);
        } catch (error) {
          yield* this.end(transaction, false, deadline);
          throw error;
        }
        yield* this.end(transaction, true, deadline);
        return replies;
      } catch (error) {
        if (!(error instanceof ConflictError)) throw error;
        yield* this.beforeRepeat(error, attempt, deadline);
      }
    }
  }

  *transaction(work) {
    if (!this.backend.begin) throw new ConfigurationError(this.backend.noTransactions);
    const transaction = yield* this.begin(this.deadline(), false);
    const inner = new Executor(this.database, this.backend, this.timeout, transaction);
    inner.parent = this;
    let result;
    try {
      result = (yield runInside(this.database, inner, () => work(inner)));
      yield* inner.takeTurn(this.deadline());
      inner.lock?.release();
    } catch (error) {
      inner.ownRefusal = new StoreClosedError("The transaction was rolled back.");
      yield* this.end(transaction, false, this.deadline());
      throw error;
    }
    inner.ownRefusal = new StoreClosedError("The transaction has ended.");
    yield* this.end(transaction, true, this.deadline());
    return result;
  }

  *runWrites(on, writes, deadline) {
    const replies = [];
    for (const { statements, verify, unchanged } of writes) {
      let reply = { rows: [], count: 0 };
      for (const statement of statements) {
        if (this.refusal) throw this.refusal;
        reply = yield* this.translating(on.run(statement, deadline));
      }
      if (unchanged && reply.count === 0) throw unchanged();
      verify?.(reply);
      replies.push(reply);
    }
    return replies;
  }

  *batchWithoutTransaction(writes, deadline) {
    for (const { preview, verify } of writes) {
      if (preview) verify(yield* this.run(preview, deadline));
    }
    try {
      return yield* this.backend.batch(writes, deadline);
    } catch (cause) {
      throw uncertain(this.translate(cause));
    }
  }

  *begin(deadline, isBrief) {
    for (let attempt = 0; ; attempt++) {
      yield* this.takeTurn(deadline);
      try {
        if (this.inside) return yield* begin(this.inside, SAVEPOINT, deadline);
        return yield* this.backend.begin(deadline, isBrief);
      } catch (cause) {
        const error = this.translate(cause);
        if (this.inside) this.fail(error);
        this.lock?.release();
        yield* this.beforeRepeat(error, attempt, deadline);
      }
    }
  }

  *end(transaction, commits, deadline) {
    try {
      if (this.refusal) {
        if (commits) throw this.refusal;
      } else if (commits) {
        yield* transaction.end(true, deadline);
      } else if (!(yield* quietly(transaction.end(false, deadline))) && this.inside) {
        this.fail(new Error("A call in it could not be undone."));
      }
    } catch (cause) {
      const error = this.translate(cause);
      if (this.inside) this.fail(error);
      throw this.inside ? error : uncertain(error);
    } finally {
      this.lock?.release();
    }
  }

  *takeTurn(deadline) {
    if (this.lock) yield* this.lock.acquire(deadline);
    if (!this.refusal) return;
    this.lock?.release();
    throw this.refusal;
  }

  *beforeRepeat(error, attempt, deadline) {
    const isPassing = error instanceof ConflictError || error instanceof DisconnectedError;
    const pause = Math.random() * Math.min(2 ** attempt, MAX_PAUSE_MS);
    const isLate = pause >= deadline.millisecondsLeft;
    if (!isPassing || isLate || !this.autocommits) throw error;
    yield sleep(pause);
  }

  fail(cause) {
    const message = `The transaction failed, so nothing in it is stored. ${(cause).message}`;
    this.ownRefusal ??= new UnavailableError(message, { cause });
  }

  *translating(steps) {
    try {
      return yield* steps;
    } catch (cause) {
      throw this.translate(cause);
    }
  }

  translate(cause) {
    return cause instanceof StoreError ? cause : this.backend.translate(cause);
  }
}

function uncertain(error) {
  if (!(error instanceof InterruptedError)) return error;
  const message = `${error.message} The write may or may not have been applied.`;
  return new UnavailableError(message, { cause: error.cause, mayHaveApplied: true });
}
