// Generated from the schemas by `runstore-gen generate`. Do not edit.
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
  if (!relation)
    return fault(keyword, `must be ${/Min/.test(keyword) ? "above" : "below"} ${bound}`);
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

/** Whether it is an object. Throws if that is one level too many. */
export function isObjectAt(value: unknown, depth: number): value is { [key: string]: unknown } {
  if (depth >= MAX_DEPTH && isObject(value)) throw tooDeep([], MAX_DEPTH);
  return isObject(value);
}

export function map(value: unknown, depth: number, values: Rule): Faults {
  return isObjectAt(value, depth) ? otherKeys(value, depth, [], values) : mistyped("object");
}

/** Adds the faults of the keys that are not `fields`. */
export function otherKeys(
  value: { [key: string]: unknown },
  depth: number,
  fields: readonly string[],
  rule: Rule,
  faults?: Faults,
): Faults {
  if (depth < 0 && rule === anything) return faults;
  if (depth >= 0 && !(isLiteral(value) && isPlain(value))) return mistyped("object");
  for (const key in value) {
    // V8 has a fast path for this spelling, and not for `Object.hasOwn`.
    if (!Object.prototype.hasOwnProperty.call(value, key)) {
      if (depth >= 0) return mistyped("object");
      continue;
    }
    const member = value[key];
    if (member === undefined || (fields.length > 0 && fields.includes(key))) continue;
    const found = rule(member, depth + 1);
    if (found) faults = within(key, found, faults);
  }
  return faults;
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
