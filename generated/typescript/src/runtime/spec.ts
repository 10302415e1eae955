// Generated from the schemas by `runstore-gen generate`. Do not edit.
/** The form of the generated description of a store. */
import type { Contract } from "./contract.js";
import type { Dialect } from "./driver.js";
import type { Json } from "./json.js";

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
  /** The type that has the field, unless it is the record. */
  readonly owner?: string;
  readonly required?: true;
  readonly maxBytes?: number;
  readonly columns: readonly ColumnSpec[];
}

/** It has `field` if it is stored as it is, and `kind` otherwise. */
export interface ParameterSpec {
  readonly name: string;
  /** Its name in the SQL, where that differs. */
  readonly slot?: string;
  readonly field?: string | FieldSpec;
  readonly kind?: Kind | "keys";
  /** Left out, it is NULL, takes `default`, or leaves its field as it is. */
  readonly presence?: "optional" | "defaulted" | "patch";
  readonly default?: Json;
  readonly minimum?: number;
  /** A string from which a stored value is computed. */
  readonly isTextOperand?: true;
}

/** Templates, whose slots `statements.ts` fills. */
export interface MethodSql {
  readonly statements: readonly string[];
  /** For each parameter of a patch, its part of `{=}`. That of `""` changes nothing. */
  readonly assignments?: { readonly [name: string]: string };
  /** Reads the row that kept an insert from happening. */
  readonly existing?: string;
  /** Reads the row as an update would leave it. */
  readonly preview?: string;
  /** The `{+}` of a later page. It binds the `anchorColumns` of the last row seen. */
  readonly after?: string;
  readonly anchorColumns?: readonly string[];
  /** Reads the `anchorColumns` by key, unless the key holds them all. */
  readonly anchor?: string;
  /** The `{+}` of a patch that sets the fence, and of one that clears it. */
  readonly fenceRises?: string;
  readonly fenceClears?: string;
  /** Reads the fence, and 1 or 0 for whether that `{+}` holds. */
  readonly fenceState?: string;
}

export interface MethodSpec {
  readonly action: "select" | "insert" | "update" | "delete";
  readonly positional?: readonly ParameterSpec[];
  /** They come in one last object. */
  readonly keywords?: readonly ParameterSpec[];
  /** The names of a list's two further keywords. */
  readonly page?: { readonly limit: string; readonly after: string };
  readonly result: "one" | "many" | "count" | "changed" | "nothing";
  /** It gives this field in place of the record. */
  readonly field?: string;
  /** What `one` gives when there is no row, as JSON text. */
  readonly default?: string;
  /** The optional fields that its record must have. */
  readonly guarantees?: readonly string[];
  readonly skipsInvalidRows?: true;
  /** The columns that it computes, if the row must be read as valid before it is committed. */
  readonly verifies?: readonly string[];
  /** The parameter that may only raise its field. */
  readonly fence?: string;
  readonly inBatches?: true;
  readonly sql: { readonly [dialect in Dialect]?: MethodSql };
}

export interface StoreSpec {
  /** Its name on `Stores`. */
  readonly attribute: string;
  readonly record: string;
  readonly contract: Contract;
  /** Its own table, then those that its methods also use, by their declared names. */
  readonly tables: readonly [string, ...string[]];
  readonly key: readonly string[];
  /** In the order of the table's columns. */
  readonly fields: readonly FieldSpec[];
  readonly selectList: { readonly [dialect in Dialect]?: string };
  readonly methods: { readonly [name: string]: MethodSpec };
}
