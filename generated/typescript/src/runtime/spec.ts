// Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
/** The form of the generated description of a store. */
import type { Json, Path } from "./json.js";

export type Dialect = "sqlite" | "postgresql";
export type Kind = "text" | "integer" | "real" | "boolean" | "json";

export const KIND_NAMES: { readonly [kind in Kind]: string } = {
  text: "a string",
  integer: "an integer within ±(2^53 − 1)",
  real: "a finite number",
  boolean: "a boolean",
  json: "JSON",
};

export interface ColumnSpec {
  readonly name: string;
  readonly kind: Kind;
  /** For an object spread over columns, the property that this column holds. */
  readonly part?: string;
  readonly indexed?: true;
}

export interface FieldSpec {
  readonly name: string;
  readonly required?: true;
  /** What a create stores when it is left out. */
  readonly default?: Json;
  /** Places in the contract; a value must satisfy them all. */
  readonly schemas: readonly Path[];
  readonly columns: readonly ColumnSpec[];
}

export interface ParameterSpec {
  readonly name: string;
  readonly kind: Kind;
  /** Set when a command stores it as it is: the rules of that column. */
  readonly assignedTo?: FieldSpec;
  /** Set for a string from which a command computes what it stores. */
  readonly isTextOperand?: true;
}

export interface OperationSpec {
  readonly parameters: readonly ParameterSpec[];
  /** What each placeholder takes: a parameter's name, or `KEY`. */
  readonly binds: readonly string[];
  readonly skipsInvalidRows?: true;
  /** The fields that its result must have. */
  readonly guarantees?: readonly string[];
}

export const KEY = ":key";

type Texts = { readonly [name: string]: string };

/** All but `columns` and `addColumns` are templates, with `{slots}` and doubled braces. */
export interface SqlSpec {
  readonly columns: string;
  readonly createTable: string;
  readonly addColumns: Texts;
  readonly get: string;
  readonly insert: string;
  readonly update: string;
  readonly assignments: Texts;
  readonly fence?: {
    readonly get: string;
    /** An assignment that changes nothing. */
    readonly keep: string;
    readonly matches: string;
    readonly rises: string;
  };
  readonly operations: Texts;
}

export interface StoreSpec {
  readonly table: string;
  /** Templates, since they follow the table's name. */
  readonly indexNames: readonly string[];
  readonly key: string;
  readonly fence?: string;
  /** In the order of the table's columns. */
  readonly fields: readonly FieldSpec[];
  /** The select list with no casts, for a driver that gets every value as text. */
  readonly bareColumns: string;
  readonly create: readonly string[];
  readonly update: readonly string[];
  readonly operations: { readonly [name: string]: OperationSpec };
  readonly sql: { readonly [dialect in Dialect]: SqlSpec };
}
