// A test's database, given as the first argument: a SQLite file or a PostgreSQL URL.
import Database from "better-sqlite3";
import pg from "pg";

export const url = process.argv[2] ?? "";
export const isPostgresql = url.startsWith("postgres");

export function connect(location = url): pg.Pool | Database.Database {
  if (!location.startsWith("postgres")) return new Database(location, { timeout: 30_000 });
  return new pg.Pool({ connectionString: location, max: 8, allowExitOnIdle: true });
}

/** Run SQL as another program would. */
export async function raw(
  database: pg.Pool | Database.Database,
  sql: string,
): Promise<unknown[][]> {
  if (database instanceof pg.Pool)
    return (await database.query({ text: sql, rowMode: "array" })).rows;
  const statement = database.prepare(sql);
  if (statement.reader) return statement.raw().all() as unknown[][];
  statement.run();
  return [];
}
