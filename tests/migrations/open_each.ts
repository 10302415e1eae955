// Opens stores, and prints the name and the message of what each `open` threw.
import { readFileSync } from "node:fs";
import Database from "better-sqlite3";
import pg from "pg";

const cases: { module: string; store: string; url: string; options: object }[] = JSON.parse(
  readFileSync(0, "utf8"),
);
const outcomes = [];
for (const { module, store, url, options } of cases) {
  const pool = url.startsWith("postgres") ? new pg.Pool({ connectionString: url }) : null;
  try {
    await (await import(module))[store].open(pool ?? new Database(url), options);
    outcomes.push("");
  } catch (error) {
    outcomes.push(String(error));
  }
  await pool?.end();
}
console.log(JSON.stringify(outcomes));
