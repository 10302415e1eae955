// Generated from the schemas by `runstore-gen generate`. Do not edit.
// @ts-nocheck
import { custom } from "./custom.js";
import { command, query } from "./driver.js";
import { ConfigurationError, } from "./errors.js";
import { executorFor } from "./executor.js";
import { isObject, own } from "./json.js";
import { Session } from "./session.js";
import { start } from "./steps.js";

const MAX_TIMEOUT = 2_000_000;

export async function open(
  project,
  stores,
  database,
  options = {},
) {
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
  const catalog = {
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
    onInvalidRow: onInvalidRow ? (error) => onInvalidRow(error) : logSkipped,
    methods: new Map(),
    isClosed: false,
  };
  return new Session(opened, executor);
}

function logSkipped(error, table) {
  console.error(`Skipped a row of ${table}. ${error.message}`);
}

function backendFor(libraries, database) {
  const has = (member) => Object(database)[member] !== undefined;
  const library = [custom, ...libraries].find(({ members }) => members.every(has));
  const backend = library?.adapt(database);
  if (backend && libraries.some(({ dialect }) => dialect === backend.dialect)) return backend;
  const dialects = [...new Set(libraries.map(({ dialect }) => dialect))].join(" or ");
  throw new ConfigurationError(
    `A store opens on ${libraries.map(({ name }) => name).join(", ")}, or a Driver for ${dialects}. ` +
      (has("select") ? "With Drizzle, pass `db.$client`." : "It takes no path, URL or promise."),
  );
}

function tableNames(stores, table = {}) {
  const attributes = stores.map(({ attribute }) => attribute);
  if (!isObject(table) && stores.length > 1) {
    throw new ConfigurationError(`table must name each store, as in { ${attributes[0]}: "name" }.`);
  }
  const given = isObject(table) ? table : { [attributes[0]]: table };
  for (const name of Object.keys(given).filter((each) => !attributes.includes(each))) {
    throw new ConfigurationError(
      `table names "${name}", which is none of ${attributes.join(", ")}.`,
    );
  }
  const names = Object.fromEntries(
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

function checkedTable(name) {
  if (typeof name === "string" && /^[A-Za-z_]\w{0,62}$/.test(name)) return name;
  const message = `${JSON.stringify(name)} cannot name a table. Use up to 63 letters, digits and _.`;
  throw new ConfigurationError(message);
}

function checkedSchema(name) {
  if (typeof name === "string" && /^[\w-]{1,63}$/.test(name)) return name;
  const message = `${JSON.stringify(name)} cannot name a schema. Use up to 63 letters, digits, _ and -.`;
  throw new ConfigurationError(message);
}
