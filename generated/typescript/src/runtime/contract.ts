// Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
import { type Schema, type Validate, validator } from "@exodus/schemasafe";
import { explain } from "./explain.js";
import { ContractError, jsonForm, valueAt } from "./json.js";
import type { ContractIssue, Json, JsonObject, Path } from "./json.js";
import { Restater } from "./restate.js";

/** Version 1 of Standard Schema, which form, router and RPC libraries accept. */
export interface StandardSchema<T> {
  readonly "~standard": {
    readonly version: 1;
    readonly vendor: string;
    readonly validate: (value: unknown) => Verdict<T>;
    readonly types?: { readonly input: T; readonly output: T } | undefined;
  };
}

type Verdict<T> =
  | { readonly value: T; readonly issues?: undefined }
  | { readonly issues: readonly ContractIssue[] };

/** Says what is wrong with a JSON value, if anything. */
export type Check = (value: Json) => ContractError | undefined;

const MAX_DEPTH = 512;
const OPTIONS = { mode: "spec", isJSON: true } as const;

/** A record's JSON Schema. Nothing is compiled until it is used. */
export class Contract<T> {
  readonly check: Check = this.checkOf([[]]);
  private readonly schema: JsonObject;
  private restater: Restater | undefined;

  constructor(schema: JsonObject) {
    this.schema = schema;
  }

  /** A check against all these places in the schema. */
  checkOf(places: readonly Path[]): Check {
    let document: JsonObject;
    let isValid: Validate | undefined;
    let findFault: Validate | undefined;
    return (value) => {
      if (!isValid) {
        this.restater ??= new Restater(this.schema);
        document = this.restater.document(places.map((path) => valueAt(this.schema, path)));
        isValid = validator(document as Schema, OPTIONS);
      }
      try {
        if (isValid(value)) return undefined;
        // Keeping track of the place is slower, so only a refused value pays for it.
        findFault ??= validator(document as Schema, { ...OPTIONS, includeErrors: true });
        findFault(value);
        return explain(findFault.errors![0]!, document, value);
      } catch (error) {
        // The stack ran out in a recursive schema.
        if (error instanceof RangeError) return new ContractError([], "json", "nests too deeply");
        throw error;
      }
    };
  }

  parse(value: unknown): T {
    const form = jsonForm(value, { maxDepth: MAX_DEPTH });
    const error = this.check(form);
    if (error) throw error;
    return form as T;
  }

  judge(value: unknown): Verdict<T> {
    try {
      return { value: this.parse(value) };
    } catch (error) {
      if (error instanceof ContractError) return { issues: error.issues };
      throw error;
    }
  }

  standardSchema(): StandardSchema<T> {
    const validate = (value: unknown) => this.judge(value);
    return { "~standard": { version: 1, vendor: "runstore-gen", validate } };
  }
}
