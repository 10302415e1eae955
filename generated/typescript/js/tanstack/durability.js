// Generated from the schemas by `runstore-gen generate`. Do not edit.
// @ts-nocheck
import { ConfigurationError, InvalidValueError, UnavailableError } from "../runtime/errors.js";
import { namesChunk, offsetOf, positionOf, resumptionOf } from "./offsets.js";
import { pollerOf, unknownRun } from "./poller.js";
import { shipped } from "./project.js";

const MOST_BATCHES = 64;
const TRIES = 1000;

export function durability(
  stores,
  source,
  { firstChunkDeadlineMs } = {},
) {
  if (firstChunkDeadlineMs !== undefined && !(firstChunkDeadlineMs >= 0)) {
    throw new ConfigurationError("firstChunkDeadlineMs must be a number, 0 or more.");
  }
  const { runs, streams } = shipped(stores);
  const { runId, offset: resumeOffset } = resumptionOf(source);
  const poller = pollerOf(streams);
  let lastWrite = Promise.resolve();

  function add(text, close) {
    const written = lastWrite.then(async () => {
      for (let tries = 0; tries < TRIES; tries++) {
        const batch = await streams.tryAppend(runId, text, { close });
        if (batch === null) continue;
        poller.wake();
        return batch;
      }
      throw new UnavailableError(`Other writers keep getting to the log of "${runId}" first.`);
    });
    lastWrite = written.catch(() => {});
    return written;
  }

  function entries({ batch, chunks }) {
    const parsed = JSON.parse(chunks);
    return parsed.map((chunk, index) => ({ offset: offsetOf(runId, batch, index), chunk }));
  }

  async function firstBatches(signal) {
    const deadline = firstChunkDeadlineMs ?? 100;
    for (let ms = deadline; !signal?.aborted; ms = Math.min(ms * 4, 5_000)) {
      const round = new AbortController();
      const end = () => round.abort();
      const timer = setTimeout(end, Math.min(ms, 2 ** 31 - 1));
      signal?.addEventListener("abort", end);
      try {
        const batches = await poller.wait(runId, 1, 1, round.signal);
        if (batches.length > 0 || signal?.aborted) return batches;
      } finally {
        clearTimeout(timer);
        signal?.removeEventListener("abort", end);
      }
      const run = firstChunkDeadlineMs === undefined ? await runs.get(runId) : null;
      if (run?.status === "running") continue;
      const batches = await streams.listBatches(runId, 1, { limit: 1 });
      if (batches.length > 0) return batches;
      const fault = `Stream run produced no data within ${deadline}ms`;
      throw new InvalidValueError(`${fault}: ${JSON.stringify(runId)}`);
    }
    return [];
  }

  async function* read(offset, signal) {
    const last = await streams.lastBatch(runId);
    const after = namesChunk(offset)
      ? positionOf(offset)
      : { runId, batch: offset === "now" ? (last ?? 0) + 1 : 0, index: -1 };
    if (after.runId !== runId) {
      const [theirs, ours] = [JSON.stringify(after.runId), JSON.stringify(runId)];
      throw new InvalidValueError(`Stream offset belongs to run ${theirs}, not ${ours}`);
    }
    if (last === null && namesChunk(offset)) throw unknownRun(runId);

    let stored = last ?? 0;
    let next = Math.max(1, Math.min(after.batch, stored));
    let count = 1;
    for (;;) {
      const batches =
        next <= stored
          ? await streams.listBatches(runId, next, { limit: MOST_BATCHES })
          : await (next === 1 ? firstBatches(signal) : poller.wait(runId, next, count, signal));
      for (const row of batches) {
        if (row.batch < after.batch) continue;
        yield* entries(row).slice(row.batch === after.batch ? after.index + 1 : 0);
      }
      const tail = batches[batches.length - 1];
      if (!tail) {
        if (signal?.aborted) return;
        throw unknownRun(runId);
      }
      next = tail.batch + 1;
      count = Math.min(batches.length * 2, MOST_BATCHES);
      if (tail.closed) {
        stored = (await streams.lastBatch(runId)) ?? 0;
        if (stored < next) return;
      }
    }
  }

  return {
    resumeFrom: () => resumeOffset,
    async append(chunks) {
      const { length } = chunks;
      const batch = length > 0 ? await add(encoded(chunks), false) : 0;
      return Array.from({ length }, (_, index) => offsetOf(runId, batch, index));
    },
    read,
    async close() {
      await add("[]", true);
    },
    async snapshot() {
      return (await streams.listBatches(runId, 1)).flatMap(entries);
    },
  };
}

function encoded(chunks) {
  try {
    for (const chunk of chunks) {
      const type = (chunk)?.type;
      if (typeof type !== "string") throw new Error("it needs a type that is a string");
    }
    return JSON.stringify(chunks);
  } catch (cause) {
    throw new InvalidValueError(`The chunk cannot be stored: ${(cause).message}.`);
  }
}
