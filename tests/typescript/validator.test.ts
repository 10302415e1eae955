// What only JavaScript values can show. Verdicts on JSON are compared with jsonschema's elsewhere.
import assert from "node:assert/strict";
import { test } from "node:test";
import type { StandardSchemaV1 } from "@standard-schema/spec";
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
  const loop: { self?: unknown } = {};
  loop.self = loop;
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

test("it is a Standard Schema", async () => {
  const schema: StandardSchemaV1<runstore.RunRecord> = runRecordSchema;
  assert.deepEqual(await schema["~standard"].validate(run), { value: run });
  const { issues } = await schema["~standard"].validate({ ...run, artifacts: [{ artifactId: 1 }] });
  assert.deepEqual(issues?.[0]?.path, ["artifacts", 0, "artifactId"]);
});
