// Generated from the schemas by `runstore-gen generate`. Do not edit.
/** Turns a caller's values into those of columns and parameters. */
import type { Check } from "./contract.js";
import type { SqlValue } from "./driver.js";
import { InvalidValueError } from "./errors.js";
import { ContractError, jsonForm, own, shortened } from "./json.js";
import type { Json, JsonObject } from "./json.js";
import { hasEscapes, isPlainJson } from "./plain.js";
import { type ColumnSpec, type FieldSpec, KIND_NAMES, type Kind } from "./spec.js";
import { escaped, exceeds, neverStored, replaceLoneSurrogates } from "./text.js";

const MEBIBYTE = 1024 * 1024;
const MAX_DEPTH = 128;
const MAX_BYTES = 16 * MEBIBYTE;
const MAX_INDEXED_BYTES = 1024;

type Pad = (text: string) => string;

export class FieldWriter {
  private readonly columns: readonly ColumnSpec[];
  private readonly isSpread: boolean;
  private readonly maxBytes: number;
  private readonly label: string;
  private readonly check: Check;
  private readonly isRequired: boolean;
  private readonly pad: Pad | undefined;

  constructor(field: FieldSpec, label: string, check: Check, isRequired: boolean, pad?: Pad) {
    this.columns = field.columns;
    this.isSpread = field.columns[0]!.part !== undefined;
    this.maxBytes = field.maxBytes ?? MAX_BYTES;
    this.label = label;
    this.check = check;
    this.isRequired = isRequired;
    this.pad = this.maxBytes > MAX_BYTES ? pad : undefined;
  }

  /** One value for each of the field's columns. `undefined` is absent. */
  columnValues(value: unknown): SqlValue[] {
    const { columns, label } = this;
    if (value === undefined) {
      if (this.isRequired)
        throw new InvalidValueError(`${label} is required, so must have a value.`);
      return columns.map(() => null);
    }
    const form = isPlainJson(value, MAX_DEPTH, this.maxBytes) ? value : this.formOf(value);
    this.validate(form);
    if (!this.isSpread) return [this.stored(form, columns[0]!, label)];
    const whole = form as JsonObject;
    const unknown = Object.keys(whole).find((key) => !columns.some(({ part }) => part === key));
    if (unknown !== undefined) {
      throw new InvalidValueError(`${label}: the table has no column for ${quoted(unknown)}.`);
    }
    return columns.map((column) => {
      const part = own(whole, column.part!);
      return part === undefined ? null : this.stored(part, column, `${label}.${column.part}`);
    });
  }

  private formOf(value: unknown): Json {
    // An early stop, before all of a huge value is walked. `stored` has the exact limit.
    let room = (this.maxBytes + 1024) * this.columns.length;
    try {
      return jsonForm(value, {
        maxDepth: MAX_DEPTH,
        freeLevels: this.isSpread ? 1 : 0,
        share: true,
        replace: (each) => objectForm(each, this.label),
        spend: (size) => {
          room -= size;
          if (room < 0) throw tooLarge(this.label, this.maxBytes);
        },
      });
    } catch (error) {
      throw error instanceof ContractError ? refusal(error, this.label) : error;
    }
  }

  private validate(form: Json): void {
    const error = this.check(form);
    if (error) throw refusal(error, this.label);
  }

  private stored(form: Json, { kind, indexed }: ColumnSpec, label: string): SqlValue {
    if (kind !== "json") {
      if (typeof form !== "string") return scalar(form, kind, label);
      const text = indexed ? indexable(form, label) : replaceLoneSurrogates(form);
      return scalar(text, kind, label, this.maxBytes);
    }
    const text = JSON.stringify(form);
    if (exceeds(text, this.maxBytes)) throw tooLarge(label, this.maxBytes);
    if (!hasEscapes(text)) return this.pad?.(text) ?? text;
    const whole = jsonForm(form, { maxDepth: MAX_DEPTH, share: true, text: replaceLoneSurrogates });
    // Two keys or items may have become the same.
    if (whole !== form && !this.isSpread) this.validate(whole);
    const stored = jsonForm(whole, { maxDepth: MAX_DEPTH, share: true, text: escaped });
    return stored === form ? text : JSON.stringify(stored);
  }
}

/** `JSON.stringify` would write an error, a `Map` and their like as `{}`, and lose what they hold. */
function objectForm(value: object, label: string): unknown {
  // The tag also tells an error of another realm, such as a test runner's.
  const tag = {}.toString.call(value).slice("[object ".length, -1);
  if (value instanceof Error || tag === "Error") {
    const { message, code } = value as Error & { code?: unknown };
    return typeof code === "string" ? { message, code } : { message };
  }
  const hasForm = /^(Object|String|Number|Boolean)$/.test(tag) || "toJSON" in value;
  if (hasForm || Object.keys(value).length > 0) return value;
  throw new InvalidValueError(`${label} holds a ${tag}, which JSON cannot hold. Convert it first.`);
}

function indexable(text: string, label: string): string {
  if (exceeds(text, MAX_INDEXED_BYTES)) {
    throw new InvalidValueError(`${label} is indexed, so may have 1,024 bytes at most.`);
  }
  if (text.includes("\0") || replaceLoneSurrogates(text) !== text) {
    const message = `${label} is indexed, so cannot hold NUL or half a surrogate pair.`;
    throw new InvalidValueError(message);
  }
  return text;
}

function scalar(value: unknown, kind: Kind, label: string, maxBytes = MAX_BYTES): SqlValue {
  if (kind === "text" && typeof value === "string") {
    if (exceeds(value, maxBytes)) throw tooLarge(label, maxBytes);
    return escaped(value);
  }
  if (kind === "integer" && Number.isSafeInteger(value)) return BigInt(value as number);
  if (kind === "real" && Number.isFinite(value)) return value as number;
  if (kind === "boolean" && typeof value === "boolean") return value;
  throw new InvalidValueError(`${label} must be ${KIND_NAMES[kind]}.`);
}

/** A parameter that is compared with what is stored. */
export function lookupValue(value: unknown, kind: Kind, label: string): SqlValue {
  const stored = scalar(value, kind, label);
  const isWhole = typeof value !== "string" || replaceLoneSurrogates(value) === value;
  return isWhole ? stored : neverStored(value);
}

/** Text that a command computes a stored value from. */
export function operandValue(value: unknown, kind: Kind, label: string): SqlValue {
  if (typeof value === "string" && escaped(value) !== value) {
    throw new InvalidValueError(`${label} is used in an SQL expression, so cannot hold NUL.`);
  }
  return scalar(typeof value === "string" ? replaceLoneSurrogates(value) : value, kind, label);
}

export function quoted(value: unknown): string {
  return shortened(JSON.stringify(value));
}

function refusal(cause: ContractError, within: string): InvalidValueError {
  const [{ path, message }] = cause.issues;
  const label = shortened([within, ...path].join("."));
  return new InvalidValueError(`${label} ${message}.`, { cause });
}

function tooLarge(label: string, maxBytes: number): InvalidValueError {
  const isRound = maxBytes % MEBIBYTE === 0;
  const limit = isRound ? `${maxBytes / MEBIBYTE} MiB` : `${maxBytes.toLocaleString("en")} bytes`;
  return new InvalidValueError(`${label} may take ${limit} at most.`);
}
