// Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
/**
 * Restates a schema, with the same meaning, in the terms that schemasafe gets right.
 *
 * It reasons about a schema while compiling it. So it refuses rules that can never apply
 * or never be met, which JSON Schema allows, and it overlooks a few pairs of keywords.
 */
import { isObject, type Json, type JsonObject, valueAt } from "./json.js";

const HOLDS_ONE = new Set([
  ...["additionalProperties", "unevaluatedProperties", "propertyNames"],
  ...["items", "unevaluatedItems", "contains", "not", "if", "then", "else"],
]);
const HOLDS_LIST = new Set(["allOf", "anyOf", "oneOf", "prefixItems"]);
const HOLDS_MAP = new Set(["properties", "patternProperties", "dependentSchemas"]);
const IN_PLACE = new Set([
  ...["allOf", "anyOf", "oneOf", "not"],
  ...["if", "then", "else", "dependentSchemas"],
]);
const BRANCHES = new Set(["anyOf", "oneOf", "if"]);

/** Keywords that it neither learns from nor overlooks once they stand in two `not`s. */
const ISOLATED = new Set([
  ...["type", "enum", "const"],
  ...["exclusiveMinimum", "exclusiveMaximum", "maxItems"],
]);

/** For each target of a `$ref`, the definition that restates it. */
type Targets = Map<Json, JsonObject>;

export class Restater {
  private readonly contract: JsonObject;
  private readonly tracksEvaluation: boolean;
  private readonly definitions: Json[] = [];
  private readonly targets: Targets = new Map();
  private readonly parts: Targets = new Map();

  constructor(contract: JsonObject) {
    this.contract = contract;
    this.tracksEvaluation = /"unevaluated(Items|Properties)"/.test(JSON.stringify(contract));
  }

  /** A whole schema that demands all these parts of the contract. */
  document(parts: readonly Json[]): JsonObject {
    const allOf = [true, ...parts].map((part) => this.part(part));
    const $schema = "https://json-schema.org/draft/2020-12/schema";
    // Not `$defs`, all of which it would search for every `$ref`.
    return { $schema, allOf, restated: this.definitions };
  }

  private restate(schema: Json, targets: Targets): Json {
    if (!isObject(schema)) return schema ? {} : { not: {} };
    const result: JsonObject = {};
    const isolated: Json[] = [];
    for (const [keyword, value] of Object.entries(schema)) {
      if (ISOLATED.has(keyword)) {
        isolated.push({ not: { not: { [keyword]: value } } });
      } else if (keyword !== "$defs" && keyword !== "$schema") {
        result[keyword] = this.restateValue(keyword, value, targets);
      }
      // It writes broken code if this keyword is all that it has to check.
      if (keyword.startsWith("unevaluated")) result["minProperties"] ??= 0;
    }
    if (isolated.length > 0) result["allOf"] = isolated.concat(result["allOf"] ?? []);
    return result;
  }

  private restateValue(keyword: string, value: Json, targets: Targets): Json {
    const subschema = (schema: Json) => this.subschema(keyword, schema, targets);
    if (keyword === "$ref") {
      return this.define(referredTo(this.contract, value as string), targets, targets)["$ref"]!;
    }
    if (keyword === "pattern") return unicodePattern(value as string);
    if (HOLDS_ONE.has(keyword)) return subschema(value);
    if (HOLDS_LIST.has(keyword)) {
      const items = value as Json[];
      // It would report a choice of one as `allOf`.
      const isLone = items.length === 1 && BRANCHES.has(keyword);
      return (isLone ? [...items, false] : items).map(subschema);
    }
    if (!HOLDS_MAP.has(keyword)) return value;
    return Object.fromEntries(
      Object.entries(value as JsonObject).map(([key, item]) => [
        keyword === "patternProperties" ? unicodePattern(key) : key,
        subschema(item),
      ]),
    );
  }

  private subschema(keyword: string, schema: Json, targets: Targets): Json {
    // Behind a `$ref`, a name's schema is not assumed to be about strings...
    if (keyword === "propertyNames") return this.part(schema);
    if (!IN_PLACE.has(keyword)) {
      return this.isFlat(schema) ? this.restate(schema, targets) : this.part(schema);
    }
    // ...and a branch that fails halfway does not mark what it has seen as evaluated.
    const isApart = this.tracksEvaluation && BRANCHES.has(keyword);
    return isApart ? this.define(schema, targets, targets) : this.restate(schema, targets);
  }

  /** Inside any other, it can drop an index 0 or an empty key from the place of a fault. */
  private isFlat(schema: Json): boolean {
    const nests = (keyword: string) =>
      [HOLDS_ONE, HOLDS_LIST, HOLDS_MAP].some((holders) => holders.has(keyword)) ||
      keyword === "required" ||
      (keyword === "$ref" && this.tracksEvaluation);
    return !Object.keys(schema ?? {}).some(nests);
  }

  /**
   * The schema of a part of the value. It loses track of what is evaluated where a cycle of
   * `$ref`s closes. With its own copy of each target, a cycle closes only here, harmlessly.
   */
  private part(schema: Json): JsonObject {
    return this.define(schema, this.parts, this.tracksEvaluation ? new Map() : this.targets);
  }

  private define(schema: Json, known: Targets, targets: Targets): JsonObject {
    let reference = known.get(schema);
    if (!reference) {
      const index = this.definitions.push(null) - 1;
      known.set(schema, (reference = { $ref: `#/restated/${index}` }));
      this.definitions[index] = this.restate(schema, targets);
    }
    return reference;
  }
}

/** A contract's `$ref`s need no unescaping. */
export function referredTo(document: Json, ref: string): Json {
  return valueAt(document, ref.split("/").slice(1));
}

/** The keyword and value that an entry made from `ISOLATED` holds in its `not`. */
export function isolatedIn(negated: unknown): [string, unknown] | undefined {
  const inner = isObject(negated) && negated["not"];
  return isObject(inner) ? Object.entries(inner).find(([k]) => ISOLATED.has(k)) : undefined;
}

/** In Unicode mode, JavaScript refuses a needless escape such as `\-` or `\_`. */
function unicodePattern(pattern: string): string {
  return pattern.replace(/\\(.)/gs, (escape, character: string) =>
    /[ !"#%&',\-:;<=>@_`~]/.test(character) ? `\\x${character.charCodeAt(0).toString(16)}` : escape,
  );
}
