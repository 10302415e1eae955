// Generated from the schemas by `runstore-gen generate`. Do not edit.
// @ts-nocheck
export class StoreError extends Error {
  name = "StoreError";
}

export class ConfigurationError extends StoreError {
  name = "ConfigurationError";
}

export class UnavailableError extends StoreError {
  name = "UnavailableError";
  mayHaveApplied;

  constructor(message, options) {
    super(message, options?.cause === undefined ? undefined : { cause: options.cause });
    this.mayHaveApplied = options?.mayHaveApplied ?? false;
  }
}

export class StoreClosedError extends StoreError {
  name = "StoreClosedError";
}

export class TableError extends StoreError {
  name = "TableError";
}

export class InvalidValueError extends StoreError {
  name = "InvalidValueError";
}

export class FenceError extends StoreError {
  name = "FenceError";
}

export class InvalidRowError extends StoreError {
  name = "InvalidRowError";
  key;
  column;
  reason;

  constructor(key, column, reason) {
    super(`The row ${JSON.stringify(key)} is invalid in column "${column}": ${reason}`);
    this.key = key;
    this.column = column;
    this.reason = reason;
  }
}
