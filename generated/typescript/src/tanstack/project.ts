// Generated from the schemas by `runstore-gen generate`. Do not edit.
import type { Stores } from "../store.js";

/** TanStack AI's stores, under the names that it has for them. */
export function shipped(stores: Stores) {
  return {
    runs: stores.runs,
    messages: stores.messages,
    activities: stores.activities,
    interrupts: stores.interrupts,
    metadata: stores.metadata,
    generationRuns: stores.generationRuns,
    artifacts: stores.artifacts,
    streams: stores.streams,
    locks: stores.locks,
  };
}

/** What `deleteThread` calls: a store, and a method that takes a thread's id. */
type Step = readonly [store: keyof ReturnType<typeof shipped>, method: `_${string}`];

export const FINDS: readonly Step[] = [
  ["runs", "_find_1"],
  ["runs", "_find_2"],
];

export const WRITES: readonly Step[] = [
  ["runs", "_write_1"],
  ["interrupts", "_write_2"],
  ["artifacts", "_write_3"],
  ["artifacts", "_write_4"],
  ["streams", "_write_5"],
  ["runs", "_write_6"],
  ["messages", "_write_7"],
  ["activities", "_write_8"],
  ["interrupts", "_write_9"],
  ["generationRuns", "_write_10"],
  ["artifacts", "_write_11"],
];
