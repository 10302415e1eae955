// Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
/** Turns rows into validated records. */
import type { Check } from "./contract.js";
import type { Row } from "./driver.js";
import { InvalidRowError } from "./errors.js";
import { type Json, type JsonObject, jsonForm, own, put, shortened } from "./json.js";
import { type ColumnSpec, type Dialect, KIND_NAMES, type Kind, type StoreSpec } from "./spec.js";
import { mended, unescaped } from "./text.js";

/** Gives `undefined` for what a column of its kind cannot hold. */
type Read = (value: unknown) => Json | undefined;

interface Step {
  readonly field: string;
  readonly part: string | undefined;
  readonly column: ColumnSpec;
  readonly read: Read;
}

// An escape, which may be the mark or half a surrogate pair, or a number that may overflow.
// The lookahead spares most hexadecimal ids.
const NEEDS_A_SECOND_LOOK = /\\u|\d(?:[eE]\+?\d\d+(?![\w"-])|\d{200})/;

function readJson(text: unknown): Json | undefined {
  if (typeof text !== "string") return undefined;
  try {
    const value = JSON.parse(text) as Json;
    if (!NEEDS_A_SECOND_LOOK.test(text)) return value;
    return jsonForm(value, { maxDepth: Infinity, text: (each) => unescaped(mended(each)) });
  } catch {
    return undefined;
  }
}

function readers(dialect: Dialect): { [kind in Kind]: Read } {
  // A SQLite column takes any type, and text in a numeric one is a mistake.
  const number = dialect === "sqlite" ? (value: unknown) => value : Number;
  const [no, yes] = dialect === "sqlite" ? [0, 1] : ["f", "t"];
  const numberIf = (isFit: (value: unknown) => boolean): Read => {
    return (stored) => {
      const value = number(stored);
      return isFit(value) ? (value as number) : undefined;
    };
  };
  return {
    text: (value) => (typeof value === "string" ? unescaped(value) : undefined),
    integer: numberIf(Number.isSafeInteger),
    real: numberIf(Number.isFinite),
    boolean: (value) =>
      value === yes || value === true ? true : value === no || value === false ? false : undefined,
    json: readJson,
  };
}

export class RowReader {
  private readonly steps: readonly Step[];
  private readonly keyIndex: number;
  private readonly check: Check;

  constructor(spec: StoreSpec, dialect: Dialect, check: Check) {
    const read = readers(dialect);
    this.steps = spec.fields.flatMap(({ name, columns }) =>
      columns.map((column) => ({
        field: name,
        part: column.part,
        column,
        read: read[column.kind],
      })),
    );
    this.keyIndex = this.steps.findIndex(({ field }) => field === spec.key);
    this.check = check;
  }

  record(row: Row): JsonObject {
    const record: JsonObject = {};
    const steps = this.steps;
    for (let index = 0; index < steps.length; index++) {
      const stored = row[index];
      if (stored === null) continue;
      const step = steps[index]!;
      const value = step.read(stored);
      if (value === undefined) throw unreadable(this.keyOf(row), step.column);
      if (step.part === undefined) {
        put(record, step.field, value);
      } else {
        if (!Object.hasOwn(record, step.field)) put<Json>(record, step.field, {});
        put(record[step.field] as JsonObject, step.part, value);
      }
    }
    const issue = this.check(record)?.issues[0];
    if (!issue) return record;
    const reason = `${shortened(issue.path.join(".")) || "a value"} ${issue.message}.`;
    throw this.invalid(row, issue.path, reason);
  }

  /** The one value that a statement selected from the row of a key. */
  single(key: unknown, field: string, stored: unknown): Json | undefined {
    if (stored === null) return undefined;
    const step = this.stepAt([field]);
    const value = step.read(stored);
    if (value === undefined) throw unreadable(key, step.column);
    return value;
  }

  /** A record in which an operation has promised these fields. */
  guaranteed(row: Row, fields: readonly string[], operation: string): JsonObject {
    const record = this.record(row);
    const absent = fields.find((field) => own(record, field) === undefined);
    if (absent === undefined) return record;
    throw this.invalid(row, [absent], `${absent} is absent, but ${operation} guarantees it.`);
  }

  private invalid(row: Row, path: readonly unknown[], reason: string): InvalidRowError {
    return new InvalidRowError(this.keyOf(row), this.stepAt(path).column.name, reason);
  }

  private stepAt([field, part]: readonly unknown[]): Step {
    const steps = this.steps.filter((step) => step.field === field);
    return steps.find((step) => step.part === part) ?? steps[0] ?? this.steps[this.keyIndex]!;
  }

  private keyOf(row: Row): unknown {
    const stored = row[this.keyIndex];
    return this.steps[this.keyIndex]!.read(stored) ?? stored;
  }
}

function unreadable(key: unknown, column: ColumnSpec): InvalidRowError {
  return new InvalidRowError(key, column.name, `it does not hold ${KIND_NAMES[column.kind]}.`);
}
