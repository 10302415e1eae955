// Generated from the schemas by `runstore-gen generate`. Do not edit.
// @ts-nocheck
import { hasTransactions } from "../runtime/batch.js";
import { InvalidValueError, UnavailableError } from "../runtime/errors.js";

const [BUSY_MS, QUIET_MS, QUIET_AFTER_MS] = [8, 25, 2_000];
const D1_MS = 250;
const DELETED_CHECK_MS = 1_000;
const OUTAGE_MS = 30_000;

const pollers = new WeakMap();

export function pollerOf(store) {
  if (!hasTransactions(store)) return new Poller(store, D1_MS);
  const poller = pollers.get(store) ?? new Poller(store, 0);
  pollers.set(store, poller);
  return poller;
}

export function unknownRun(runId) {
  return new InvalidValueError(`Unknown or expired stream run: ${JSON.stringify(runId)}`);
}

export class Poller {
  store;
  leastPauseMs;
  waiters = new Set();
  timer;
  isPolling = false;
  isWanted = false;
  foundAt = 0;
  checkedAt = 0;
  failingSince;

  constructor(store, leastPauseMs) {
    this.store = store;
    this.leastPauseMs = leastPauseMs;
  }

  wait(runId, first, count, signal) {
    if (signal?.aborted) return Promise.resolve([]);
    return new Promise((resolve, reject) => {
      const leave = () => {
        this.waiters.delete(waiter);
        signal?.removeEventListener("abort", abort);
      };
      const waiter = {
        runId,
        first,
        count,
        resolve: (batches) => (leave(), resolve(batches)),
        reject: (error) => (leave(), reject(error)),
      };
      const abort = () => waiter.resolve([]);
      signal?.addEventListener("abort", abort);
      this.waiters.add(waiter);
      this.wake();
    });
  }

  wake() {
    if (this.isWanted || this.waiters.size === 0) return;
    this.isWanted = true;
    if (!this.isPolling) this.schedule(0);
  }

  schedule(pauseMs) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.poll(), pauseMs);
  }

  async poll() {
    const waiters = [...this.waiters];
    this.isWanted = false;
    if (waiters.length === 0) return;
    this.isPolling = true;
    try {
      await this.serve(waiters);
      this.failingSince = undefined;
    } catch (error) {
      await this.fail(waiters, error);
    }
    this.isPolling = false;
    const usual = Date.now() - this.foundAt < QUIET_AFTER_MS ? BUSY_MS : QUIET_MS;
    if (this.failingSince !== undefined) this.schedule(D1_MS);
    else this.schedule(this.isWanted ? 0 : Math.max(usual, this.leastPauseMs));
  }

  async serve(waiters) {
    const checks = Date.now() - this.checkedAt >= DELETED_CHECK_MS;
    if (checks) this.checkedAt = Date.now();
    const keys = new Map();
    for (const { runId, first, count } of waiters) {
      for (let batch = checks ? Math.max(1, first - 1) : first; batch < first + count; batch++) {
        keys.set(`${batch}:${runId}`, [runId, batch]);
      }
    }
    const rows = await this.store.getMany([...keys.values()]);
    const found = new Map(rows.map((row) => [`${row.batch}:${row.runId}`, row]));
    for (const waiter of waiters) {
      const { runId, first, count } = waiter;
      const batches = [];
      while (batches.length < count) {
        const row = found.get(`${first + batches.length}:${runId}`);
        if (!row) break;
        batches.push(row);
      }
      waiter.count = 1;
      if (batches.length > 0) {
        this.foundAt = Date.now();
        waiter.resolve(batches);
      } else if (checks && first > 1 && !found.has(`${first - 1}:${runId}`)) {
        waiter.reject(unknownRun(runId));
      }
    }
  }

  async fail(waiters, error) {
    if (error instanceof UnavailableError) {
      this.failingSince ??= Date.now();
      if (Date.now() - this.failingSince < OUTAGE_MS) return;
    } else if (waiters.length > 1) {
      for (const waiter of waiters) await this.serve([waiter]).catch(waiter.reject);
      return;
    }
    this.failingSince = undefined;
    for (const waiter of waiters) waiter.reject(error);
  }
}
