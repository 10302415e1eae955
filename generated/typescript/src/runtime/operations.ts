// Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
/** The store's operations, once for both databases. */
import type { Contract } from "./contract.js";
import type { Driver, Row, SqlValue } from "./driver.js";
import { FenceError, InvalidRowError, InvalidValueError } from "./errors.js";
import { StoreClosedError, UnavailableError } from "./errors.js";
import { isObject, own } from "./json.js";
import { RowReader } from "./reading.js";
import { type FieldSpec, KEY, type ParameterSpec, type StoreSpec } from "./spec.js";
import type { Statements } from "./statements.js";
import { FieldWriter, lookupValue, operandValue, quoted } from "./writing.js";

// A race lost this often is no race: a trigger or a policy is discarding the write.
const MAX_ATTEMPTS = 100;

interface Patch {
  readonly columns: string[];
  readonly values: SqlValue[];
  /** The value that it gives the fence, unless it clears it or leaves it alone. */
  readonly fence: bigint | undefined;
}

export class Operations<T> {
  private readonly spec: StoreSpec;
  private readonly statements: Statements;
  private readonly onInvalidRow: (error: InvalidRowError) => void;
  private readonly reader: RowReader;
  private readonly writers = new Map<string | ParameterSpec, FieldWriter>();
  private connected: Driver | undefined;

  constructor(
    spec: StoreSpec,
    contract: Contract<T>,
    driver: Driver,
    statements: Statements,
    onInvalidRow: (error: InvalidRowError) => void,
  ) {
    this.spec = spec;
    this.connected = driver;
    this.statements = statements;
    this.onInvalidRow = onInvalidRow;
    this.reader = new RowReader(spec, driver.dialect, contract.check);
    const writerOf = (field: FieldSpec) => new FieldWriter(field, contract.checkOf(field.schemas));
    for (const field of spec.fields) this.writers.set(field.name, writerOf(field));
    for (const parameter of Object.values(spec.operations).flatMap((each) => each.parameters)) {
      if (parameter.assignedTo) this.writers.set(parameter, writerOf(parameter.assignedTo));
    }
  }

  close(): void {
    this.connected = undefined;
  }

  async get(key: unknown): Promise<T | null> {
    const driver = this.driver();
    const stored = this.key(key);
    if (stored === undefined) return null;
    const [row] = await driver.rows(this.statements.of(this.statements.templates.get), [stored]);
    return row ? (this.reader.record(row) as T) : null;
  }

  async create(input: unknown): Promise<T> {
    const { spec, statements } = this;
    const driver = this.driver();
    const given = entriesOf(input, spec.create, "A create");
    const values: SqlValue[] = [];
    let key: SqlValue = null;
    for (const name of spec.create) {
      const writer = this.writer(name);
      const value = own(given, name);
      values.push(...writer.columnValues(value === undefined ? writer.field.default : value));
      if (name === spec.key) key = values.at(-1)!;
    }
    // Two statements: in one, PostgreSQL cannot see the row of a racing create.
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const row =
        (await driver.rows(statements.of(statements.templates.insert), values))[0] ??
        (await driver.rows(statements.of(statements.templates.get), [key]))[0];
      if (row) return this.reader.record(row) as T;
    }
    throw this.discarded();
  }

  async update(key: unknown, patch: unknown): Promise<boolean> {
    const { statements } = this;
    const driver = this.driver();
    const { columns, values, fence } = this.patch(patch);
    const stored = this.key(key);
    if (stored === undefined || columns.length === 0) return false;
    if (fence === undefined) {
      return (await driver.changes(statements.update(columns), [...values, stored])) > 0;
    }
    const sql = statements.update(columns, "rises");
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      if (await driver.changes(sql, [...values, stored, fence])) return true;
      const [row] = await driver.rows(statements.of(statements.templates.fence!.get), [stored]);
      if (!row) return false;
      this.checkRises(key, this.reader.single(key, this.spec.fence!, row[0]), fence);
    }
    throw this.discarded();
  }

  async updateFenced(key: unknown, epoch: unknown, patch: unknown): Promise<boolean> {
    const driver = this.driver();
    const held = lookupValue(epoch, "integer", "epoch")!;
    const { columns, values, fence } = this.patch(patch);
    const stored = this.key(key);
    if (fence !== undefined) this.checkRises(key, epoch, fence);
    if (stored === undefined) return false;
    // An empty patch is written too: it tells the caller whether the fence holds.
    const sql = this.statements.update(columns, "matches");
    return (await driver.changes(sql, [...values, stored, held])) > 0;
  }

  async one(name: string, params: unknown): Promise<T | null> {
    const [row] = await this.declaredRows(name, params);
    return row ? (this.reader.record(row) as T) : null;
  }

  async many(name: string, params: unknown): Promise<T[]> {
    const records: T[] = [];
    for (const row of await this.declaredRows(name, params)) {
      try {
        records.push(this.reader.record(row) as T);
      } catch (error) {
        const skips = this.spec.operations[name]!.skipsInvalidRows;
        if (!(skips && error instanceof InvalidRowError)) throw error;
        this.onInvalidRow(error);
      }
    }
    return records;
  }

  async command<Result extends T>(
    name: string,
    key: unknown,
    params: unknown,
  ): Promise<Result | null> {
    const [row] = await this.declaredRows(name, params, key);
    const { guarantees = [] } = this.spec.operations[name]!;
    return row ? (this.reader.guaranteed(row, guarantees, name) as Result) : null;
  }

  async delete(name: string, params: unknown): Promise<number> {
    const driver = this.driver();
    const values = this.bound(name, params, undefined);
    return values ? driver.changes(this.declaredSql(name), values) : 0;
  }

  private declaredRows(name: string, params: unknown, key?: unknown): ReturnType<Driver["rows"]> {
    const driver = this.driver();
    const values = this.bound(name, params, key);
    return values ? driver.rows(this.declaredSql(name), values) : ([] as Row[]);
  }

  private declaredSql(name: string): string {
    return this.statements.of(this.statements.templates.operations[name]!);
  }

  /** The values of an operation's placeholders, or `undefined` if no row can match. */
  private bound(name: string, params: unknown, key: unknown): SqlValue[] | undefined {
    const { parameters, binds } = this.spec.operations[name]!;
    const names = parameters.map((parameter) => parameter.name);
    const given = entriesOf(params, names, name);
    const values = parameters.map((each) => this.parameter(each, own(given, each.name)));
    const bound = binds.map((bind) => (bind === KEY ? this.key(key) : values[names.indexOf(bind)]));
    return bound.includes(undefined) ? undefined : (bound as SqlValue[]);
  }

  private parameter(parameter: ParameterSpec, value: unknown): SqlValue | undefined {
    const writer = this.writers.get(parameter);
    if (writer) return writer.columnValues(value)[0];
    if (parameter.isTextOperand) return operandValue(value, parameter.name);
    return lookupValue(value, parameter.kind, parameter.name);
  }

  private patch(patch: unknown): Patch {
    const given = entriesOf(patch, this.spec.update, "A patch");
    const columns: string[] = [];
    const values: SqlValue[] = [];
    let fence: bigint | undefined;
    for (const name of Object.keys(given)) {
      const writer = this.writer(name);
      values.push(...writer.columnValues(given[name]));
      for (const column of writer.field.columns) columns.push(column.name);
      if (name === this.spec.fence) fence = (values.at(-1) as bigint | null) ?? undefined;
    }
    return { columns, values, fence };
  }

  private checkRises(key: unknown, current: unknown, wanted: bigint): void {
    if (typeof current !== "number" || wanted > current) return;
    throw new FenceError(
      `${this.spec.fence} of ${quoted(key)} is ${current}, so it cannot be set to ${wanted}. ` +
        "Another driver may have claimed it.",
    );
  }

  private key(key: unknown): SqlValue | undefined {
    return lookupValue(key, this.writer(this.spec.key).field.columns[0]!.kind, this.spec.key);
  }

  private writer(name: string): FieldWriter {
    return this.writers.get(name)!;
  }

  private driver(): Driver {
    if (!this.connected) throw new StoreClosedError("The store is closed.");
    return this.connected;
  }

  private discarded(): UnavailableError {
    return new UnavailableError(
      `A write to ${this.statements.table} changed no row, ${MAX_ATTEMPTS} times over. ` +
        "Look for a trigger or a row security policy that discards it.",
    );
  }
}

function entriesOf(given: unknown, allowed: readonly string[], taker: string) {
  if (!isObject(given)) throw new InvalidValueError(`${taker} takes an object.`);
  const unknown = Object.keys(given).find((name) => !allowed.includes(name));
  if (unknown === undefined) return given;
  const hint = allowed.length > 0 ? ` It takes ${allowed.join(", ")}.` : "";
  throw new InvalidValueError(`${taker} cannot take ${quoted(unknown)}.${hint}`);
}
