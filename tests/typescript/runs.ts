// What store.test.ts and opening.test.ts share.
import { RunStore, type StoreOptions } from "../../generated/typescript/src/index.js";
import { connect, raw } from "./open.js";

export const database = connect();
export const input = { runId: "r", threadId: "t", startedAt: 1 };
export const created = { ...input, status: "running" };
let tables = 0;

/** A store on a table of its own, with one run in it. */
export async function fresh(options: StoreOptions = {}) {
  const table = `runs_${tables++}`;
  const runs = await RunStore.open(database, { table, ...options });
  await runs.createOrResume(input);
  const sql = (text: string) => raw(database, text.replaceAll("$table", table));
  return { runs, table, sql };
}
