// Generated from the schemas by `runstore-gen generate`. Do not edit.
/** The base of what a store throws, and what any other refusal by the database throws. */
export class StoreError extends Error {
  override readonly name: string = "StoreError";
}

/** The database or an option will not do. */
export class ConfigurationError extends StoreError {
  override readonly name = "ConfigurationError";
}

/** The database is out of reach, or the timeout passed. */
export class UnavailableError extends StoreError {
  override readonly name = "UnavailableError";
  /** Whether a write or a commit was sent, and no answer came. Otherwise nothing changed. */
  readonly mayHaveApplied: boolean;

  constructor(message: string, options?: { cause?: unknown; mayHaveApplied?: boolean }) {
    super(message, options?.cause === undefined ? undefined : { cause: options.cause });
    this.mayHaveApplied = options?.mayHaveApplied ?? false;
  }
}

/** The store was used after `close`, or after its connection or its transaction ended. */
export class StoreClosedError extends StoreError {
  override readonly name = "StoreClosedError";
}

/** A table is absent, or does not fit its store. */
export class TableError extends StoreError {
  override readonly name = "TableError";
}

/** A value breaks the schema or a limit. Nothing was written. */
export class InvalidValueError extends StoreError {
  override readonly name = "InvalidValueError";
}

/** A patch set the fence without raising it, or cleared it while it is in use. Nothing was written. */
export class FenceError extends StoreError {
  override readonly name = "FenceError";
}

/** A stored row breaks the schema. */
export class InvalidRowError extends StoreError {
  override readonly name = "InvalidRowError";
  readonly key: unknown;
  readonly column: string;
  readonly reason: string;

  constructor(key: unknown, column: string, reason: string) {
    super(`The row ${JSON.stringify(key)} is invalid in column "${column}": ${reason}`);
    this.key = key;
    this.column = column;
    this.reason = reason;
  }
}
