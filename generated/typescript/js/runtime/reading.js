// Generated from the schemas by `runstore-gen generate`. Do not edit.
// @ts-nocheck
import { InvalidRowError } from "./errors.js";
import { jsonForm, own, put, shortened } from "./json.js";
import { hasEscapes, isPlainJson } from "./plain.js";
import { KIND_NAMES, } from "./spec.js";
import { replaceLoneSurrogates, unescaped } from "./text.js";

const QUICK_DEPTH = 128;

function readJson(text) {
  if (typeof text !== "string") return undefined;
  try {
    const value = JSON.parse(text);
    if (!hasEscapes(text) && isPlainJson(value, QUICK_DEPTH, text.length)) return value;
    return jsonForm(value, { maxDepth: Infinity, share: true, text: readText });
  } catch {
    return undefined;
  }
}

function readText(text) {
  return unescaped(replaceLoneSurrogates(text));
}

const BOOLEANS = {
  sqlite: new Map([
    [0, false],
    [1, true],
  ]),
  postgresql: new Map([
    ["f", false],
    ["t", true],
  ]),
};

function readers({ dialect, quotesIntegers }) {
  const takesText = dialect !== "sqlite" || quotesIntegers;
  const number = (value) =>
    takesText || typeof value === "bigint" ? Number(value) : value;
  const numberIf = (isFit) => {
    return (stored) => {
      const value = number(stored);
      return isFit(value) ? (value) : undefined;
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

export class RowReader {
  columns;
  key;
  check;
  field;

  constructor(spec, backend, field) {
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
    const of = (names) => names.flatMap((n) => all.filter((c) => c.field === n));
    this.key = of(spec.key);
    this.columns = field === undefined ? all : of([...new Set([...spec.key, field])]);
    this.check =
      field === undefined ? spec.contract.check : spec.contract.field(spec.record, field);
    this.field = field;
  }

  read(row) {
    const record = {};
    const { columns, field } = this;
    for (let index = 0; index < columns.length; index++) {
      const stored = row[index];
      if (stored === null) continue;
      const column = columns[index];
      const value = column.read(stored);
      if (value === undefined) throw unreadable(this.keyOf(row), column);
      if (column.part === undefined) {
        put(record, column.field, value);
      } else {
        if (!Object.hasOwn(record, column.field)) put(record, column.field, {});
        put(record[column.field], column.part, value);
      }
    }
    const result = field === undefined ? record : own(record, field);
    if (result === undefined) throw this.invalid(row, [field], `${field} is required.`);
    const issue = this.check(result)?.issues[0];
    if (!issue) return result;
    const path = field === undefined ? issue.path : [field, ...issue.path];
    throw this.invalid(row, path, `${shortened(path.join(".")) || "a value"} ${issue.message}.`);
  }

  keyOf(row) {
    const parts = this.key.map((column) => {
      const stored = row[this.columns.indexOf(column)];
      return column.read(stored) ?? (typeof stored === "bigint" ? String(stored) : stored);
    });
    return parts.length === 1 ? parts[0] : parts;
  }

  invalid(row, [field, part], reason) {
    const columns = this.columns.filter((column) => column.field === field);
    const column = columns.find((each) => each.part === part) ?? columns[0] ?? this.key[0];
    return new InvalidRowError(this.keyOf(row), column.name, reason);
  }
}

export function unreadable(key, column) {
  return new InvalidRowError(key, column.name, `it does not hold ${KIND_NAMES[column.kind]}.`);
}
