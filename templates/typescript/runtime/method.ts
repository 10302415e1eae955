/** One method of a store, ready to run on a database. */
import type { Backend, Reply, Row, Statement } from "./driver.js";
import type { InvalidRowError } from "./errors.js";
import { type Json, type JsonObject, own } from "./json.js";
import { Parameters } from "./parameters.js";
import { RowReader } from "./reading.js";
import type { MethodSpec, MethodSql, StoreSpec } from "./spec.js";
import { type Filling, type Prepared, prepare } from "./statements.js";

/** What `open` settles for all of its stores. */
export interface Setting {
  readonly backend: Backend;
  /** The real name of each declared table, quoted and qualified. */
  readonly tables: ReadonlyMap<string, string>;
  onInvalidRow(error: InvalidRowError, table: string): void;
}

// A patch's statement depends on its fields, so there can be very many.
const MAX_STATEMENTS = 512;

export class Method {
  readonly name: string;
  readonly store: StoreSpec;
  readonly setting: Setting;
  readonly spec: MethodSpec;
  readonly sql: MethodSql;
  readonly parameters: Parameters;
  readonly reader: RowReader;
  private readonly filling: Filling;
  private readonly cache = new Map<string, Prepared>();

  constructor(store: StoreSpec, name: string, setting: Setting) {
    const { dialect } = setting.backend;
    this.name = name;
    this.store = store;
    this.setting = setting;
    this.spec = store.methods[name]!;
    this.sql = this.spec.sql[dialect]!;
    this.parameters = new Parameters(store, name, this.spec, setting.backend);
    this.reader = new RowReader(store, setting.backend, this.spec.field);
    const all = [...(this.spec.positional ?? []), ...(this.spec.keywords ?? [])];
    this.filling = {
      dialect,
      slots: new Map([...setting.tables, ["*", store.selectList[dialect]!]]),
      nameOf: (slot) => all.find((each) => each.slot === slot.split(".")[0])?.name ?? slot,
    };
  }

  get table(): string {
    return this.setting.tables.get(this.store.tables[0])!;
  }

  /** A template that reads rows, with its further condition. */
  query(template: string, further?: string): Prepared {
    return this.prepared(further ? template + further : template, () =>
      prepare(template, this.filling, { gives: "rows", writes: false }, { "+": further }),
    );
  }

  /** A template that writes, with the parameters that its patch assigns. */
  write(template: string, gives: Statement["gives"], assigned?: string[], further?: string) {
    const id = assigned ? `${JSON.stringify(assigned)}${further}` : template;
    return this.prepared(id, () => {
      const assignments = (assigned ?? []).map((name) => this.sql.assignments![name]).join(", ");
      const fragments = { "=": assignments, "+": further };
      return prepare(template, this.filling, { gives, writes: true }, fragments);
    });
  }

  /** A row's record, or the one field that the method gives. */
  read(row: Row): Json {
    const value = this.reader.read(row);
    const absent = this.spec.guarantees?.find((f) => own(value as JsonObject, f) === undefined);
    if (absent === undefined) return value;
    throw this.reader.invalid(
      row,
      [absent],
      `${absent} is absent, but ${this.name} guarantees it.`,
    );
  }

  /** What the method gives for the reply of its last statement. */
  resultOf({ rows, count }: Reply): unknown {
    switch (this.spec.result) {
      case "one":
        return rows[0] ? this.read(rows[0]) : JSON.parse(this.spec.default ?? "null");
      case "many":
        return rows.map((row) => this.read(row));
      case "count":
        return rows[0] ? Number(rows[0][0]) : count;
      case "changed":
        return count > 0;
      case "nothing":
        return undefined;
    }
  }

  private prepared(id: string, make: () => Prepared): Prepared {
    let prepared = this.cache.get(id);
    if (!prepared) {
      if (this.cache.size >= MAX_STATEMENTS) this.cache.clear();
      this.cache.set(id, (prepared = make()));
    }
    return prepared;
  }
}
