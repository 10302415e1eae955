// Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
/** What the generated checks are made of. Each gives all that is wrong, or `undefined`. */
import { isLiteral, isObject, isPlain, own, shortened, tooDeep } from "./json.js";

export { isObject, own };

export type Fault =
  | { readonly keyword: string; readonly message: string }
  | { readonly step: string | number; readonly faults: Fault[] };
export type Faults = Fault[] | undefined;
export type Rule = (value: unknown, depth: number) => Faults;

export const MAX_DEPTH = 512;
/** The depth to start at if a value is known to be JSON, so that untyped parts need no visit. */
export const KNOWN_JSON = -(2 ** 20);

export function fault(keyword: string, message: string): Fault[] {
  return [{ keyword, message }];
}

export function within(step: string | number, faults: Fault[], earlier: Faults): Fault[] {
  (earlier ??= []).push({ step, faults });
  return earlier;
}

export function mistyped(type: string): Fault[] {
  return fault("type", `must be of type ${type}`);
}

export function forbidden(_value: unknown): Fault[] {
  return fault("false", "is not allowed");
}

export function unknownKey(_value: unknown): Fault[] {
  return fault("additionalProperties", "is not allowed");
}

export function missing(): Fault[] {
  return fault("required", "is required");
}

/** For bounds on a number, a length or a count. */
export function beyond(keyword: string, bound: number): Fault[] {
  const relation = { min: "at least", max: "at most" }[keyword.slice(0, 3)];
  const unit = /Length|Items|Properties/.exec(keyword)?.[0].toLowerCase();
  if (!relation) return fault(keyword, `must be ${/Min/.test(keyword) ? "above" : "below"} ${bound}`);
  if (!unit) return fault(keyword, `must be ${relation} ${bound}`);
  return fault(keyword, `must have ${relation} ${bound} ${unit.replace("length", "characters")}`);
}

export function anything(value: unknown, depth: number): Faults {
  if (depth < 0 || value === null || typeof value === "string") return undefined;
  if (typeof value === "object") {
    return Array.isArray(value) ? array(value, depth, anything) : map(value, depth, anything);
  }
  return typeof value === "boolean" ? undefined : number(value);
}

export function nullValue(value: unknown): Faults {
  return value === null ? undefined : mistyped("null");
}

export function boolean(value: unknown): Faults {
  return typeof value === "boolean" ? undefined : mistyped("boolean");
}

export function string(value: unknown): Faults {
  return typeof value === "string" ? undefined : mistyped("string");
}

export function sizedString(value: unknown, least: number, most = Infinity): Faults {
  if (typeof value !== "string") return mistyped("string");
  // A character is one or two UTF-16 units, so most lengths need no counting.
  if (value.length >= 2 * least && value.length <= most) return undefined;
  let length = 0;
  for (const _ of value) length++;
  if (length < least) return beyond("minLength", least);
  return length > most ? beyond("maxLength", most) : undefined;
}

export function number(value: unknown): Faults {
  return Number.isFinite(value) ? undefined : mistyped("number");
}

export function integer(value: unknown): Faults {
  return Number.isInteger(value) ? undefined : mistyped("integer");
}

// The four bounds are for a value that has passed `number` or `integer`.
export function minimum(value: unknown, bound: number): Faults {
  return (value as number) >= bound ? undefined : beyond("minimum", bound);
}

export function maximum(value: unknown, bound: number): Faults {
  return (value as number) <= bound ? undefined : beyond("maximum", bound);
}

export function exclusiveMinimum(value: unknown, bound: number): Faults {
  return (value as number) > bound ? undefined : beyond("exclusiveMinimum", bound);
}

export function exclusiveMaximum(value: unknown, bound: number): Faults {
  return (value as number) < bound ? undefined : beyond("exclusiveMaximum", bound);
}

export function choice(value: unknown, members: readonly unknown[]): Faults {
  return members.includes(value) ? undefined : notAmong(members);
}

export function notAmong(members: readonly unknown[]): Fault[] {
  if (members.length === 1) return fault("const", `must be ${shown(members[0])}`);
  return fault("enum", `must be one of ${shown(members)}`);
}

export function shown(value: unknown): string {
  return shortened(JSON.stringify(value));
}

/** `items` is the rule of every item, or of each position in a tuple. */
export function array(
  value: unknown,
  depth: number,
  items: Rule | readonly Rule[],
  least = 0,
  most = Infinity,
): Faults {
  if (!Array.isArray(value) || !isPlain(value)) return mistyped("array");
  if (depth >= MAX_DEPTH) throw tooDeep([], MAX_DEPTH);
  let faults: Faults;
  if (value.length < least) faults = beyond("minItems", least);
  if (value.length > most) faults = beyond("maxItems", most);
  for (let index = 0; index < value.length; index++) {
    const rule = typeof items === "function" ? items : items[index];
    const found = rule?.(value[index], depth + 1);
    if (found) faults = within(index, found, faults);
  }
  return faults;
}

/** Whether to look inside. Any other object is judged by its JSON form. */
export function isPlainObject(value: unknown, depth: number): value is { [key: string]: unknown } {
  if (!isObject(value)) return false;
  if (depth < 0) return true;
  if (!isLiteral(value) || typeof value["toJSON"] === "function") return false;
  if (depth >= MAX_DEPTH) throw tooDeep([], MAX_DEPTH);
  return true;
}

export function map(value: unknown, depth: number, values: Rule): Faults {
  if (!isPlainObject(value, depth)) return mistyped("object");
  return new Members().others(value, depth, [], values);
}

/** The findings on one object. Its check reads each field by name, which engines do fastest. */
export class Members {
  private count = 0;
  private faults: Faults = undefined;

  add(key: string, found: Faults): void {
    this.count++;
    if (found) this.refuse(key, found);
  }

  lacks(key: string): void {
    this.refuse(key, missing());
  }

  /** Checks the keys that are not `fields`, and gives all the faults. */
  others(value: { [key: string]: unknown }, depth: number, fields: string[], rule: Rule): Faults {
    if (depth < 0 && rule === anything) return this.faults;
    if (fields.length > 0 && ownKeyCount(value) === this.count) return this.faults;
    for (const key of Object.keys(value)) {
      const member = value[key];
      if (member === undefined) continue;
      if (fields.includes(key)) this.count--;
      else this.refuse(key, rule(member, depth + 1));
    }
    // A field was inherited or hidden, so the JSON form lacks it.
    return this.count === 0 ? this.faults : mistyped("object");
  }

  private refuse(key: string, found: Faults): void {
    if (found) this.faults = within(key, found, this.faults);
  }
}

function ownKeyCount(value: object): number {
  let count = 0;
  for (const key in value) {
    // V8 has a fast path for this spelling, and not for `Object.hasOwn`.
    if (!Object.prototype.hasOwnProperty.call(value, key)) return NaN;
    count++;
  }
  return count;
}

/** For an object whose tag selects no member of a union. */
export function unknownTag(value: object, key: string, tags: readonly unknown[]): Fault[] {
  return within(key, Object.hasOwn(value, key) ? notAmong(tags) : missing(), undefined);
}

export function unmatched(): Fault[] {
  return fault("anyOf", "must match one of its alternatives");
}

// Alternatives that recur would try the same part again at every level, so they are remembered.
let verdicts: Map<Rule, Map<unknown, boolean>> | undefined;
let openUnions = 0;

export function anyOf(value: unknown, depth: number, ...rules: Rule[]): Faults {
  if (++openUnions > 3) verdicts ??= new Map();
  try {
    return rules.some((rule) => passes(rule, value, depth)) ? undefined : unmatched();
  } finally {
    if (--openUnions === 0) verdicts = undefined;
  }
}

function passes(rule: Rule, value: unknown, depth: number): boolean {
  if (!verdicts) return !rule(value, depth);
  const known = verdicts.get(rule) ?? new Map<unknown, boolean>();
  verdicts.set(rule, known);
  if (!known.has(value)) known.set(value, !rule(value, depth));
  return known.get(value)!;
}
