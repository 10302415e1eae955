// A Node process for Python's tests. Each line in is a call, and each line out its outcome.
import { createInterface } from "node:readline";
import { durability, persistence } from "../../generated/typescript/src/tanstack/index.js";
import { collect, end, stores } from "./open.js";

const given = persistence(stores).stores;
const log = (runId: string) => durability(stores, { runId }, { firstChunkDeadlineMs: 60_000 });
const calls: Record<string, (...args: any[]) => Promise<unknown>> = {
  ...given.messages,
  ...given.metadata,
  commitBatch: given.interrupts.commitBatch,
  append: (runId, chunks) => log(runId).append(chunks),
  read: (runId, offset) => collect(log(runId).read(offset)),
  close: (runId) => log(runId).close(),
  async saveTranscripts() {
    const all = await (await import("./transcripts.js")).transcripts();
    for (const [number, each] of all.entries()) await given.messages.saveThread(`${number}`, each);
    return all;
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const [name, ...args] = JSON.parse(line);
  const outcome = await calls[name]?.(...args).then(
    (value) => ({ value: value ?? null }),
    (error) => ({ error: `${error}` }),
  );
  console.log(JSON.stringify(outcome));
}
await end();
