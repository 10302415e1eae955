// Generated from the schemas by `runstore-gen generate`. Do not edit.
/** Turns the templates of a method into statements. */
import type { Dialect, SqlValue, Statement } from "./driver.js";

/** What a call gives the placeholders, by slot: `name`, `name.1`, `$limit`, `$after.0`. */
export type Values = Map<string, SqlValue>;

/** Makes a statement of the values. */
export type Prepared = (values: Values) => Statement;

export interface Filling {
  readonly dialect: Dialect;
  /** What stands for `{*}`, and for each table's declared name. */
  readonly slots: ReadonlyMap<string, string>;
  /** The parameter that a slot belongs to. */
  nameOf(slot: string): string;
}

const SLOT = /\{\{|\}\}|\{([^}]*)\}/g;

/** `fragments` has the templates for `{=}` and `{+}`. */
export function prepare(
  template: string,
  { dialect, slots, nameOf }: Filling,
  form: Pick<Statement, "gives" | "writes">,
  fragments: { readonly "="?: string; readonly "+"?: string | undefined } = {},
): Prepared {
  const bound: string[] = [];

  function fill(text: string): string {
    return text.replace(SLOT, (found, slot?: string) => {
      if (slot === undefined) return found.charAt(0);
      if (slot === "=" || slot === "+") return fill(fragments[slot] ?? "");
      if (!slot.startsWith(":")) return slots.get(slot)!;
      const name = slot.slice(1);
      if (dialect === "sqlite" || !bound.includes(name)) bound.push(name);
      return dialect === "sqlite" ? "?" : `$${bound.indexOf(name) + 1}`;
    });
  }

  const sql = fill(template);
  const names = bound.map(nameOf);
  const { gives, writes } = form;
  return (given) => ({ sql, values: bound.map((name) => given.get(name)!), names, gives, writes });
}
