// Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
/** Turns schemasafe's report, which is two loosely escaped pointers, into an error. */
import type { ValidationError } from "@exodus/schemasafe";
import { ContractError, isObject, own, pointerStep, shortened } from "./json.js";
import type { Json, JsonObject, Path } from "./json.js";
import { isolatedIn, referredTo } from "./restate.js";

type Step = readonly [step: string | number, child: unknown];

export function explain(error: ValidationError, schema: JsonObject, value: Json): ContractError {
  const rules = follow(schema, error.keywordLocation.slice(1), (node) => {
    const steps = children(node);
    if (!isObject(node)) return steps;
    // It leaves `prefixItems` out of a location, and goes on through a `$ref`.
    if (Array.isArray(node["prefixItems"])) steps.push(...children(node["prefixItems"]));
    const ref = node["$ref"];
    return typeof ref === "string" ? [["$ref", referredTo(schema, ref)], ...steps] : steps;
  });
  const [keyword, rule] = brokenRule(rules ?? []);
  const location = error.instanceLocation.slice(1);
  const path =
    keyword === "required"
      ? missingPath(value, location, rule as string[])
      : follow(value, location, children)?.map(([step]) => step);
  return new ContractError(path ?? [], keyword, demand(keyword, rule));
}

/** The keyword and value that the contract has where these steps end. */
function brokenRule(steps: Step[]): [keyword: string, rule: unknown] {
  const [holder] = steps.at(-2) ?? [];
  const [keyword = "", rule] = steps.at(-1) ?? [];
  if (holder === "dependentRequired" && Array.isArray(rule)) {
    return [holder, { [keyword]: rule }];
  }
  if (keyword !== "not") return [`${keyword}`, rule];
  if (children(rule).length > 0) return isolatedIn(rule) ?? ["not", rule];
  return [/^(additional|unevaluated)/.test(`${holder}`) ? `${holder}` : "false", false];
}

function missingPath(value: Json, location: string, required: string[]): Path | undefined {
  const steps = follow(value, location, (node) => {
    const absent = isObject(node) ? required.filter((key) => !Object.hasOwn(node, key)) : [];
    return [...absent.map((key): Step => [key, undefined]), ...children(node)];
  });
  return steps?.map(([step]) => step);
}

function children(node: unknown): Step[] {
  if (Array.isArray(node)) return [...node.entries()];
  return isObject(node) ? Object.entries(node) : [];
}

/** The steps that spell a location, in which `/` may be a separator or part of a key. */
function follow(node: unknown, rest: string, next: (node: unknown) => Step[]): Step[] | undefined {
  if (rest === "") return [];
  for (const step of next(node)) {
    for (const spelling of new Set([`/${step[0]}`, `/${pointerStep(step[0])}`])) {
      if (!`${rest}/`.startsWith(`${spelling}/`)) continue;
      const further = follow(step[1], rest.slice(spelling.length), next);
      if (further) return [step, ...further];
    }
  }
  return undefined;
}

function demand(keyword: string, rule: unknown): string {
  if (rule === false && keyword !== "const") return "is not allowed";
  const shown = shortened(JSON.stringify(rule) ?? "");
  const demands: { [keyword: string]: string } = {
    required: "is required",
    type: `must be of type ${shown.replace(/["[\]]/g, "").replaceAll(",", " or ")}`,
    enum: `must be one of ${shown}`,
    const: `must be ${shown}`,
    minimum: `must be at least ${shown}`,
    maximum: `must be at most ${shown}`,
    dependentRequired: `lacks a key that another needs: ${shown}`,
    pattern: `must match ${shown}`,
    anyOf: "must match one of its alternatives",
    oneOf: "must match exactly one of its alternatives",
  };
  const plain = `breaks "${keyword}"${typeof rule === "number" ? `: ${shown}` : ""}`;
  return own(demands, keyword) ?? plain;
}
