// Generated from the schemas by `runstore-gen generate`. Do not edit.
/** Guards, parsers and the stores' checks, each from the rule of a type. */
import { type Copier, plainCopy } from "./copying.js";
import { ContractError, issue, jsonForm } from "./json.js";
import type { ContractIssue, Json, Path } from "./json.js";
import { type Fault, KNOWN_JSON, MAX_DEPTH, type Rule } from "./rules.js";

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

/** What a store checks. */
export interface Contract {
  readonly check: Check;
  /** For a field of the record, or of an object that is spread over columns. */
  field(owner: string, name: string): Check;
}

export function isValid(value: unknown, rule: Rule): boolean {
  try {
    if (!rule(value, 0)) return true;
  } catch (error) {
    if (!(error instanceof ContractError)) throw error;
  }
  // A rule refuses what is not plain JSON yet, such as a `Date`, so the form has the last word.
  try {
    return !rule(jsonForm(value, { maxDepth: MAX_DEPTH }), KNOWN_JSON);
  } catch (error) {
    if (error instanceof ContractError) return false;
    throw error;
  }
}

export function parse<T>(value: unknown, rule: Rule, copier?: Copier): T {
  const copy = plainCopy(value, 0, copier);
  return copy === undefined || rule(copy, KNOWN_JSON) ? parseForm(value, rule) : (copy as T);
}

function parseForm<T>(value: unknown, rule: Rule): T {
  const issues: ContractIssue[] = [];
  const form = jsonForm(value, { maxDepth: MAX_DEPTH, issues });
  const faults = rule(form, KNOWN_JSON);
  if (!faults && issues.length === 0) return form as T;
  const formless = new Set(issues.map(({ pointer }) => pointer));
  throw errorOf([...issues, ...listed(faults ?? []).filter((each) => !formless.has(each.pointer))]);
}

export function standardSchema<T>(parser: (value: unknown) => T): StandardSchema<T> {
  function validate(value: unknown): Verdict<T> {
    try {
      return { value: parser(value) };
    } catch (error) {
      if (error instanceof ContractError) return { issues: error.issues };
      throw error;
    }
  }
  return { "~standard": { version: 1, vendor: "runstore-gen", validate } };
}

type FieldRules = { readonly [owner: string]: { readonly [name: string]: Rule } };

export function storeContract(record: Rule, fields: FieldRules): Contract {
  return {
    check: checkOf(record),
    field: (owner, name) => checkOf(fields[owner]![name]!),
  };
}

function checkOf(rule: Rule): Check {
  return (value) => {
    try {
      const faults = rule(value, KNOWN_JSON);
      return faults && errorOf(listed(faults));
    } catch (error) {
      if (error instanceof ContractError) return error;
      // The stack ran out in a recursive type, on a row that another program wrote.
      if (error instanceof RangeError) return errorOf([issue([], "json", "nests too deeply")]);
      throw error;
    }
  };
}

function listed(faults: Fault[], path: Path = [], issues: ContractIssue[] = []): ContractIssue[] {
  for (const fault of faults) {
    if ("step" in fault) listed(fault.faults, [...path, fault.step], issues);
    else issues.push(issue(path, fault.keyword, fault.message));
  }
  return issues;
}

function errorOf([first, ...others]: ContractIssue[]): ContractError {
  return new ContractError([first!, ...others]);
}
