// Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
import type { Stores } from "../store.js";

/** TanStack AI's stores, under the names that it has for them. */
export function shipped(stores: Stores) {
  return {
    runs: stores.runs,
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
  ["runs", "_write_6"],
];
