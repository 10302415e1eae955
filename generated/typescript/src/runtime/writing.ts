// Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
/** Turns a caller's values into those of columns and parameters. */
import type { Check } from "./contract.js";
import type { SqlValue } from "./driver.js";
import { InvalidValueError } from "./errors.js";
import { ContractError, jsonForm, own, shortened } from "./json.js";
import type { Json, JsonObject } from "./json.js";
import { type ColumnSpec, type FieldSpec, KIND_NAMES, type Kind } from "./spec.js";
import { escaped, exceeds, mended } from "./text.js";

const MAX_DEPTH = 128;
const MAX_BYTES = 16 * 1024 * 1024;
const MAX_INDEXED_BYTES = 1024;

export class FieldWriter {
  readonly field: FieldSpec;
  private readonly check: Check;
  private readonly first: ColumnSpec;

  constructor(field: FieldSpec, check: Check) {
    this.field = field;
    this.check = check;
    this.first = field.columns[0]!;
  }

  /** One value for each of the field's columns. `undefined` is absent. */
  columnValues(value: unknown): SqlValue[] {
    const { name, required, columns } = this.field;
    if (value === undefined) {
      if (required) throw new InvalidValueError(`${name} is required, so must have a value.`);
      return columns.map(() => null);
    }
    if (this.first.part !== undefined) return this.spread(value);
    return [stored(this.validated(formOf(value, this.first, name)), this.first, name)];
  }

  private spread(value: unknown): SqlValue[] {
    const { name, columns } = this.field;
    const whole = this.validated(formOf(value, this.first, name, columns.length)) as JsonObject;
    const unknown = Object.keys(whole).find((key) => !columns.some(({ part }) => part === key));
    if (unknown !== undefined) {
      throw new InvalidValueError(`${name}: the table has no column for ${quoted(unknown)}.`);
    }
    return columns.map((column) => {
      const part = own(whole, column.part!);
      return part === undefined ? null : stored(part, column, `${name}.${column.part}`);
    });
  }

  private validated(form: Json): Json {
    const error = this.check(form);
    if (error) throw refusal(error, this.field.name);
    return form;
  }
}

/** The JSON form of a value that `count` columns like this one will hold. */
function formOf(value: unknown, column: ColumnSpec, label: string, count = 1): Json {
  // An early stop, before all of a huge value is copied. `stored` has the exact limit.
  let room = (MAX_BYTES + 1024) * count;
  try {
    return jsonForm(value, {
      maxDepth: MAX_DEPTH,
      freeLevels: column.part === undefined ? 0 : 1,
      text: column.indexed ? (text) => indexable(text, label) : mended,
      spend(size) {
        room -= size;
        if (room < 0) throw tooLarge(label);
      },
    });
  } catch (error) {
    throw error instanceof ContractError ? refusal(error, label) : error;
  }
}

function indexable(text: string, label: string): string {
  if (exceeds(text, MAX_INDEXED_BYTES)) {
    throw new InvalidValueError(`${label} is indexed, so may have 1,024 bytes at most.`);
  }
  if (text.includes("\0") || mended(text) !== text) {
    const message = `${label} is indexed, so cannot hold NUL or half a surrogate pair.`;
    throw new InvalidValueError(message);
  }
  return text;
}

function stored(form: Json, { kind }: ColumnSpec, label: string): SqlValue {
  if (kind !== "json") return scalar(form, kind, label);
  const text = JSON.stringify(form);
  if (exceeds(text, MAX_BYTES)) throw tooLarge(label);
  if (!text.includes("\\u00")) return text;
  return JSON.stringify(jsonForm(form, { maxDepth: MAX_DEPTH, text: escaped }));
}

function scalar(value: unknown, kind: Kind, label: string): SqlValue {
  if (kind === "text" && typeof value === "string") {
    if (exceeds(value, MAX_BYTES)) throw tooLarge(label);
    return escaped(value);
  }
  if (kind === "integer" && Number.isSafeInteger(value)) return BigInt(value as number);
  if (kind === "real" && Number.isFinite(value)) return value as number;
  if (kind === "boolean" && typeof value === "boolean") return value;
  throw new InvalidValueError(`${label} must be ${KIND_NAMES[kind]}.`);
}

/** A parameter that is compared with what is stored, or `undefined` if no row can match. */
export function lookupValue(value: unknown, kind: Kind, label: string): SqlValue | undefined {
  const isText = kind === "text" && typeof value === "string";
  return isText && mended(value) !== value ? undefined : scalar(value, kind, label);
}

/** Text that a command computes a stored value from. */
export function operandValue(value: unknown, label: string): SqlValue {
  if (typeof value === "string" && escaped(value) !== value) {
    throw new InvalidValueError(`${label} is used in an SQL expression, so cannot hold NUL.`);
  }
  return scalar(typeof value === "string" ? mended(value) : value, "text", label);
}

export function quoted(value: unknown): string {
  return shortened(JSON.stringify(value));
}

function refusal(cause: ContractError, within: string): InvalidValueError {
  const [{ path, message }] = cause.issues;
  const label = shortened([within, ...path].join("."));
  return new InvalidValueError(`${label} ${message}.`, { cause });
}

function tooLarge(label: string): InvalidValueError {
  return new InvalidValueError(`${label} may take 16 MiB at most.`);
}
