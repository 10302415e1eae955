// Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
import type { Contract } from "./contract.js";
import type { Driver } from "./driver.js";
import { ConfigurationError, type InvalidRowError, TableError } from "./errors.js";
import { isObject } from "./json.js";
import { Operations } from "./operations.js";
import { type PgClient, PostgresqlDriver } from "./postgresql.js";
import type { Dialect, StoreSpec } from "./spec.js";
import { type SqliteDatabase, SqliteDriver } from "./sqlite.js";
import { Statements } from "./statements.js";

declare const console: { error(message: string): void };

export type Database = PgClient | SqliteDatabase | Driver;

export interface StoreOptions {
  /** Another name for the table: letters, digits and `_`. */
  readonly table?: string | undefined;
  /** Told of each invalid row that a query skips. The default writes to `console.error`. */
  readonly onInvalidRow?: ((error: InvalidRowError) => void) | undefined;
}

const LIST_COLUMNS: { [dialect in Dialect]: string } = {
  sqlite: "SELECT name FROM pragma_table_info(?)",
  postgresql:
    "SELECT attname::text FROM pg_attribute WHERE attnum > 0 AND NOT attisdropped " +
    "AND attrelid = to_regclass(quote_ident($1::text))",
};

export async function open<T>(
  spec: StoreSpec,
  contract: Contract<T>,
  database: Database,
  options: StoreOptions = {},
): Promise<Operations<T>> {
  const { table = spec.table, onInvalidRow, ...others } = options;
  for (const name of Object.keys(others)) {
    throw new ConfigurationError(`A store has no option "${name}", only table and onInvalidRow.`);
  }
  const driver = driverFor(database);
  // Casting JSON to text costs PostgreSQL several percent of a read.
  const columns =
    driver instanceof PostgresqlDriver ? spec.bareColumns : spec.sql[driver.dialect].columns;
  const statements = new Statements(spec, driver.dialect, table, columns);
  if (driver instanceof SqliteDriver) await driver.makeDurable();
  await prepareTable(driver, statements);
  const log = (error: Error) => console.error(`Skipped a row of ${table}. ${error.message}`);
  return new Operations(spec, contract, driver, statements, onInvalidRow ?? log);
}

function driverFor(database: unknown): Driver {
  const has = (method: string) => isObject(database) && typeof database[method] === "function";
  if (has("rows") && has("changes") && has("script")) return database as Driver;
  if (has("prepare") && has("pragma")) return new SqliteDriver(database as SqliteDatabase);
  if (has("query")) return new PostgresqlDriver(database as PgClient);
  throw new ConfigurationError(
    "A store opens on a `pg` Pool, a better-sqlite3 Database or a Driver, not on a path or " +
      "a URL. With Drizzle, pass `db.$client`.",
  );
}

/** Create the table if it is absent. One that exists is checked, never altered. */
async function prepareTable(driver: Driver, statements: Statements): Promise<void> {
  const { table, templates } = statements;
  const listColumns = () => driver.rows(LIST_COLUMNS[driver.dialect], [table]);
  let rows = await listColumns();
  if (rows.length === 0) {
    await driver.script(statements.of(templates.createTable));
    rows = await listColumns();
  }
  const folded = (name: string) => (driver.dialect === "sqlite" ? name.toLowerCase() : name);
  const present = new Set(rows.map(([name]) => folded(String(name))));
  const missing = Object.entries(templates.addColumns).filter(
    ([name]) => !present.has(folded(name)),
  );
  if (missing.length === 0) return;
  throw new TableError(
    `The table ${table} lacks the columns ${missing.map(([name]) => name).join(", ")}. ` +
      "Apply the migrations, which also keep the data of renamed fields, or add them with " +
      `your own tool:${missing.map(([, sql]) => `\n  ALTER TABLE "${table}" ADD COLUMN ${sql};`).join("")}`,
  );
}
