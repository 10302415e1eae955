// The generated guard and parser beside zod. Prints a line of JSON for each case, times in seconds.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { z } from "zod";

const ROUNDS = 31;
const CALLS = 10_000;

const place = (path: string) => fileURLToPath(new URL(`../generated/${path}`, import.meta.url));
const [text, number, integer] = [z.string(), z.number(), z.int()];
const optional = (type: z.ZodType, ...keys: string[]) =>
  Object.fromEntries(keys.map((key) => [key, type.optional()]));
const media = ["audioTokens", "videoTokens", "imageTokens", "textTokens", "documentTokens"];

/** `z.object` drops unknown keys. `z.looseObject` keeps them, as the record must. */
function zodRecord(object: (shape: z.ZodRawShape) => z.ZodType): z.ZodType {
  const numbers = (...keys: string[]) => object(optional(number, ...keys)).optional();
  const cached = ["cachedTokens", "cacheWriteTokens", "cacheWrite1hTokens"];
  const tool = object({ toolCallId: text, name: text, replay: z.enum(["safe", "never"]) });
  return object({
    runId: text,
    threadId: text,
    status: z.enum(["running", "interrupted", "completed", "failed", "aborted"]),
    startedAt: integer,
    ...optional(text, "parentRunId", "subagentRunId", "name", "sandboxKey"),
    ...optional(text, "activity", "agent", "leaseOwner"),
    ...optional(integer, "finishedAt", "detachedSince", "driverEpoch", "leaseExpiresAt"),
    error: object({ message: text, code: text.optional() }).optional(),
    usage: object({
      promptTokens: number,
      completionTokens: number,
      totalTokens: number,
      promptTokensDetails: numbers(...cached, ...media),
      completionTokensDetails: numbers("reasoningTokens", ...media),
      billed: object({ quantity: number, unit: text }).optional(),
      providerUsageDetails: z.record(text, z.unknown()).optional(),
      cost: number.optional(),
      costDetails: numbers("upstreamCost", "upstreamInputCost", "upstreamOutputCost"),
    }).optional(),
    cancelRequested: z.boolean().optional(),
    kind: z.enum(["chat", "agent", "activity", "command", "compact"]).optional(),
    result: z.unknown().optional(),
    artifacts: z
      .array(object({ artifactId: text, ...optional(text, "name", "mimeType", "url") }))
      .optional(),
    principal: object({ id: text }).optional(),
    checkpoint: object({ at: integer, pendingTools: z.array(tool).optional() }).optional(),
  });
}

/** The best time of each, taking turns so that other load affects them alike. */
function race(values: unknown[], ...contenders: ((value: unknown) => unknown)[]): number[] {
  const best = contenders.map(() => Infinity);
  for (let round = 0; round < ROUNDS; round++) {
    contenders.forEach((contender, index) => {
      const start = performance.now();
      for (let call = 0; call < CALLS; call++) assert(contender(values[call % values.length]));
      best[index] = Math.min(best[index]!, (performance.now() - start) / 1000 / CALLS);
    });
  }
  return best;
}

const contents = 'export { isRunRecord, parseRunRecord } from "./index.js";';
const stdin = { contents, resolveDir: place("typescript/src") };
const build = buildSync({ stdin, bundle: true, minify: true, format: "esm", write: false });
const bundle = build.outputFiles[0]!.text;
console.log(JSON.stringify({ gzippedBytes: gzipSync(bundle).length }));

const ours = await import(`data:text/javascript,${encodeURIComponent(bundle)}`);
const { cases } = JSON.parse(readFileSync(place("fixtures/run_record/valid.json"), "utf8"));
const fixture = (id: string) => cases.find((each: { id: string }) => each.id === id).record;
const usage = { promptTokens: 1200, completionTokens: 300, totalTokens: 1500 };
const records = {
  least: [fixture("record/least")],
  typical: [{ ...fixture("record/least"), finishedAt: 1_700_000_000_000, kind: "chat", usage }],
  fullest: [fixture("record/fullest")],
  // Many layouts in turn, which leaves the engine none to specialise for.
  mixed: cases.map((each: { record: unknown }) => each.record),
  "fullest, after mixed": [fixture("record/fullest")],
};
const [dropping, keeping] = [zodRecord(z.object), zodRecord(z.looseObject)];
const contenders = [
  ours.isRunRecord,
  ours.parseRunRecord,
  (value: unknown) => dropping.parse(value),
  (value: unknown) => keeping.parse(value),
];
for (const [record, given] of Object.entries(records)) {
  const values: unknown[] = JSON.parse(JSON.stringify(given));
  for (const parse of contenders.slice(1)) assert.deepEqual(parse(values[0]), values[0]);
  const [guard, parser, zod, zodLoose] = race(values, ...contenders);
  console.log(JSON.stringify({ record, guard, parser, zod, zodLoose }));
}
