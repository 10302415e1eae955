// The Node side of `typescript_verdicts` in node.py.
import assert from "node:assert/strict";
import { json } from "node:stream/consumers";

function verdict(exported: { [name: string]: any }, record: unknown): object {
  const named = (pattern: RegExp) => exported[Object.keys(exported).find((n) => pattern.test(n))!];
  const parser = Object.keys(exported).find(
    (n) => typeof exported[n] === "function" && /^parse/.test(n),
  )!;
  const guard = exported[parser.replace("parse", "is")];
  const standard = named(/^(?!(is|parse)\p{Lu})\p{Ll}.*Schema$/u)["~standard"].validate(record);
  assert.equal(guard(record), !standard.issues);
  if (!standard.issues) return { valid: true, value: exported[parser](record) };
  assert.throws(() => exported[parser](record), { issues: standard.issues });
  const [{ pointer, keyword, message }] = standard.issues;
  const issues = standard.issues.map((i: any) => [i.pointer, `${i.keyword}: ${i.message}`]);
  return { valid: false, path: pointer, keyword, message, issues };
}

const results = [];
for (const job of (await json(process.stdin)) as { module: string; records: unknown[] }[]) {
  const exported = await import(job.module);
  results.push(
    job.records.map((record) => {
      try {
        return verdict(exported, record);
      } catch (error) {
        return { valid: null, message: String(error) };
      }
    }),
  );
}
process.stdout.write(JSON.stringify(results));
