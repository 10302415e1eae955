// Generated from the schemas by `runstore-gen generate`. Do not edit.
import { custom } from "./custom.js";
import { type Backend, type Catalog, command, type Library, query } from "./driver.js";
import { ConfigurationError, type InvalidRowError } from "./errors.js";
import { executorFor } from "./executor.js";
import { isObject, own } from "./json.js";
import { Session } from "./session.js";
import type { StoreSpec } from "./spec.js";
import { start } from "./steps.js";

export type { Driver } from "./driver.js";

declare const console: { error(message: string): void };

export interface StoreOptions<Table = string> {
  /** Another name for the table: letters, digits and `_`. On `Stores`, one for each store. */
  readonly table?: Table | undefined;
  /** The PostgreSQL schema of the tables. By default they are found on the `search_path`. */
  readonly schema?: string | undefined;
  /** Whether to create absent tables, as it does by default. If not, one is a `TableError`. */
  readonly create?: boolean | undefined;
  /** SECONDS that a call may take in all, including its wait for a connection. The default is 10. */
  readonly timeout?: number | undefined;
  /** Told of each invalid row that a query skips. The default writes to `console.error`. */
  readonly onInvalidRow?: ((error: InvalidRowError) => void) | undefined;
}

type Names = { [declared: string]: string };

/** What is generated for the whole project. */
export interface Project {
  /** Those of each dialect. */
  readonly libraries: readonly (readonly Library[])[];
  prepareTables(
    catalog: Catalog,
    names: Names,
    options: { schema: string | undefined; create: boolean },
  ): Promise<void>;
}

// Timers hold 31 bits of milliseconds.
const MAX_TIMEOUT = 2_000_000;

export async function open(
  project: Project,
  stores: readonly StoreSpec[],
  database: object,
  options: StoreOptions<string | object> = {},
): Promise<Session> {
  const { table, schema, create = true, timeout = 10, onInvalidRow, ...others } = options;
  for (const name of Object.keys(others)) {
    const known = "table, schema, create, timeout and onInvalidRow";
    throw new ConfigurationError(`A store has no option "${name}", only ${known}.`);
  }
  if (typeof timeout !== "number" || !(timeout > 0 && timeout <= MAX_TIMEOUT)) {
    throw new ConfigurationError(
      "timeout must be a number of seconds, above 0 and up to 2,000,000.",
    );
  }
  if (typeof create !== "boolean") throw new ConfigurationError("create must be true or false.");
  const backend = backendFor(project.libraries.flat(), database);
  if (schema !== undefined && backend.dialect === "sqlite") {
    throw new ConfigurationError("schema is for PostgreSQL. SQLite has none.");
  }
  const prefix = schema === undefined ? "" : `"${checkedSchema(schema)}".`;
  const names = tableNames(stores, table);
  const executor = executorFor(database, backend, timeout).current();
  const deadline = executor.deadline();
  if (backend.setUp) await start(backend.setUp((statement) => executor.run(statement, deadline)));
  const catalog: Catalog = {
    dialect: backend.dialect,
    rows: async (sql, values) => (await start(executor.run(query(sql, values), deadline))).rows,
    async script(statements) {
      await start(executor.batch([{ statements: statements.map(command) }], deadline));
    },
  };
  await project.prepareTables(catalog, names, { schema, create });
  const opened = {
    backend,
    tables: new Map(Object.entries(names).map(([each, name]) => [each, `${prefix}"${name}"`])),
    onInvalidRow: onInvalidRow ? (error: InvalidRowError) => onInvalidRow(error) : logSkipped,
    methods: new Map(),
    isClosed: false,
  };
  return new Session(opened, executor);
}

function logSkipped(error: InvalidRowError, table: string): void {
  console.error(`Skipped a row of ${table}. ${error.message}`);
}

function backendFor(libraries: readonly Library[], database: unknown): Backend {
  const has = (member: string) => Object(database)[member] !== undefined;
  const library = [custom, ...libraries].find(({ members }) => members.every(has));
  const backend = library?.adapt(database as never);
  if (backend && libraries.some(({ dialect }) => dialect === backend.dialect)) return backend;
  const dialects = [...new Set(libraries.map(({ dialect }) => dialect))].join(" or ");
  throw new ConfigurationError(
    `A store opens on ${libraries.map(({ name }) => name).join(", ")}, or a Driver for ${dialects}. ` +
      (has("select") ? "With Drizzle, pass `db.$client`." : "It takes no path, URL or promise."),
  );
}

/** The real name of each table that the stores use. */
function tableNames(stores: readonly StoreSpec[], table: unknown = {}): Names {
  const attributes = stores.map(({ attribute }) => attribute);
  if (!isObject(table) && stores.length > 1) {
    throw new ConfigurationError(`table must name each store, as in { ${attributes[0]}: "name" }.`);
  }
  const given = isObject(table) ? table : { [attributes[0]!]: table };
  for (const name of Object.keys(given).filter((each) => !attributes.includes(each))) {
    throw new ConfigurationError(
      `table names "${name}", which is none of ${attributes.join(", ")}.`,
    );
  }
  const names: Names = Object.fromEntries(
    stores.flatMap(({ tables }) => tables.map((t) => [t, t])),
  );
  for (const { attribute, tables } of stores) {
    const name = own(given, attribute);
    if (name !== undefined) names[tables[0]] = checkedTable(name);
  }
  const folded = Object.values(names).map((name) => name.toLowerCase());
  const twice = folded.find((name, index) => folded.indexOf(name) !== index);
  if (twice) throw new ConfigurationError(`Two stores cannot share the table ${twice}.`);
  return names;
}

// PostgreSQL cuts a name short after 63 bytes, so two could become one.
function checkedTable(name: unknown): string {
  if (typeof name === "string" && /^[A-Za-z_]\w{0,62}$/.test(name)) return name;
  const message = `${JSON.stringify(name)} cannot name a table. Use up to 63 letters, digits and _.`;
  throw new ConfigurationError(message);
}

function checkedSchema(name: unknown): string {
  if (typeof name === "string" && /^[\w-]{1,63}$/.test(name)) return name;
  const message = `${JSON.stringify(name)} cannot name a schema. Use up to 63 letters, digits, _ and -.`;
  throw new ConfigurationError(message);
}
