// Generated from the schemas by `runstore-gen generate`. Do not edit.
// @ts-nocheck
import { own } from "./json.js";
import { Parameters } from "./parameters.js";
import { RowReader } from "./reading.js";
import { prepare } from "./statements.js";

const MAX_STATEMENTS = 512;

export class Method {
  name;
  store;
  setting;
  spec;
  sql;
  parameters;
  reader;
  filling;
  cache = new Map();

  constructor(store, name, setting) {
    const { dialect } = setting.backend;
    this.name = name;
    this.store = store;
    this.setting = setting;
    this.spec = store.methods[name];
    this.sql = this.spec.sql[dialect];
    this.parameters = new Parameters(store, name, this.spec, setting.backend);
    this.reader = new RowReader(store, setting.backend, this.spec.field);
    const all = [...(this.spec.positional ?? []), ...(this.spec.keywords ?? [])];
    this.filling = {
      dialect,
      slots: new Map([...setting.tables, ["*", store.selectList[dialect]]]),
      nameOf: (slot) => all.find((each) => each.slot === slot.split(".")[0])?.name ?? slot,
    };
  }

  get table() {
    return this.setting.tables.get(this.store.tables[0]);
  }

  query(template, further) {
    return this.prepared(further ? template + further : template, () =>
      prepare(template, this.filling, { gives: "rows", writes: false }, { "+": further }),
    );
  }

  write(template, gives, assigned, further) {
    const id = assigned ? `${JSON.stringify(assigned)}${further}` : template;
    return this.prepared(id, () => {
      const assignments = (assigned ?? []).map((name) => this.sql.assignments[name]).join(", ");
      const fragments = { "=": assignments, "+": further };
      return prepare(template, this.filling, { gives, writes: true }, fragments);
    });
  }

  read(row) {
    const value = this.reader.read(row);
    const absent = this.spec.guarantees?.find((f) => own(value, f) === undefined);
    if (absent === undefined) return value;
    throw this.reader.invalid(
      row,
      [absent],
      `${absent} is absent, but ${this.name} guarantees it.`,
    );
  }

  resultOf({ rows, count }) {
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

  prepared(id, make) {
    let prepared = this.cache.get(id);
    if (!prepared) {
      if (this.cache.size >= MAX_STATEMENTS) this.cache.clear();
      this.cache.set(id, (prepared = make()));
    }
    return prepared;
  }
}
