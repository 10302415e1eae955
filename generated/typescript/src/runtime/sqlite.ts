// Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
import { type Driver, detailsOf, type Row, type SqlValue } from "./driver.js";
import * as errors from "./errors.js";

declare function setTimeout(callback: () => void, milliseconds: number): unknown;

/** The part of a better-sqlite3 `Database` that a store uses. */
export interface SqliteDatabase {
  readonly open: boolean;
  readonly readonly: boolean;
  readonly inTransaction: boolean;
  prepare(sql: string): SqliteStatement;
  exec(sql: string): unknown;
}

interface SqliteStatement {
  readonly reader: boolean;
  raw(toggle: boolean): unknown;
  safeIntegers(toggle: boolean): unknown;
  all(values: unknown[]): unknown[];
  run(values: unknown[]): { changes: number };
}

// A patch's statement depends on its fields, so there can be very many.
const MAX_STATEMENTS = 512;
const SETUP_PATIENCE_MS = 10_000;
const SYNCHRONOUS_FULL = 2;

export class SqliteDriver implements Driver {
  readonly dialect = "sqlite";
  private readonly database: SqliteDatabase;
  private readonly statements = new Map<string, SqliteStatement>();

  constructor(database: SqliteDatabase) {
    this.database = database;
  }

  /** Have a write that returned survive a power cut, and readers not wait for writers. */
  async makeDurable(): Promise<void> {
    if (this.database.readonly) return;
    await this.script("PRAGMA journal_mode = WAL; PRAGMA fullfsync = ON");
    // A build's default for WAL applies unless the level is set, so it is always set.
    const level = Math.max(Number(this.rows("PRAGMA synchronous", [])[0]?.[0]), SYNCHRONOUS_FULL);
    await this.script(`PRAGMA synchronous = ${level}`);
  }

  rows(sql: string, values: readonly SqlValue[]): Row[] {
    try {
      return this.statement(sql).all(values.map(bindable)) as Row[];
    } catch (error) {
      throw this.translated(error);
    }
  }

  changes(sql: string, values: readonly SqlValue[]): number {
    try {
      return this.statement(sql).run(values.map(bindable)).changes;
    } catch (error) {
      throw this.translated(error);
    }
  }

  /** It tries again, since a change to WAL that races another ignores the busy timeout. */
  async script(sql: string): Promise<void> {
    if (this.database.inTransaction) {
      throw new errors.ConfigurationError("Open the store outside a transaction.");
    }
    const deadline = Date.now() + SETUP_PATIENCE_MS;
    for (;;) {
      try {
        this.database.exec(sql);
        return;
      } catch (cause) {
        if (this.database.inTransaction) this.database.exec("ROLLBACK");
        const error = this.translated(cause);
        if (!(error instanceof errors.UnavailableError) || Date.now() > deadline) throw error;
      }
      await new Promise<void>((resolve) => setTimeout(resolve, 5 + 20 * Math.random()));
    }
  }

  private statement(sql: string): SqliteStatement {
    let statement = this.statements.get(sql);
    if (!statement) {
      statement = this.database.prepare(sql);
      statement.safeIntegers(false);
      if (statement.reader) statement.raw(true);
      if (this.statements.size >= MAX_STATEMENTS) this.statements.clear();
      this.statements.set(sql, statement);
    }
    return statement;
  }

  private translated(cause: unknown): errors.StoreError {
    const { code, reason } = detailsOf(cause);
    if (!this.database.open) {
      return new errors.StoreClosedError("The store's database was closed.", { cause });
    }
    if (/^SQLITE_(BUSY|LOCKED)/.test(code)) {
      const message = "The database stayed locked by another connection.";
      return new errors.UnavailableError(message, { cause });
    }
    if (code === "SQLITE_CONSTRAINT_CHECK") {
      return new errors.InvalidValueError(`The table refused a value: ${reason}`, { cause });
    }
    return new errors.StoreError(`SQLite refused: ${reason}`, { cause });
  }
}

function bindable(value: SqlValue): unknown {
  return typeof value === "boolean" ? BigInt(value) : value;
}
