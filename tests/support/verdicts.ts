// The Node side of `typescript_verdicts` in node.py.
import assert from "node:assert/strict";
import { json } from "node:stream/consumers";

type Job = { module: string; records: unknown[]; name: [string?] };

function verdict(
  exported: { [name: string]: any },
  [wanted]: Job["name"],
  record: unknown,
): object {
  const names = Object.keys(exported)
    .filter((each) => typeof exported[each] === "function" && each.startsWith("parse"))
    .map((each) => each.slice("parse".length));
  const name = wanted ?? (names.includes("RunRecord") ? "RunRecord" : names[0]!);
  const [guard, parser] = [exported[`is${name}`], exported[`parse${name}`]];
  const schema = exported[`${name[0]!.toLowerCase()}${name.slice(1)}Schema`];
  const standard = schema["~standard"].validate(record);
  assert.equal(guard(record), !standard.issues);
  if (!standard.issues) return { valid: true, value: parser(record) };
  assert.throws(() => parser(record), { issues: standard.issues });
  const [{ pointer, keyword, message }] = standard.issues;
  const issues = standard.issues.map((i: any) => [i.pointer, `${i.keyword}: ${i.message}`]);
  return { valid: false, path: pointer, keyword, message, issues };
}

const results = [];
for (const job of (await json(process.stdin)) as Job[]) {
  const exported = await import(job.module);
  results.push(
    job.records.map((record) => {
      try {
        return verdict(exported, job.name, record);
      } catch (error) {
        return { valid: null, message: String(error) };
      }
    }),
  );
}
process.stdout.write(JSON.stringify(results));
