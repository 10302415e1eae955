/** Runs statements on a database, or in one transaction of it. */
import type { Backend, Connection, Reply, Statement, Transaction, Write } from "./driver.js";
import { ConflictError, DisconnectedError, InterruptedError } from "./driver.js";
import { ConfigurationError, StoreClosedError, StoreError, UnavailableError } from "./errors.js";
import { enclosing, runInside } from "./enclosing.js";
import { Lock } from "./lock.js";
import { Deadline, type Steps, sleep } from "./steps.js";
import { begin, quietly, SAVEPOINT } from "./transactions.js";

const MAX_PAUSE_MS = 16;

/** Stands for a connection or pool, however often it is opened, and holds none of its secrets. */
export interface Identity {
  readonly lock: Lock | undefined;
}

const identities = new WeakMap<object, Identity>();

export function executorFor(database: object, backend: Backend, timeout: number): Executor {
  const identity = identities.get(database) ?? {
    lock: backend.isExclusive ? new Lock() : undefined,
  };
  identities.set(database, identity);
  return new Executor(identity, backend, timeout);
}

export class Executor {
  readonly backend: Backend;
  private readonly database: Identity;
  private readonly timeout: number;
  private readonly lock: Lock | undefined;
  private readonly inside: Transaction | undefined;
  private parent: Executor | undefined;
  private ownRefusal: StoreError | undefined;

  constructor(database: Identity, backend: Backend, timeout: number, inside?: Transaction) {
    this.database = database;
    this.backend = backend;
    this.timeout = timeout;
    this.inside = inside;
    this.lock = inside ? new Lock() : database.lock;
  }

  deadline(): Deadline {
    return new Deadline(this.timeout);
  }

  /** Whether the caller's statements commit one by one. */
  get autocommits(): boolean {
    return !this.inside && !this.backend.mayBeInTransaction?.();
  }

  /** What runs the caller's statements: this, or a savepoint of it that the caller is inside. */
  current(): Executor {
    const innermost = this.lock && (enclosing(this.database) as Executor | undefined);
    if (!innermost) return this;
    if (this.inside) return innermost.isWithin(this) ? innermost : this;
    throw new StoreError(
      "This call is made inside a transaction that holds the only connection, so it would " +
        "wait for itself. Use the stores that `transaction` passes to its callback.",
    );
  }

  /** What a transaction that the caller starts is nested in. */
  nesting(): Executor {
    return (!this.inside && (enclosing(this.database) as Executor | undefined)) || this.current();
  }

  /** Set once this transaction, or one around it, can run no more. */
  private get refusal(): StoreError | undefined {
    return this.ownRefusal ?? this.parent?.refusal;
  }

  private isWithin(outer: Executor): boolean {
    return this === outer || (this.parent?.isWithin(outer) ?? false);
  }

  *run(statement: Statement, deadline: Deadline): Steps<Reply> {
    // Without a savepoint, a refused write would end the whole transaction on PostgreSQL.
    const needsTransaction = this.inside || this.backend.writesInTransactions;
    if (needsTransaction && statement.writes && statement.gives !== "nothing") {
      return (yield* this.batch([{ statements: [statement] }], deadline))[0]!;
    }
    for (let attempt = 0; ; attempt++) {
      yield* this.takeTurn(deadline);
      let error: unknown;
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

  /** Apply all of the writes or none, and give the reply of each. */
  *batch(writes: readonly Write[], deadline: Deadline): Steps<Reply[]> {
    if (!this.backend.begin) return yield* this.batchWithoutTransaction(writes, deadline);
    for (let attempt = 0; ; attempt++) {
      const transaction = yield* this.begin(deadline, true);
      try {
        let replies: Reply[];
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

  /** The callback's own time is not limited, only that of each call, the begin and the end. */
  *transaction<T>(work: (inside: Executor) => T | PromiseLike<T>): Steps<T> {
    if (!this.backend.begin) throw new ConfigurationError(this.backend.noTransactions);
    const transaction = yield* this.begin(this.deadline(), false);
    const inner = new Executor(this.database, this.backend, this.timeout, transaction);
    inner.parent = this;
    let result: T;
    try {
      result = (yield runInside(this.database, inner, () => work(inner))) as T;
      // Calls that the callback did not wait for come first.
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

  private *runWrites(on: Connection, writes: readonly Write[], deadline: Deadline): Steps<Reply[]> {
    const replies: Reply[] = [];
    for (const { statements, verify, unchanged } of writes) {
      let reply: Reply = { rows: [], count: 0 };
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

  private *batchWithoutTransaction(writes: readonly Write[], deadline: Deadline): Steps<Reply[]> {
    for (const { preview, verify } of writes) {
      if (preview) verify!(yield* this.run(preview, deadline));
    }
    try {
      return yield* this.backend.batch!(writes, deadline);
    } catch (cause) {
      throw uncertain(this.translate(cause));
    }
  }

  /** It keeps the turn until `end`. */
  private *begin(deadline: Deadline, isBrief: boolean): Steps<Transaction> {
    for (let attempt = 0; ; attempt++) {
      yield* this.takeTurn(deadline);
      try {
        if (this.inside) return yield* begin(this.inside, SAVEPOINT, deadline);
        return yield* this.backend.begin!(deadline, isBrief);
      } catch (cause) {
        const error = this.translate(cause);
        if (this.inside) this.fail(error);
        this.lock?.release();
        yield* this.beforeRepeat(error, attempt, deadline);
      }
    }
  }

  private *end(transaction: Transaction, commits: boolean, deadline: Deadline): Steps<void> {
    try {
      // The enclosing transaction is over, and its connection may be another caller's by now.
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

  private *takeTurn(deadline: Deadline): Steps<void> {
    if (this.lock) yield* this.lock.acquire(deadline);
    if (!this.refusal) return;
    this.lock?.release();
    throw this.refusal;
  }

  /** Pause, or throw the error if another attempt is unsafe or too late. */
  private *beforeRepeat(error: unknown, attempt: number, deadline: Deadline): Steps<void> {
    const isPassing = error instanceof ConflictError || error instanceof DisconnectedError;
    const pause = Math.random() * Math.min(2 ** attempt, MAX_PAUSE_MS);
    const isLate = pause >= deadline.millisecondsLeft;
    if (!isPassing || isLate || !this.autocommits) throw error;
    yield sleep(pause);
  }

  private fail(cause: unknown): void {
    const message = `The transaction failed, so nothing in it is stored. ${(cause as Error).message}`;
    this.ownRefusal ??= new UnavailableError(message, { cause });
  }

  private *translating<T>(steps: Steps<T>): Steps<T> {
    try {
      return yield* steps;
    } catch (cause) {
      throw this.translate(cause);
    }
  }

  private translate(cause: unknown): unknown {
    return cause instanceof StoreError ? cause : this.backend.translate(cause);
  }
}

/** What to throw for a write that commits. It is never sent again once it may have arrived. */
function uncertain(error: unknown): unknown {
  if (!(error instanceof InterruptedError)) return error;
  const message = `${error.message} The write may or may not have been applied.`;
  return new UnavailableError(message, { cause: error.cause, mayHaveApplied: true });
}
