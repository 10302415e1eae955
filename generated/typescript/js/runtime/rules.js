// Generated from the schemas by `runstore-gen generate`. Do not edit.
// @ts-nocheck
import { isLiteral, isObject, isPlain, own, shortened, tooDeep } from "./json.js";

export { isObject, own };

export const MAX_DEPTH = 512;
export const KNOWN_JSON = -(2 ** 20);

export function fault(keyword, message) {
  return [{ keyword, message }];
}

export function within(step, faults, earlier) {
  (earlier ??= []).push({ step, faults });
  return earlier;
}

export function mistyped(type) {
  return fault("type", `must be of type ${type}`);
}

export function forbidden(_value) {
  return fault("false", "is not allowed");
}

export function unknownKey(_value) {
  return fault("additionalProperties", "is not allowed");
}

export function missing() {
  return fault("required", "is required");
}

export function beyond(keyword, bound) {
  const relation = { min: "at least", max: "at most" }[keyword.slice(0, 3)];
  const unit = /Length|Items|Properties/.exec(keyword)?.[0].toLowerCase();
  if (!relation)
    return fault(keyword, `must be ${/Min/.test(keyword) ? "above" : "below"} ${bound}`);
  if (!unit) return fault(keyword, `must be ${relation} ${bound}`);
  return fault(keyword, `must have ${relation} ${bound} ${unit.replace("length", "characters")}`);
}

export function anything(value, depth) {
  if (depth < 0 || value === null || typeof value === "string") return undefined;
  if (typeof value === "object") {
    return Array.isArray(value) ? array(value, depth, anything) : map(value, depth, anything);
  }
  return typeof value === "boolean" ? undefined : number(value);
}

export function nullValue(value) {
  return value === null ? undefined : mistyped("null");
}

export function boolean(value) {
  return typeof value === "boolean" ? undefined : mistyped("boolean");
}

export function string(value) {
  return typeof value === "string" ? undefined : mistyped("string");
}

export function sizedString(value, least, most = Infinity) {
  if (typeof value !== "string") return mistyped("string");
  if (value.length >= 2 * least && value.length <= most) return undefined;
  let length = 0;
  for (const _ of value) length++;
  if (length < least) return beyond("minLength", least);
  return length > most ? beyond("maxLength", most) : undefined;
}

export function number(value) {
  return Number.isFinite(value) ? undefined : mistyped("number");
}

export function integer(value) {
  return Number.isInteger(value) ? undefined : mistyped("integer");
}

export function minimum(value, bound) {
  return (value) >= bound ? undefined : beyond("minimum", bound);
}

export function maximum(value, bound) {
  return (value) <= bound ? undefined : beyond("maximum", bound);
}

export function exclusiveMinimum(value, bound) {
  return (value) > bound ? undefined : beyond("exclusiveMinimum", bound);
}

export function exclusiveMaximum(value, bound) {
  return (value) < bound ? undefined : beyond("exclusiveMaximum", bound);
}

export function choice(value, members) {
  return members.includes(value) ? undefined : notAmong(members);
}

export function notAmong(members) {
  if (members.length === 1) return fault("const", `must be ${shown(members[0])}`);
  return fault("enum", `must be one of ${shown(members)}`);
}

export function shown(value) {
  return shortened(JSON.stringify(value));
}

export function array(
  value,
  depth,
  items,
  least = 0,
  most = Infinity,
) {
  if (!Array.isArray(value) || !isPlain(value)) return mistyped("array");
  if (depth >= MAX_DEPTH) throw tooDeep([], MAX_DEPTH);
  let faults;
  if (value.length < least) faults = beyond("minItems", least);
  if (value.length > most) faults = beyond("maxItems", most);
  for (let index = 0; index < value.length; index++) {
    const rule = typeof items === "function" ? items : items[index];
    const found = rule?.(value[index], depth + 1);
    if (found) faults = within(index, found, faults);
  }
  return faults;
}

export function isObjectAt(value, depth) {
  if (depth >= MAX_DEPTH && isObject(value)) throw tooDeep([], MAX_DEPTH);
  return isObject(value);
}

export function map(value, depth, values) {
  return isObjectAt(value, depth) ? otherKeys(value, depth, [], values) : mistyped("object");
}

export function otherKeys(
  value,
  depth,
  fields,
  rule,
  faults,
) {
  if (depth < 0 && rule === anything) return faults;
  if (depth >= 0 && !(isLiteral(value) && isPlain(value))) return mistyped("object");
  for (const key in value) {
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

export function unknownTag(value, key, tags) {
  return within(key, Object.hasOwn(value, key) ? notAmong(tags) : missing(), undefined);
}

export function unmatched() {
  return fault("anyOf", "must match one of its alternatives");
}

let verdicts;
let openUnions = 0;

export function anyOf(value, depth, ...rules) {
  if (++openUnions > 3) verdicts ??= new Map();
  try {
    return rules.some((rule) => passes(rule, value, depth)) ? undefined : unmatched();
  } finally {
    if (--openUnions === 0) verdicts = undefined;
  }
}

function passes(rule, value, depth) {
  if (!verdicts) return !rule(value, depth);
  const known = verdicts.get(rule) ?? new Map();
  verdicts.set(rule, known);
  if (!known.has(value)) known.set(value, !rule(value, depth));
  return known.get(value);
}
