import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  chat,
  memoryStream,
  resumeServerSentEventsResponse,
  type StreamChunk,
  type StreamDurability,
  toServerSentEventsResponse,
} from "@tanstack/ai";
import { deleteThread, durability } from "../../generated/typescript/src/tanstack/index.js";
import { collect, end, isD1, openAgain, sleep, stores } from "./open.js";
import { answering } from "./transcripts.js";

after(end);
const otherHost = await openAgain();
const chunk = (value: unknown) => ({ type: "CUSTOM", name: "n", value }) as StreamChunk;
const values = (entries: { chunk: any }[]) => entries.map((entry) => entry.chunk.value);
const patient = { firstChunkDeadlineMs: 60_000 };

/** What a seeded series of calls gives, with each offset replaced by its chunk's number. */
async function trace(log: StreamDurability, seed: number) {
  const random = (below: number) => (seed = (seed * 48271) % 2147483647) % below;
  const offsets: string[] = [];
  const plain = (entries: { offset: string; chunk: StreamChunk }[]) =>
    entries.map((entry) => [offsets.indexOf(entry.offset), entry.chunk]);
  const results: unknown[] = [];
  let isClosed = false;
  for (let step = 0; step < 25; step++) {
    const choice = random(12);
    if (choice < 5) {
      const chunks = Array.from({ length: random(4) }, (_, n) => chunk([step, n, "\ud83d\0é"]));
      offsets.push(...(await log.append(chunks)));
      results.push(new Set(offsets).size);
    } else if (choice === 5) {
      await log.close();
      isClosed = true;
    } else if (choice === 6) {
      results.push(plain(await log.snapshot()));
    } else {
      const from = ["-1", "now", ...offsets][random(offsets.length + 2)] as string;
      // On an open log, an aborted signal ends the read once it has caught up.
      const signal = isClosed ? undefined : AbortSignal.abort();
      results.push(plain(await collect(log.read(from, signal))));
    }
  }
  return results;
}

test("random calls give what memoryStream gives", async () => {
  for (let seed = 1; seed <= (isD1 ? 3 : 25); seed++) {
    const source = { runId: `run: é/${seed}` };
    const expected = await trace(memoryStream(source), seed * 7919);
    assert.deepEqual(await trace(durability(stores, source), seed * 7919), expected);
  }
});

test("requests and mistakes are treated as memoryStream treats them", async () => {
  type Make = (source: Request | { runId: string; offset?: string }) => StreamDurability;
  async function outcomes(make: Make) {
    const [offset = ""] = await make({ runId: "asked" }).append([chunk(1), chunk(2)]);
    await make({ runId: "asked" }).close();
    await make({ runId: "other" }).append([chunk(3)]);
    const get = (query: string, headers = {}) => new Request(`http://app/?${query}`, { headers });
    const results = [];
    for (const source of [
      get("runId=asked&offset=-1"),
      get("runId=other&offset=now", { "X-Run-Id": "asked" }),
      get("runId=other&offset=-1", { "Last-Event-ID": offset }),
      get(`offset=${encodeURIComponent(offset)}`),
      get("runId=asked"),
      get("offset=-1"),
      get("runId=&offset=-1"),
      get("runId=a%0Ab"),
      get("runId=asked&offset=3"),
      get("runId=asked&offset="),
      get("", { "Last-Event-ID": offset.replace("asked", "%") }),
      get("", { "Last-Event-ID": offset.replace("asked", "unknown") }),
      { runId: "other", offset },
      { runId: "never", offset: "-1" },
      { runId: "" },
    ]) {
      let stage = "made";
      try {
        const log = make(source);
        const from = log.resumeFrom();
        stage = "read";
        results.push(from === null ? null : values(await collect(log.read(from))));
      } catch {
        results.push(`throws when ${stage}`);
      }
    }
    return results;
  }
  assert.deepEqual(await outcomes((s) => durability(stores, s)), await outcomes(memoryStream));
});

test("another host resumes a real response from any of its events", async () => {
  const text = "Hi 😀, in two chunks";
  const request = new Request("http://app/", { headers: { "X-Run-Id": "sse" } });
  const stream = chat({ adapter: answering({ text }), messages: [], threadId: "t" });
  const response = toServerSentEventsResponse(stream, {
    durability: { adapter: durability(stores, request), batch: 3 },
  });
  const events = (await response.text()).split(/(?<=\n\n)/);
  const deltas = events.map((event) => JSON.parse(event.split("data: ")[1] ?? "").delta ?? "");
  assert.equal(deltas.join(""), text);
  assert.ok(deltas.some((delta) => /[\ud800-\udbff]$/.test(delta)));
  for (const [index, event] of events.entries()) {
    const headers = { "Last-Event-ID": /^id: (.*)/.exec(event)?.[1] ?? "" };
    const adapter = durability(otherHost, new Request("http://app/", { headers }));
    const rest = await resumeServerSentEventsResponse({ adapter }).text();
    assert.equal(rest, events.slice(index + 1).join(""));
  }
});

test("live readers see each chunk of racing writers once, in the log's order", async () => {
  const source = { runId: "raced" };
  const readers = [collect(durability(otherHost, source, patient).read("-1"))];
  const rounds = isD1 ? 4 : 40;
  await Promise.all(
    [0, 1, 2].map(async (writer) => {
      for (let n = 0; n < rounds; n++) {
        const pair = [chunk([writer, n, 0]), chunk([writer, n, 1])];
        const [offset = ""] = await durability(stores, source).append(pair);
        if (n % 10 === writer) readers.push(collect(durability(otherHost, source).read(offset)));
      }
    }),
  );
  await durability(stores, source).close();
  const all = await durability(stores, source).snapshot();
  assert.equal(new Set(values(all).map(String)).size, rounds * 6);
  const [first, ...resumed] = await Promise.all(readers);
  assert.deepEqual(first, all);
  for (const seen of resumed) {
    assert.equal(values(seen)[0][2], 1);
    assert.deepEqual(seen, all.slice(-seen.length));
  }
});

test("a reader waits for a run that is queued, unless it is given a deadline", async () => {
  await stores.runs.createOrResume({ runId: "queued", threadId: "q", startedAt: 1 });
  const log = durability(otherHost, { runId: "queued" });
  const reading = collect(log.read("-1"));
  const hasty = durability(stores, { runId: "queued" }, { firstChunkDeadlineMs: 300 });
  await assert.rejects(collect(hasty.read("-1")), /no data within 300ms/);
  await Promise.all([log.append([chunk(1)]), log.append([chunk(2)]), log.close()]);
  assert.deepEqual(values(await reading), [1, 2]);
});

test("a waiting reader ends on abort, and fails if its log is deleted", async () => {
  await stores.runs.createOrResume({ runId: "doomed", threadId: "d", startedAt: 1 });
  const log = durability(stores, { runId: "doomed" });
  await log.append([chunk(1)]);
  assert.deepEqual(values(await collect(log.read("-1", AbortSignal.timeout(50)))), [1]);
  const reader = log.read("-1")[Symbol.asyncIterator]();
  await reader.next();
  await deleteThread(otherHost, "d");
  await assert.rejects(reader.next(), /Unknown or expired/);
});

test("a chunk that cannot be stored appends nothing", async () => {
  const log = durability(stores, { runId: "bad" });
  for (const bad of [chunk(1n), {}, undefined]) {
    await assert.rejects(log.append([chunk(1), bad]), { name: "InvalidValueError" });
  }
  assert.deepEqual(await log.snapshot(), []);
});

if (!isD1) {
  test("500 waiting readers share one poll", async (context) => {
    const runIds = Array.from({ length: 50 }, (_, n) => `shared-${n}`);
    for (const runId of runIds) await durability(stores, { runId }).append([chunk(0)]);
    const readers = Array.from({ length: 500 }, (_, n) =>
      durability(otherHost, { runId: `shared-${n % 50}` }).read("-1")[Symbol.asyncIterator](),
    );
    await Promise.all(readers.map((reader) => reader.next()));
    const queries = (["getMany", "listBatches", "lastBatch"] as const).map(
      (name) => context.mock.method(otherHost.streams, name).mock,
    );
    const started = Date.now();
    const waiting = Promise.all(readers.map((reader) => reader.next()));
    await sleep(200);
    for (const runId of runIds) await durability(stores, { runId }).append([chunk(runId)]);
    const seen = (await waiting).map(({ value }) => value.chunk.value);
    assert.deepEqual(seen, readers.map((_, n) => `shared-${n % 50}`));
    const [polls = 0, ...others] = queries.map((query) => query.callCount());
    assert.deepEqual(others, [0, 0]);
    assert.ok(polls > 0 && polls <= 2 + (Date.now() - started) / 5, `${polls} polls`);
  });
}
