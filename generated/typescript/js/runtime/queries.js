// Generated from the schemas by `runstore-gen generate`. Do not edit.
// @ts-nocheck
import { InvalidRowError, InvalidValueError } from "./errors.js";
import { isObject, own } from "./json.js";
import { RowReader, unreadable } from "./reading.js";
import { lookupValue, quoted } from "./writing.js";

export function* select(method, given, executor) {
  const bound = method.parameters.bind(given);
  const keys = method.spec.positional?.find(({ kind }) => kind === "keys");
  if (keys) return yield* getMany(method, keys.slot ?? keys.name, given[0], executor);
  if (method.spec.page) return yield* list(method, bound, executor);
  const statement = method.query(method.sql.statements[0])(bound.values);
  return method.resultOf(yield* executor.run(statement, executor.deadline()));
}

function* getMany(method, slot, keys, executor) {
  if (!Array.isArray(keys)) throw new InvalidValueError(`${method.name} takes an array of keys.`);
  if (keys.length === 0) return [];
  const stored = Array.from(keys, (key) => {
    const parts = keyValues(method, key, "A key");
    const plain = parts.map((part) => (typeof part === "bigint" ? Number(part) : part));
    return plain.length === 1 ? plain[0] : plain;
  });
  const values = new Map([[slot, JSON.stringify(stored)]]);
  const statement = method.query(method.sql.statements[0])(values);
  const { rows } = yield* executor.run(statement, executor.deadline());
  const byKey = new Map(rows.map((row) => [JSON.stringify(method.reader.keyOf(row)), row]));
  const found = keys.map((key) => byKey.get(JSON.stringify(key)));
  return found.filter((row) => row !== undefined).map((row) => method.read(row));
}

function* list(method, bound, executor) {
  const { values, keywords } = bound;
  const { page, skipsInvalidRows } = method.spec;
  const [limit, after] = [own(keywords, page.limit), own(keywords, page.after)];
  if (limit !== undefined && !(Number.isSafeInteger(limit) && (limit) >= 0)) {
    throw new InvalidValueError(`${page.limit} must be an integer, 0 or more.`);
  }
  const deadline = executor.deadline();
  const [template] = method.sql.statements;
  if (after !== undefined && !(yield* bindAnchor(method, after, values, executor, deadline))) {
    const { rows } = yield* executor.run(method.query(`${template} LIMIT 1`)(values), deadline);
    if (rows.length === 0) return [];
    const fault = `${page.after} is ${quoted(after)}, which is gone or has left the list`;
    throw new InvalidValueError(`${fault}. Pass the last record.`);
  }
  const prepared = method.query(
    limit === undefined ? template : `${template} LIMIT {:$limit}`,
    after === undefined ? undefined : method.sql.after,
  );
  const wanted = (limit) ?? Infinity;
  for (let asked = wanted; ; asked *= 2) {
    if (limit !== undefined) values.set("$limit", BigInt(asked));
    const { rows } = yield* executor.run(prepared(values), deadline);
    if (!skipsInvalidRows) return rows.map((row) => method.read(row));
    const [records, errors] = readValid(method, rows, wanted);
    if (records.length < wanted && rows.length === asked) continue;
    for (const error of errors) method.setting.onInvalidRow(error, method.table);
    return records;
  }
}

function readValid(method, rows, most) {
  const records = [];
  const errors = [];
  for (const row of rows) {
    if (records.length === most) break;
    try {
      records.push(method.read(row));
    } catch (error) {
      if (!(error instanceof InvalidRowError)) throw error;
      errors.push(error);
    }
  }
  return [records, errors];
}

function* bindAnchor(
  method,
  after,
  values,
  executor,
  deadline,
) {
  const label = method.spec.page.after;
  const { columns: all, key } = new RowReader(method.store, method.setting.backend);
  const columns = method.sql.anchorColumns.map((name) => all.find((c) => c.name === name));
  const bind = (parts) => {
    parts.forEach((value, index) => values.set(`$after.${index}`, value));
    return true;
  };
  const stored = ({ kind, field }, value) => {
    if (value === undefined) return null;
    return kind === "json" ? "true" : lookupValue(value, kind, `${label}.${field}`);
  };
  if (isObject(after)) {
    const absent = method.store.fields.find(
      ({ name, required }) =>
        required && own(after, name) === undefined && columns.some(({ field }) => field === name),
    );
    if (absent) throw new InvalidValueError(`${label}.${absent.name} is required.`);
    return bind(columns.map((column) => stored(column, valueIn(after, column))));
  }
  const parts = keyValues(method, after, label);
  if (!method.sql.anchor) return bind(columns.map((each) => parts[key.indexOf(each)]));
  bind(parts);
  const [row] = (yield* executor.run(method.query(method.sql.anchor)(values), deadline)).rows;
  if (!row) return false;
  return bind(
    columns.map((column, index) => {
      if (row[index] === null) return null;
      const value = column.read(row[index]);
      if (value === undefined) throw unreadable(after, column);
      return stored(column, value);
    }),
  );
}

function valueIn(record, { field, part }) {
  const value = own(record, field);
  return part === undefined ? value : isObject(value) ? own(value, part) : undefined;
}

function keyValues(method, key, label) {
  const columns = method.reader.key;
  const parts = columns.length === 1 ? [key] : key;
  if (!Array.isArray(parts) || parts.length !== columns.length) {
    throw new InvalidValueError(`${label} must be an array of ${method.store.key.join(", ")}.`);
  }
  return columns.map(({ kind, field }, index) =>
    lookupValue(parts[index], kind, columns.length === 1 ? label : `${label}'s ${field}`),
  );
}
