// Makes the calls given on standard input on generated stores, and prints their results.
import { json } from "node:stream/consumers";
import { connect } from "./open.js";

type Job = { module: string; table: string; calls: [method: string, ...unknown[]][] };

const database = connect();
const results = [];
for (const { module, table, calls } of (await json(process.stdin)) as Job[]) {
  const store = await (await import(module)).ThingStore.open(database, { table });
  const outcomes = [];
  for (const [method, ...values] of calls) {
    outcomes.push(await store[method](...values).catch((error: Error) => error.name));
  }
  results.push(outcomes);
}
console.log(JSON.stringify(results));
