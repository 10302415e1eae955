// Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
import { ConfigurationError } from "./errors.js";
import type { Dialect, SqlSpec, StoreSpec } from "./spec.js";

// PostgreSQL cuts a longer name short, so two could become one.
const MAX_NAME_BYTES = 63;

/** A store's SQL for one dialect and table. */
export class Statements {
  readonly table: string;
  readonly templates: SqlSpec;
  private readonly slots: { readonly [slot: string]: string };
  private readonly cache = new Map<string, string>();
  private readonly updates = new Map<string, string>();

  constructor(spec: StoreSpec, dialect: Dialect, table: string, columns: string) {
    if (typeof table !== "string" || !/^[A-Za-z_][A-Za-z0-9_]*$/.test(table)) {
      throw new ConfigurationError(
        `${JSON.stringify(table)} cannot name a table. Use letters, digits and _.`,
      );
    }
    this.table = table;
    this.templates = spec.sql[dialect];
    const prefix = table === spec.table ? "" : `${table}_`;
    this.slots = { table, prefix, columns };
    const names = [table, ...spec.indexNames.map((name) => this.filled(name))];
    const long = names.find((name) => name.length > MAX_NAME_BYTES);
    if (long) {
      throw new ConfigurationError(
        `The name ${long} passes ${MAX_NAME_BYTES} bytes. Choose a shorter name for the table.`,
      );
    }
  }

  /** A template that needs nothing but the table. */
  of(template: string): string {
    let sql = this.cache.get(template);
    if (sql === undefined) this.cache.set(template, (sql = this.filled(template)));
    return sql;
  }

  /** It takes a value for each column, the key, and one for the condition if there is one. */
  update(columns: readonly string[], condition?: "matches" | "rises"): string {
    const id = `${condition}\0${columns.join("\0")}`;
    let sql = this.updates.get(id);
    if (sql === undefined) {
      // There is one for each choice and order of fields.
      if (this.updates.size >= 512) this.updates.clear();
      this.updates.set(id, (sql = this.buildUpdate(columns, condition)));
    }
    return sql;
  }

  private buildUpdate(columns: readonly string[], condition?: "matches" | "rises"): string {
    const { assignments, update, fence } = this.templates;
    const set = columns.map((column, at) => this.filled(assignments[column]!, { number: at + 1 }));
    const sql = this.filled(update, {
      assignments: set.join(", ") || this.filled(fence!.keep),
      number: columns.length + 1,
    });
    if (!condition) return sql;
    return `${sql} AND ${this.filled(fence![condition], { number: columns.length + 2 })}`;
  }

  private filled(template: string, more: { [slot: string]: string | number } = {}): string {
    return template.replace(/\{\{|\}\}|\{(\w+)\}/g, (found, slot?: string) =>
      slot ? String(more[slot] ?? this.slots[slot]) : found.charAt(0),
    );
  }
}
