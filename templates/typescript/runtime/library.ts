/** Rules from a JSON Schema validator, for a schema that says more than its types do. */
import { dereference, type OutputUnit, type Schema, validate } from "@cfworker/json-schema";
import { ContractError, issue, jsonForm, own, valueAt } from "./json.js";
import type { Json, JsonObject, Path } from "./json.js";
import * as rules from "./rules.js";

type Lookup = ReturnType<typeof dereference>;
type Located = readonly [path: Path, faults: rules.Fault[]];

// An error of one of these only announces those that follow it.
const PART = /^((prefix)?items|(pattern|additional)?properties)$/i;
const WRAPPER = /^(\$ref|allOf|if|dependentSchemas|unevaluated\w+)$/;
// The errors that follow one of these are of alternatives, and no faults themselves.
const SUMMARY = /^(anyOf|oneOf|(min|max)?contains|propertyNames)$/i;

export class Validator {
  private readonly schema: JsonObject;
  private lookup: Lookup | undefined;

  constructor(schema: JsonObject) {
    this.schema = schema;
  }

  /** Checks a value against all these places in the schema. */
  rule(places: readonly Path[]): rules.Rule {
    return (value, depth) => this.check(value, depth, places);
  }

  private check(value: unknown, depth: number, places: readonly Path[]): rules.Faults {
    const form = depth < 0 ? (value as Json) : jsonForm(value, { maxDepth: rules.MAX_DEPTH });
    const faults = places.flatMap((place) => {
      const schema = valueAt(this.schema, place);
      return this.located(this.errors(form, schema), schema, form).flatMap(([path, found]) =>
        path.reduceRight((inner, step) => rules.within(step, inner, undefined), found),
      );
    });
    return faults.length > 0 ? faults : undefined;
  }

  private errors(value: Json, schema: Json): OutputUnit[] {
    this.lookup ??= dereference(this.schema as Schema);
    const run = (lookup: Lookup, stopsEarly: boolean) =>
      validate(value, schema as Schema, "2020-12", lookup, stopsEarly).errors;
    let first: OutputUnit[] = [];
    try {
      first = run(this.lookup, true);
      if (first.length === 0) return first;
      // Going on after a fault takes exponential time in a recursive union, so it has a budget.
      let budget = 20_000 + JSON.stringify(value).length;
      const get = (lookup: Lookup, uri: string) => {
        if (budget-- === 0) throw new RangeError();
        return lookup[uri];
      };
      return run(new Proxy(this.lookup, { get }), false);
    } catch (error) {
      if (first.length > 0) return first;
      if (!(error instanceof RangeError)) throw error;
      throw new ContractError([issue([], "json", "is too large or too deep to check")]);
    }
  }

  private located(errors: OutputUnit[], schema: Json, value: Json): Located[] {
    const found = new Map<string, Located>();
    const declared = new Set<string>();
    let summary: OutputUnit | undefined;
    errors.forEach((error, index) => {
      const { keyword, keywordLocation, instanceLocation } = error;
      const isAlternative =
        summary &&
        (keyword === "false" || keywordLocation.startsWith(`${branchesOf(summary)}/`)) &&
        `${instanceLocation}/`.startsWith(`${summary.instanceLocation}/`);
      if (isAlternative) return;
      summary = SUMMARY.test(keyword) ? error : undefined;
      const holder = errors[index - 1]?.keyword ?? "";
      // A part that breaks its own schema counts as unevaluated too, which would mislead.
      if (PART.test(holder)) declared.add(instanceLocation);
      if (holder.startsWith("unevaluated") && declared.has(instanceLocation)) return;
      if (PART.test(keyword) || WRAPPER.test(keyword)) return;
      // The error of a name is at its object, and the next one is at the name.
      const path = pathOf(keyword === "propertyNames" ? errors[index + 1]! : error, value);
      const rule = keyword === "false" ? holder : this.ruleAt(schema, keywordLocation);
      for (const [steps, faults] of described(keyword, rule, valueAt(value, path))) {
        const place = [...path, ...steps];
        found.set(JSON.stringify([place, faults]), [place, faults]);
      }
    });
    return [...found.values()];
  }

  private ruleAt(schema: Json, location: string): Json {
    return stepsOf(location).reduce((node, step) => {
      const next = (node as JsonObject)[step] ?? null;
      const isReference = step === "$ref" && typeof next === "string";
      return isReference ? valueAt(this.schema, stepsOf(next)) : next;
    }, schema);
  }
}

function branchesOf({ keywordLocation }: OutputUnit): string {
  return keywordLocation.replace(/m(in|ax)Contains$/, "contains");
}

function stepsOf(location: string): string[] {
  // The library spells half a surrogate pair as UTF-8 would, which no decoder takes.
  const half = (_: string, high: string, low: string) =>
    String.fromCharCode(0xd000 + (parseInt(high, 16) % 64) * 64 + (parseInt(low, 16) % 64));
  const steps = decodeURIComponent(location.replace(/%ED%([AB].)%(..)/g, half)).split("/");
  return steps.slice(1).map((step) => step.replace(/~1/g, "/").replace(/~0/g, "~"));
}

function pathOf({ instanceLocation }: OutputUnit, value: Json): Path {
  return stepsOf(instanceLocation).map((key) => {
    const step = Array.isArray(value) ? Number(key) : key;
    value = valueAt(value, [step]);
    return step;
  });
}

/** For the schema `false`, `rule` is the keyword that holds it. */
function described(keyword: string, rule: Json, value: Json): Located[] {
  const absent = (keys: Json) =>
    (keys as string[]).filter((key) => own(value as JsonObject, key) === undefined);
  if (keyword === "required") return absent(rule).map((key) => [[key], rules.missing()]);
  if (keyword !== "dependentRequired") return [[[], demand(keyword, rule)]];
  return Object.entries(rule as JsonObject).flatMap(([key, needed]) => {
    const faults = rules.fault(keyword, `is required beside ${rules.shown(key)}`);
    return absent([key]).length > 0 ? [] : absent(needed).map((name): Located => [[name], faults]);
  });
}

function demand(keyword: string, rule: Json): rules.Fault[] {
  if (/(imum|Length|m(in|ax)(Items|Properties))$/.test(keyword)) {
    return rules.beyond(keyword, rule as number);
  }
  switch (keyword) {
    case "false":
      return rules.fault(
        /^(additional|uneval)/.test(`${rule}`) ? `${rule}` : keyword,
        "is not allowed",
      );
    case "type":
      return rules.mistyped([rule].flat().join(" or "));
    case "enum":
      return rules.fault(keyword, `must be one of ${rules.shown(rule)}`);
    case "const":
      return rules.notAmong([rule]);
    case "anyOf":
      return rules.unmatched();
    case "oneOf":
      return rules.fault(keyword, "must match exactly one of its alternatives");
    case "pattern":
      return rules.fault(keyword, `must match ${rules.shown(rule)}`);
    case "propertyNames":
      return rules.fault(keyword, "is not an allowed name");
    default:
      return rules.fault(
        keyword,
        `breaks "${keyword}"${typeof rule === "number" ? `: ${rule}` : ""}`,
      );
  }
}
