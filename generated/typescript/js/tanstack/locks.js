// Generated from the schemas by `runstore-gen generate`. Do not edit.
// @ts-nocheck
import { hasTransactions } from "../runtime/batch.js";
import { ConfigurationError, UnavailableError } from "../runtime/errors.js";
import { shipped } from "./project.js";

const queues = new WeakMap();

export function locks(stores, { ttlMs = 30_000 } = {}) {
  if (!Number.isInteger(ttlMs) || ttlMs < 1 || ttlMs >= 2 ** 31) {
    throw new ConfigurationError("ttlMs must be a whole number from 1 to 2,147,483,647.");
  }
  const store = shipped(stores).locks;
  const turns = queues.get(store) ?? new Map();
  if (hasTransactions(store)) queues.set(store, turns);
  return {
    withLock(key, fn) {
      const result = (turns.get(key) ?? Promise.resolve()).then(() => hold(store, key, ttlMs, fn));
      const leave = () => turns.get(key) === turn && turns.delete(key);
      const turn = result.then(leave, leave);
      turns.set(key, turn);
      return result;
    },
  };
}

async function hold(
  store,
  key,
  ttlMs,
  fn,
) {
  const lease = { owner: crypto.randomUUID(), ttlMs };
  const lost = new AbortController();
  let isOver = false;
  let lapsesAt = Infinity;
  let renewal;
  let lapse;

  function lose() {
    lapsesAt = Infinity;
    lost.abort(new UnavailableError(`The lease on the lock ${JSON.stringify(key)} was lost.`));
  }

  function extend(sentAt) {
    clearTimeout(lapse);
    lapsesAt = sentAt + ttlMs * 0.9;
    const leftMs = lapsesAt - performance.now();
    if (leftMs <= 0) return lose();
    lapse = setTimeout(lose, leftMs);
    renewal = setTimeout(renew, Math.max(0, sentAt + ttlMs / 3 - performance.now()));
  }

  async function renew() {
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
    await store.release(key, { owner: lease.owner }).catch(() => {});
  }
}

function lookingFirst(signal, look) {
  const isAborted = () => (look(), Reflect.get(AbortSignal.prototype, "aborted", signal));
  const throwIfAborted = () => {
    if (isAborted()) throw signal.reason;
  };
  return Object.defineProperties(signal, {
    aborted: { get: isAborted },
    throwIfAborted: { value: throwIfAborted },
  });
}
