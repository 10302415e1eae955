// Says that it is ready. Then, for each line of input, opens that database and writes to it.
import { createInterface } from "node:readline";
import { RunStore } from "../../generated/typescript/src/index.js";
import { connect } from "./open.js";

console.log("ready");
for await (const url of createInterface({ input: process.stdin })) {
  const database = connect(url);
  const runs = await RunStore.open(database);
  const run = await runs.createOrResume({ runId: "r", threadId: "t", startedAt: process.pid });
  await ("end" in database ? database.end() : database.close());
  console.log(run.startedAt);
}
