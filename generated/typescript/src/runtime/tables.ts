// Generated from the schemas by `runstore-gen generate`. Do not edit.
import type { Catalog } from "./driver.js";
import { ConfigurationError, TableError } from "./errors.js";

type Names = { readonly [name: string]: string };

/** Its SQL and the names of its indexes have `{schema}`, `{table}` and `{prefix}` open. */
interface TableSpec {
  readonly key: readonly string[];
  /** What each must be able to hold. */
  readonly columns: Names;
  readonly indexes: readonly string[];
  readonly create: readonly string[];
  /** The tables from which a migration would take its rows. */
  readonly sources: readonly string[];
  readonly migrations: readonly string[];
  /** The last migration that changes its values. */
  readonly requires: string;
}

export interface TablesSpec {
  readonly has_schemas: number;
  /** From a JSON list of wanted tables to rows of table, fault, column and type. */
  readonly faults: string;
  readonly types: Names;
  readonly before_creating: readonly string[];
  readonly tables: { readonly [declared: string]: TableSpec };
}

export interface TableOptions {
  readonly schema: string | undefined;
  /** False if the app's own tool owns the database. Nothing is written then. */
  readonly create: boolean;
}

interface Table extends TableSpec {
  readonly name: string;
  readonly path: string;
  readonly slots: Names;
}

const MIGRATIONS_TABLE = "runstore_migrations";
/** How the checksum starts in the row that a renamed or dropped table leaves behind. */
const GONE = "was ";
// PostgreSQL cuts a longer name short, so two could become one.
const MAX_NAME_BYTES = 63;
const MIGRATE = "Apply the migrations";

const quoted = (name: string) => `"${name.replace(/"/g, '""')}"`;

const filled = (template: string, slots: Names) =>
  template.replace(/\{\{|\}\}|\{(\w+)\}/g, (found, slot?: string) =>
    slot ? slots[slot]! : found.charAt(0),
  );

/** Create the tables that are absent and check the rest. None is altered. */
export async function prepare(
  specs: { readonly [dialect: string]: TablesSpec },
  catalog: Catalog,
  names: Names,
  options: TableOptions,
): Promise<void> {
  const spec = specs[catalog.dialect]!;
  const schema = options.schema ? `${quoted(options.schema)}.` : "";
  const tables = Object.entries(names).sort().map(([declared, name]) =>
    named(spec.tables[declared]!, { schema, table: name, prefix: name === declared ? "" : `${name}_` }),
  );
  const texts = async (sql: string, ...values: string[]) =>
    (await catalog.rows(sql, values)).map((row) => row.map(String));
  /** Of the `others` it asks only whether they exist. */
  const faultsOf = (wanted: readonly Table[], others: readonly string[]) => {
    const probes = others.map((name) => ({ name, path: schema + quoted(name), key: [], columns: {} }));
    const full = wanted.map(({ name, path, key, columns }) => ({ name, path, key, columns }));
    return texts(spec.faults, JSON.stringify([...full, ...probes]));
  };

  const faults = await faultsOf(tables, [MIGRATIONS_TABLE]);
  const isAbsent = absence(faults);
  const absent = tables.filter((table) => isAbsent(table.name));
  for (const table of tables) if (!isAbsent(table.name)) check(table, faults, spec.types);
  if (!options.create) {
    if (!absent[0]) return;
    throw new TableError(
      `The table ${absent[0].name} does not exist. ${MIGRATE}, or create it with your own tool.`,
    );
  }
  if ((absent[0] || tables.some((table) => table.requires)) && !isAbsent(MIGRATIONS_TABLE)) {
    const rows = await texts(`SELECT table_name, name, checksum FROM ${schema}${MIGRATIONS_TABLE}`);
    for (const table of tables) checkHistory(table, rows, isAbsent(table.name));
  }
  if (!absent[0]) return;

  // The tables are asked for again in the same query, since another process may be creating them.
  const asked = absent.flatMap((table) => [table.name, ...knownNames(table)]);
  const isStillAbsent = absence(await faultsOf([], asked));
  for (const table of absent) {
    const leftover = isStillAbsent(table.name) && knownNames(table).find((name) => !isStillAbsent(name));
    if (!leftover) continue;
    throw new TableError(
      `The table ${table.name} does not exist, but ${leftover} does, so its rows may be under ` +
        `another name. ${MIGRATE}, or drop ${leftover} if it is left over.`,
    );
  }
  await catalog.script([
    ...spec.before_creating.map((sql) => filled(sql, { schema })),
    ...absent.flatMap((table) => table.create.map((sql) => filled(sql, table.slots))),
  ]);
  // Other code may have created them first.
  const later = await faultsOf(absent, []);
  for (const table of absent) check(table, later, spec.types);
}

function named(spec: TableSpec, slots: { schema: string; table: string; prefix: string }): Table {
  const indexes = spec.indexes.map((index) => filled(index, slots));
  const long = indexes.find((index) => index.length > MAX_NAME_BYTES);
  if (long) {
    throw new ConfigurationError(
      `The table name is too long: ${long} is over ${MAX_NAME_BYTES} bytes.`,
    );
  }
  return { ...spec, indexes, slots, name: slots.table, path: slots.schema + quoted(slots.table) };
}

const absence = (faults: string[][]) => (name: string) =>
  faults.some(([of, fault]) => of === name && fault === "absent");

/** What a table leaves in the database while its rows are under another name. */
const knownNames = (table: Table) => [...(table.slots["prefix"] ? [] : table.sources), ...table.indexes];

function check({ name, path, key, columns }: Table, faults: string[][], types: Names): void {
  const found = faults.filter(([of]) => of === name);
  const typeOf = (column: string) => types[columns[column]!];
  const lacking = found.filter(([, fault]) => fault === "column").map((row) => row[2]!);
  if (lacking.length) {
    const add = (column: string) =>
      `\n  ALTER TABLE ${path} ADD COLUMN ${quoted(column)} ${typeOf(column)};`;
    throw new TableError(
      `The table ${name} lacks the columns ${lacking.join(", ")}. ${MIGRATE}, which also fill ` +
        `and move stored values, or add them with your own tool:${lacking.map(add).join("")}`,
    );
  }
  for (const [, fault, column = "", type] of found) {
    if (fault !== "type") continue;
    throw new TableError(
      `The column ${quoted(column)} of ${name} is ${type}, which would change or refuse its ` +
        `values. Make it ${typeOf(column)}.`,
    );
  }
  if (!found.some(([, fault]) => fault === "key")) return;
  const parts = key.map(quoted).join(", ");
  throw new TableError(
    `The table ${name} needs a unique key on exactly ${parts}, neither partial nor deferrable: ` +
      `CREATE UNIQUE INDEX "${name}_key" ON ${path} (${parts});`,
  );
}

function checkHistory(table: Table, recorded: string[][], isAbsent: boolean): void {
  const { name, migrations, requires } = table;
  const had = recorded.filter(([of]) => of === name);
  for (const [, migration = "", note = ""] of isAbsent ? had : []) {
    if (!note.startsWith(GONE) || migrations.includes(migration)) continue;
    throw new TableError(
      `The table ${name} ${note} by the migration ${migration}, which is newer than this code.`,
    );
  }
  if (!isAbsent && had.length && had.every(([, migration = ""]) => migration < requires)) {
    throw new TableError(
      `The table ${name} has not had the migration ${requires}, which changes stored values. ` +
        `${MIGRATE}. If your own tool migrates it, turn \`create\` off.`,
    );
  }
}
