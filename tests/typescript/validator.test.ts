// What only JavaScript values can show. Verdicts on JSON are compared with jsonschema's elsewhere.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import type { StandardSchemaV1 } from "@standard-schema/spec";
import { buildSync } from "esbuild";
import * as runstore from "../../generated/typescript/src/index.js";

const { isRunRecord, parseRunRecord, runRecordSchema } = runstore;
const run = { runId: "r", threadId: "t", status: "running", startedAt: 1 };

test("a value is judged in its JSON form", () => {
  const given = {
    ...run,
    name: new Date(0),
    error: undefined,
    result: [undefined, -0, Object("s")],
  };
  assert.deepEqual(parseRunRecord(given), JSON.parse(JSON.stringify(given)));
  assert(isRunRecord({ toJSON: () => run }));
  assert(isRunRecord(Object.assign(Object.create(null), run)));
  assert(!isRunRecord(Object.create(run)));
  assert(!isRunRecord({ ...run, runId: undefined }));
});

test("a key named __proto__ is data", () => {
  const text = `${JSON.stringify(run).slice(0, -1)},"__proto__":{"name":1}}`;
  const parsed = parseRunRecord(JSON.parse(text));
  assert.equal(JSON.stringify(parsed), text);
  assert.equal(parsed.name, undefined);
});

test("a refusal names the failing path", () => {
  const loop: { self?: unknown; again?: unknown } = {};
  loop.self = loop.again = loop;
  const usage = { promptTokens: 1, completionTokens: 1, totalTokens: 2 };
  const refusals: [unknown, string][] = [
    [undefined, "The value is not a JSON value."],
    [[], "The value must be of type object."],
    [{ ...run, result: { a: [Infinity] } }, "/result/a/0 must be a finite number."],
    [{ ...run, unknownKey: Number.NaN }, "/unknownKey must be a finite number."],
    [{ ...run, startedAt: 1n }, "/startedAt is a bigint, which JSON cannot hold."],
    [{ ...run, loop }, "The value may nest 512 levels at most, and must not contain itself."],
    [{ ...run, artifacts: [{}] }, "/artifacts/0/artifactId is required."],
    [
      { ...run, usage: { ...usage, providerUsageDetails: { "a/b~": null } } },
      "/usage/providerUsageDetails/a~1b~0 must be of type object or array or string or number or boolean.",
    ],
  ];
  for (const [value, message] of refusals) {
    assert.throws(() => parseRunRecord(value), { name: "ContractError", message });
    assert(!isRunRecord(value));
  }
});

test("what is not plain data is judged by its form, at any level", () => {
  class Failure {
    private readonly text = "m";
    get message() {
      return this.text;
    }
  }
  const hidden = Object.defineProperty({ message: "m" }, "toJSON", { value: () => 5 });
  const inherited = Object.assign(Object.create({ message: "m" }), { other: 1 });
  for (const error of [new Failure(), new Error("m"), hidden, inherited, Object("m")]) {
    assert(!isRunRecord({ ...run, error }));
    assert.throws(() => parseRunRecord({ ...run, error }), { name: "ContractError" });
  }
  const cyclic: { [key: string]: unknown } = { toJSON: () => 1 };
  cyclic["self"] = cyclic;
  const given = { ...run, startedAt: -0, name: () => 1, [Symbol()]: 1, result: [cyclic, , {}] };
  assert(isRunRecord(given));
  assert.deepEqual(parseRunRecord(given), JSON.parse(JSON.stringify(given)));
});

test("the parser's copy shares nothing, and keeps the order of keys", () => {
  const given = { odd: [{}], result: { a: [] }, artifacts: [{ z: {}, artifactId: "a" }], ...run };
  const pairs: [any, any][] = [[given, parseRunRecord(given)]];
  for (const [original, copy] of pairs) {
    assert.notEqual(original, copy);
    assert.deepEqual(Object.keys(original), Object.keys(copy));
    for (const key in copy)
      if (typeof copy[key] === "object") pairs.push([original[key], copy[key]]);
  }
  assert.equal(pairs.length, 8);
});

test("faults of form and of type are reported together", () => {
  const { issues } = runRecordSchema["~standard"].validate({ ...run, startedAt: NaN, runId: 5 });
  assert.deepEqual(
    issues?.map(({ pointer }) => pointer),
    ["/startedAt", "/runId"],
  );
  const many = { ...run, artifacts: Array(200_000).fill({}) };
  assert.throws(() => parseRunRecord(many), /And 199995 more\.$/);
});

test("the guard and the parser bundle to 5 kB, with no other record's checks", () => {
  const resolveDir = fileURLToPath(new URL("../../generated/typescript/js", import.meta.url));
  const stdin = {
    contents: 'export { isRunRecord, parseRunRecord } from "./index.js"',
    resolveDir,
  };
  const build = buildSync({ stdin, bundle: true, minify: true, format: "esm", write: false });
  const { text } = build.outputFiles[0]!;
  assert(gzipSync(text).length <= 5000);
  assert.match(text, /promptTokens/);
  assert.doesNotMatch(text, /interruptId|SELECT|\bFunction\b|\beval\b/);
});

test("it is a Standard Schema", async () => {
  const schema: StandardSchemaV1<runstore.RunRecord> = runRecordSchema;
  assert.deepEqual(await schema["~standard"].validate(run), { value: run });
  const { issues } = await schema["~standard"].validate({ ...run, artifacts: [{ artifactId: 1 }] });
  assert.deepEqual(issues?.[0]?.path, ["artifacts", 0, "artifactId"]);
});
