// Generated from the schemas by `runstore-gen generate`. Do not edit.
import { hasTransactions } from "../runtime/batch.js";
import { ConfigurationError, UnavailableError } from "../runtime/errors.js";
import type { LockStore, Stores } from "../store.js";
import { shipped } from "./project.js";

export interface LockOptions {
  /** How long a dead holder keeps a lock. A live one renews it. Default: 30,000. */
  ttlMs?: number;
}

/** TanStack AI's `LockStore`. */
export interface Locks {
  withLock: <T>(key: string, fn: (signal: AbortSignal) => Promise<T>) => Promise<T>;
}

type Turns = Map<string, Promise<unknown>>;

/** The callers in one process take turns in order, so only one of them asks the database. */
const queues = new WeakMap<LockStore, Turns>();

/** Locks that hold across hosts. A holder that may have lost its lease has its signal aborted. */
export function locks(stores: Stores, { ttlMs = 30_000 }: LockOptions = {}): Locks {
  if (!Number.isInteger(ttlMs) || ttlMs < 1 || ttlMs >= 2 ** 31) {
    throw new ConfigurationError("ttlMs must be a whole number from 1 to 2,147,483,647.");
  }
  const store = shipped(stores).locks;
  const turns: Turns = queues.get(store) ?? new Map();
  // On D1 they do not, since a Worker's request may end without settling its promises.
  if (hasTransactions(store)) queues.set(store, turns);
  return {
    withLock(key, fn) {
      const result = (turns.get(key) ?? Promise.resolve()).then(() => hold(store, key, ttlMs, fn));
      const leave = () => turns.get(key) === turn && turns.delete(key);
      const turn: Promise<unknown> = result.then(leave, leave);
      turns.set(key, turn);
      return result;
    },
  };
}

async function hold<T>(
  store: LockStore,
  key: string,
  ttlMs: number,
  fn: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const lease = { owner: crypto.randomUUID(), ttlMs };
  const lost = new AbortController();
  let isOver = false;
  let lapsesAt = Infinity;
  let renewal: ReturnType<typeof setTimeout> | undefined;
  let lapse: ReturnType<typeof setTimeout> | undefined;

  function lose(): void {
    lapsesAt = Infinity;
    lost.abort(new UnavailableError(`The lease on the lock ${JSON.stringify(key)} was lost.`));
  }

  /** Count from before the write was sent, so that we give up before the database does. */
  function extend(sentAt: number): void {
    clearTimeout(lapse);
    lapsesAt = sentAt + ttlMs * 0.9;
    const leftMs = lapsesAt - performance.now();
    if (leftMs <= 0) return lose();
    lapse = setTimeout(lose, leftMs);
    renewal = setTimeout(renew, Math.max(0, sentAt + ttlMs / 3 - performance.now()));
  }

  async function renew(): Promise<void> {
    const sentAt = performance.now();
    const isHeld = await store.renew(key, lease).catch(() => undefined);
    if (isOver || lost.signal.aborted) return;
    if (isHeld === undefined) renewal = setTimeout(renew, ttlMs / 20);
    else if (isHeld) extend(sentAt);
    else lose();
  }

  for (let pauseMs = 10; ; pauseMs = Math.min(pauseMs * 2, 250)) {
    const sentAt = performance.now();
    if (await store.acquire(key, lease)) {
      extend(sentAt);
      break;
    }
    await new Promise((resolve) => setTimeout(resolve, pauseMs * (0.5 + Math.random())));
  }
  try {
    const look = () => !isOver && performance.now() >= lapsesAt && lose();
    return await fn(lookingFirst(lost.signal, look));
  } finally {
    isOver = true;
    clearTimeout(renewal);
    clearTimeout(lapse);
    // If this fails the lease lapses, and what `fn` did stands.
    await store.release(key, { owner: lease.owner }).catch(() => {});
  }
}

/** No timer fires while the holder blocks the event loop, so asking the signal reads the clock. */
function lookingFirst(signal: AbortSignal, look: () => unknown): AbortSignal {
  const isAborted = () => (look(), Reflect.get(AbortSignal.prototype, "aborted", signal));
  const throwIfAborted = () => {
    if (isAborted()) throw signal.reason;
  };
  return Object.defineProperties(signal, {
    aborted: { get: isAborted },
    throwIfAborted: { value: throwIfAborted },
  });
}
