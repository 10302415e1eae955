/**
 * Restates a schema, with the same meaning, in the terms that schemasafe gets right.
 *
 * It reasons about a schema while compiling it. So it refuses rules that can never apply
 * or never be met, which JSON Schema allows, and it overlooks a few pairs of keywords.
 */
import { isObject, type Json, type JsonObject } from "./json.js";

const HOLDS_ONE = new Set([
  ...["additionalProperties", "unevaluatedProperties", "propertyNames"],
  ...["items", "unevaluatedItems", "contains", "not", "if", "then", "else"],
]);
const HOLDS_LIST = new Set(["allOf", "anyOf", "oneOf", "prefixItems"]);
const HOLDS_MAP = new Set(["properties", "patternProperties", "dependentSchemas"]);
const BRANCHES = new Set(["anyOf", "oneOf", "if"]);

/** Keywords that it neither learns from nor overlooks once they stand in two `not`s. */
const ISOLATED = new Set([
  ...["type", "enum", "const"],
  ...["exclusiveMinimum", "exclusiveMaximum", "maxItems"],
]);

// No definition of a contract has a dot in its name.
const ROOT = ".root";

export class Restater {
  private readonly definitions: JsonObject = Object.create(null);
  private moved = 0;

  constructor(contract: JsonObject) {
    const definitions = { ...(contract["$defs"] as JsonObject), [ROOT]: contract };
    for (const [name, schema] of Object.entries(definitions)) {
      this.definitions[name] = this.restate(schema);
    }
  }

  /** A whole schema that demands all these parts of the contract. */
  document(parts: readonly Json[]): JsonObject {
    const allOf = [true, ...parts].map((part) => this.restate(part));
    const $schema = "https://json-schema.org/draft/2020-12/schema";
    return { $schema, allOf, $defs: { ...this.definitions } };
  }

  private restate(schema: Json): Json {
    if (!isObject(schema)) return schema ? {} : { not: {} };
    const result: JsonObject = {};
    const isolated: Json[] = [];
    for (const [keyword, value] of Object.entries(schema)) {
      if (ISOLATED.has(keyword)) {
        isolated.push({ not: { not: { [keyword]: value } } });
      } else if (keyword !== "$defs" && keyword !== "$schema") {
        result[keyword] = this.restateValue(keyword, value);
      }
    }
    if (isolated.length > 0) result["allOf"] = isolated.concat(result["allOf"] ?? []);
    return result;
  }

  private restateValue(keyword: string, value: Json): Json {
    if (keyword === "$ref") return value === "#" ? `#/$defs/${ROOT}` : value;
    if (keyword === "pattern") return unicodePattern(value as string);
    if (HOLDS_ONE.has(keyword)) return this.subschema(keyword, value);
    if (HOLDS_LIST.has(keyword)) {
      const items = value as Json[];
      // It would report a choice of one as `allOf`.
      const isLone = items.length === 1 && BRANCHES.has(keyword);
      return (isLone ? [...items, false] : items).map((item) => this.subschema(keyword, item));
    }
    if (!HOLDS_MAP.has(keyword)) return value;
    return Object.fromEntries(
      Object.entries(value as JsonObject).map(([key, item]) => [
        keyword === "patternProperties" ? unicodePattern(key) : key,
        this.subschema(keyword, item),
      ]),
    );
  }

  /**
   * Behind a `$ref`, a name's schema is not assumed to be about strings, and a branch that
   * fails halfway does not mark what it has seen as evaluated.
   */
  private subschema(keyword: string, schema: Json): Json {
    const restated = this.restate(schema);
    if (keyword !== "propertyNames" && !BRANCHES.has(keyword)) return restated;
    const name = `.${this.moved++}`;
    this.definitions[name] = restated;
    return { $ref: `#/$defs/${name}` };
  }
}

/** The keyword and value that an entry made from `ISOLATED` holds in its `not`. */
export function isolatedIn(negated: unknown): [string, unknown] | undefined {
  const inner = isObject(negated) && negated["not"];
  return isObject(inner) ? Object.entries(inner).find(([k]) => ISOLATED.has(k)) : undefined;
}

/** In Unicode mode, JavaScript refuses a needless escape such as `\-` or `\_`. */
function unicodePattern(pattern: string): string {
  return pattern.replace(/\\(.)/gs, (escape, character: string) =>
    /[ !"#%&',\-:;<=>@_`~]/.test(character)
      ? `\\x${character.charCodeAt(0).toString(16)}`
      : escape,
  );
}
