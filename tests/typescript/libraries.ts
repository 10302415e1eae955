// A connection through each library that `open` takes, and a way to run SQL beside the stores.
import { createRequire } from "node:module";
import type { Driver, Stores } from "../../generated/typescript/src/index.js";

export interface Connection {
  database: Parameters<typeof Stores.open>[0];
  sql(text: string): unknown;
  end(): unknown;
}

/** The part of Miniflare that the tests use. It needs Node 22, so it is installed apart. */
export interface Miniflare {
  getD1Database(name: string): Promise<Connection["database"] & { exec(sql: string): unknown }>;
  dispatchFetch(url: string, init: RequestInit): Promise<Response>;
  dispose(): Promise<void>;
}

/** A Worker in workerd, with a D1 database bound as `DB` and no Node compatibility. */
export function startWorker(script: string): Miniflare {
  const miniflare = createRequire(`${process.env["WRANGLER_MODULES"]}/`)("miniflare");
  const worker = { script, modules: true, compatibilityDate: "2025-01-01", d1Databases: ["DB"] };
  return new miniflare.Miniflare(
    miniflare.convertV4MiniflareOptions({ ...worker, cf: false, telemetry: { enabled: false } }),
  );
}

async function betterSqlite3(location: string) {
  const database = new (await import("better-sqlite3")).default(location);
  return { database, sql: (text: string) => database.exec(text), end: () => database.close() };
}

async function libsql(url: string, intMode: "number" | "string"): Promise<Connection> {
  const database = (await import("@libsql/client")).createClient({ url, intMode });
  return { database, sql: (text) => database.executeMultiple(text), end: () => database.close() };
}

export const libraries: { [name: string]: (location: string) => Promise<Connection> } = {
  "better-sqlite3": betterSqlite3,

  async "node:sqlite"(location) {
    const database = new (createRequire(import.meta.url)("node:sqlite").DatabaseSync)(location);
    return { database, sql: (text) => database.exec(text), end: () => database.close() };
  },

  libsql: (location) => libsql(`file:${location}`, "number"),
  "libsql-memory": () => libsql(":memory:", "string"),

  async d1() {
    const worker = startWorker("export default { fetch: () => new Response() }");
    const database = await worker.getD1Database("DB");
    return { database, sql: (text) => database.exec(text), end: () => worker.dispose() };
  },

  /** It has only the three methods that every `Driver` must have. */
  async driver(location) {
    const { database: db, ...rest } = await betterSqlite3(location);
    const bind = (value: unknown) => (typeof value === "boolean" ? Number(value) : value);
    const database: Driver = {
      dialect: "sqlite",
      rows: (sql, values) => db.prepare(sql).raw().all(values.map(bind)) as unknown[][],
      changes: (sql, values) => db.prepare(sql).run(values.map(bind)).changes,
      script: (sql) => void db.exec(sql),
    };
    return { database, ...rest };
  },

  async pg(connectionString) {
    const database = new (await import("pg")).default.Pool({ connectionString, max: 4 });
    return { database, sql: (text) => database.query(text), end: () => database.end() };
  },

  async "pg-client"(connectionString) {
    const database = new (await import("pg")).default.Client({ connectionString });
    await database.connect();
    return { database, sql: (text) => database.query(text), end: () => database.end() };
  },

  async "postgres.js"(url) {
    const { default: postgres } = await import("postgres");
    const database = postgres(url, { max: 4, onnotice() {}, transform: postgres.camel });
    return {
      database,
      sql: (text) => database.unsafe(text),
      end: () => database.end({ timeout: 1 }),
    };
  },

  /** A `Driver` over postgres.js, which encodes what is bound to a `json` placeholder. */
  async "postgres.js-driver"(url) {
    const pool = (await import("postgres")).default(url, { max: 4, onnotice() {} });
    const over = (sql: Pick<typeof pool, "unsafe">): Driver => ({
      dialect: "postgresql",
      rows: (text, values) => sql.unsafe(text, values as never[]).values(),
      changes: async (text, values) => (await sql.unsafe(text, values as never[])).count,
      script: async (text) => void (await sql.unsafe(text)),
    });
    const database: Driver = {
      ...over(pool),
      transaction: (work) => pool.begin((inside) => work(over(inside))),
    };
    return { database, sql: (text) => pool.unsafe(text), end: () => pool.end() };
  },

  async pglite() {
    const database = new (await import("@electric-sql/pglite")).PGlite();
    return { database, sql: (text) => database.exec(text), end: () => database.close() };
  },
};
