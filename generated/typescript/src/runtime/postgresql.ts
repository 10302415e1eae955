// Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
import { type Driver, detailsOf, type Row, type SqlValue } from "./driver.js";
import * as errors from "./errors.js";

/** The part of a `pg` `Pool` or `Client` that a store uses. */
export interface PgClient {
  query(config: PgQuery): Promise<{ rows: unknown[]; rowCount: number | null }>;
}

interface PgQuery {
  text: string;
  values: unknown[];
  rowMode: "array";
  types: { getTypeParser(): (text: string) => unknown };
}

// Enough to get past every stale connection of a large pool.
const MAX_ATTEMPTS = 100;

const unparsed = (text: string) => text;
// Every value comes as text, whatever parsers the app has given `pg`.
const types = { getTypeParser: () => unparsed };

/** It names no statement and sets nothing on a session, so PgBouncer may be in between. */
export class PostgresqlDriver implements Driver {
  readonly dialect = "postgresql";
  private readonly client: PgClient;

  constructor(client: PgClient) {
    this.client = client;
  }

  async rows(sql: string, values: readonly SqlValue[]): Promise<Row[]> {
    return (await this.query(sql, values)).rows as Row[];
  }

  async changes(sql: string, values: readonly SqlValue[]): Promise<number> {
    return (await this.query(sql, values)).rowCount ?? 0;
  }

  async script(sql: string): Promise<void> {
    await this.query(sql, []);
  }

  private async query(text: string, values: readonly SqlValue[]): ReturnType<PgClient["query"]> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await this.client.query({
          text,
          values: values as unknown[],
          rowMode: "array",
          types,
        });
      } catch (error) {
        // A lone client may be in the app's transaction, where nothing can be repeated.
        const isPool = "idleCount" in this.client;
        if (!isPool || attempt >= MAX_ATTEMPTS || !mayRepeat(text, error)) throw translated(error);
      }
    }
  }
}

/** A race lost above READ COMMITTED was rolled back. On a lost connection only a read is safe. */
function mayRepeat(sql: string, error: unknown): boolean {
  const { code, reason } = detailsOf(error);
  const isLost =
    /^(57P0[12]|ECONNRESET|EPIPE)$/.test(code) || reason === "Connection terminated unexpectedly";
  return code === "40001" || (isLost && sql.startsWith("SELECT"));
}

function translated(cause: unknown): errors.StoreError {
  const { code, reason } = detailsOf(cause);
  // Such an error carries the URL, and so the password.
  if (code === "ERR_INVALID_URL") return new errors.ConfigurationError("The URL is malformed.");
  if (/^Cannot use a pool after calling end|^Client was closed/.test(reason)) {
    return new errors.StoreClosedError("The store's connection was closed.", { cause });
  }
  if (/^(22...|23514)$/.test(code)) {
    return new errors.InvalidValueError(`The table refused a value: ${reason}`, { cause });
  }
  // Only what the server itself sends has a severity.
  const isFromServer = "severity" in Object(cause);
  if (!isFromServer || /^(08|28|3D|40|53|55|57|58)/.test(code)) {
    return new errors.UnavailableError(`PostgreSQL is unavailable: ${reason}`, { cause });
  }
  return new errors.StoreError(`PostgreSQL refused: ${reason}`, { cause });
}
