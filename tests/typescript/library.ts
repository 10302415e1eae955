// The stores of a test process, on the library and the location that its arguments name.
import { after } from "node:test";
import { type StoreOptions, Stores } from "../../generated/typescript/src/index.js";
import { libraries } from "./libraries.js";

export const [location = "", library = ""] = process.argv.slice(2);
export const connection = await libraries[library]!(location);
export const isPostgresql = /^p/.test(library);
export const hasTransactions = library !== "d1" && library !== "driver";
export const isPool = ["pg", "postgres.js", "postgres.js-driver"].includes(library);

after(() => connection.end() as Promise<void>);

export const run = (runId: string, startedAt = 1) => ({ runId, threadId: "t", startedAt });
export const ids = (runs: { runId: string }[]) => runs.map(({ runId }) => runId);

/** The stores, with no rows in the tables that the tests use. */
export async function fresh(options: Omit<StoreOptions, "table"> = {}): Promise<Stores> {
  const stores = await Stores.open(connection.database, options);
  for (const table of ["runs", "threads", "metadata", "interrupts", "streams"]) {
    await connection.sql(`DELETE FROM chat_${table}`);
  }
  return stores;
}

/** A promise that the test settles. */
export function signal(): { promise: Promise<void>; resolve(): void } {
  let resolve!: () => void;
  return { promise: new Promise<void>((given) => (resolve = given)), resolve };
}
