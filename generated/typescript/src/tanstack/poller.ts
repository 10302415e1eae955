// Generated from the schemas by `runstore-gen generate`. Do not edit.
// One query asks for the next batch of every log that has a waiting reader.
import { hasTransactions } from "../runtime/batch.js";
import { InvalidValueError, UnavailableError } from "../runtime/errors.js";
import type { StreamStore } from "../store.js";
import type { StreamBatch } from "../types.js";

/** The pause between polls just after a chunk came, and once all logs have been quiet. */
const [BUSY_MS, QUIET_MS, QUIET_AFTER_MS] = [8, 25, 2_000];
/** D1 charges for each query, and limits how many a request may make. */
const D1_MS = 250;
const DELETED_CHECK_MS = 1_000;
const OUTAGE_MS = 30_000;

interface Waiter {
  readonly runId: string;
  readonly first: number;
  /** How many batches to ask for. It is more than one for a reader that may be behind. */
  count: number;
  readonly resolve: (batches: StreamBatch[]) => void;
  readonly reject: (error: unknown) => void;
}

const pollers = new WeakMap<StreamStore, Poller>();

export function pollerOf(store: StreamStore): Poller {
  // A Worker's timers end with its request, so one request cannot poll for another.
  if (!hasTransactions(store)) return new Poller(store, D1_MS);
  const poller = pollers.get(store) ?? new Poller(store, 0);
  pollers.set(store, poller);
  return poller;
}

export function unknownRun(runId: string): InvalidValueError {
  return new InvalidValueError(`Unknown or expired stream run: ${JSON.stringify(runId)}`);
}

export class Poller {
  private readonly store: StreamStore;
  private readonly leastPauseMs: number;
  private readonly waiters = new Set<Waiter>();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isPolling = false;
  private isWanted = false;
  private foundAt = 0;
  private checkedAt = 0;
  private failingSince: number | undefined;

  constructor(store: StreamStore, leastPauseMs: number) {
    this.store = store;
    this.leastPauseMs = leastPauseMs;
  }

  /** Up to `count` batches from number `first`, once there is one. None if `signal` aborts. */
  wait(runId: string, first: number, count: number, signal?: AbortSignal): Promise<StreamBatch[]> {
    if (signal?.aborted) return Promise.resolve([]);
    return new Promise((resolve, reject) => {
      const leave = () => {
        this.waiters.delete(waiter);
        signal?.removeEventListener("abort", abort);
      };
      const waiter: Waiter = {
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

  /** Poll without the pause. */
  wake(): void {
    if (this.isWanted || this.waiters.size === 0) return;
    this.isWanted = true;
    if (!this.isPolling) this.schedule(0);
  }

  private schedule(pauseMs: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.poll(), pauseMs);
  }

  private async poll(): Promise<void> {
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

  private async serve(waiters: readonly Waiter[]): Promise<void> {
    // Now and then ask for the batch before too: if that is gone, the log was deleted.
    const checks = Date.now() - this.checkedAt >= DELETED_CHECK_MS;
    if (checks) this.checkedAt = Date.now();
    const keys = new Map<string, [string, number]>();
    for (const { runId, first, count } of waiters) {
      for (let batch = checks ? Math.max(1, first - 1) : first; batch < first + count; batch++) {
        keys.set(`${batch}:${runId}`, [runId, batch]);
      }
    }
    const rows = await this.store.getMany([...keys.values()]);
    const found = new Map(rows.map((row) => [`${row.batch}:${row.runId}`, row]));
    for (const waiter of waiters) {
      const { runId, first, count } = waiter;
      const batches: StreamBatch[] = [];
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

  private async fail(waiters: readonly Waiter[], error: unknown): Promise<void> {
    if (error instanceof UnavailableError) {
      this.failingSince ??= Date.now();
      if (Date.now() - this.failingSince < OUTAGE_MS) return;
    } else if (waiters.length > 1) {
      // One log's unreadable row must not fail the readers of the others.
      for (const waiter of waiters) await this.serve([waiter]).catch(waiter.reject);
      return;
    }
    this.failingSince = undefined;
    for (const waiter of waiters) waiter.reject(error);
  }
}
