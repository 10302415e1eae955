/** Prints how many milliseconds old each chunk of a run is when it arrives. */
import { setTimeout as sleep } from "node:timers/promises";
import Database from "better-sqlite3";
import pg from "pg";
import { Stores } from "../generated/typescript/src/index.js";
import { durability } from "../generated/typescript/src/tanstack/index.js";

const [url = "", runId = "", others = "0"] = process.argv.slice(2);
const stores = await Stores.open(
  url.startsWith("postgres") ? new pg.Pool({ connectionString: url }) : new Database(url),
);

async function read(runId: string): Promise<void> {
  const log = durability(stores, { runId }, { firstChunkDeadlineMs: 600_000 });
  for await (const { chunk } of log.read("-1")) {
    if (chunk.name !== "sent") continue;
    console.log(performance.timeOrigin + performance.now() - chunk.value);
  }
}

for (let number = 0; number < Number(others); number++) void read(`idle${number}`);
const reading = read(runId);
await sleep(500);
console.log("ready");
await reading;
process.exit();
