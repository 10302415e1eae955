/** Turns rows into validated records. */
import type { Check } from "./contract.js";
import type { Backend, Row } from "./driver.js";
import { InvalidRowError } from "./errors.js";
import { type Json, type JsonObject, jsonForm, own, put, shortened } from "./json.js";
import { hasEscapes, isPlainJson } from "./plain.js";
import { type ColumnSpec, KIND_NAMES, type Kind, type StoreSpec } from "./spec.js";
import { replaceLoneSurrogates, unescaped } from "./text.js";

/** Gives `undefined` for what a column of its kind cannot hold. */
type Read = (value: unknown) => Json | undefined;

export interface Column extends ColumnSpec {
  readonly field: string;
  readonly read: Read;
}

const QUICK_DEPTH = 128;

function readJson(text: unknown): Json | undefined {
  if (typeof text !== "string") return undefined;
  try {
    const value = JSON.parse(text) as Json;
    // A number may have overflowed to infinity.
    if (!hasEscapes(text) && isPlainJson(value, QUICK_DEPTH, text.length)) return value;
    return jsonForm(value, { maxDepth: Infinity, share: true, text: readText });
  } catch {
    return undefined;
  }
}

function readText(text: string): string {
  return unescaped(replaceLoneSurrogates(text));
}

const BOOLEANS = {
  sqlite: new Map<unknown, boolean>([
    [0, false],
    [1, true],
  ]),
  postgresql: new Map<unknown, boolean>([
    ["f", false],
    ["t", true],
  ]),
};

function readers({ dialect, quotesIntegers }: Backend): { [kind in Kind]: Read } {
  // A SQLite column takes any type, and text in a numeric one is a mistake.
  const takesText = dialect !== "sqlite" || quotesIntegers;
  const number = (value: unknown) =>
    takesText || typeof value === "bigint" ? Number(value) : value;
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
      typeof value === "boolean"
        ? value
        : BOOLEANS[dialect].get(dialect === "sqlite" ? number(value) : value),
    json: readJson,
  };
}

/** Reads rows that have these columns, among them the key's. */
export class RowReader {
  readonly columns: readonly Column[];
  readonly key: readonly Column[];
  private readonly check: Check;
  private readonly field: string | undefined;

  /** With `field`, a row has the key and then that field, which is what is read. */
  constructor(spec: StoreSpec, backend: Backend, field?: string) {
    const read = readers(backend);
    const all = spec.fields.flatMap(({ name, columns }) =>
      columns.map(({ name: column, kind, part }) => ({
        ...(part === undefined ? {} : { part }),
        name: column,
        kind,
        field: name,
        read: read[kind],
      })),
    );
    const of = (names: readonly string[]) => names.flatMap((n) => all.filter((c) => c.field === n));
    this.key = of(spec.key);
    this.columns = field === undefined ? all : of([...new Set([...spec.key, field])]);
    this.check =
      field === undefined ? spec.contract.check : spec.contract.field(spec.record, field);
    this.field = field;
  }

  read(row: Row): Json {
    const record: JsonObject = {};
    const { columns, field } = this;
    for (let index = 0; index < columns.length; index++) {
      const stored = row[index];
      if (stored === null) continue;
      const column = columns[index]!;
      const value = column.read(stored);
      if (value === undefined) throw unreadable(this.keyOf(row), column);
      if (column.part === undefined) {
        put(record, column.field, value);
      } else {
        if (!Object.hasOwn(record, column.field)) put<Json>(record, column.field, {});
        put(record[column.field] as JsonObject, column.part, value);
      }
    }
    const result = field === undefined ? record : own(record, field);
    if (result === undefined) throw this.invalid(row, [field], `${field} is required.`);
    const issue = this.check(result)?.issues[0];
    if (!issue) return result;
    const path = field === undefined ? issue.path : [field, ...issue.path];
    throw this.invalid(row, path, `${shortened(path.join(".")) || "a value"} ${issue.message}.`);
  }

  /** The key of a row: one value, or an array of its parts. */
  keyOf(row: Row): unknown {
    const parts = this.key.map((column) => {
      const stored = row[this.columns.indexOf(column)];
      return column.read(stored) ?? (typeof stored === "bigint" ? String(stored) : stored);
    });
    return parts.length === 1 ? parts[0] : parts;
  }

  invalid(row: Row, [field, part]: readonly unknown[], reason: string): InvalidRowError {
    const columns = this.columns.filter((column) => column.field === field);
    const column = columns.find((each) => each.part === part) ?? columns[0] ?? this.key[0]!;
    return new InvalidRowError(this.keyOf(row), column.name, reason);
  }
}

export function unreadable(key: unknown, column: ColumnSpec): InvalidRowError {
  return new InvalidRowError(key, column.name, `it does not hold ${KIND_NAMES[column.kind]}.`);
}
