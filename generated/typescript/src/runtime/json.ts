// Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
export type Json = null | boolean | number | string | Json[] | JsonObject;
export type JsonObject = { [key: string]: Json };
export type Path = readonly (string | number)[];

/** One reason why a value is refused. */
export interface ContractIssue {
  /** The value at fault. A missing or forbidden key counts as the value. */
  readonly path: Path;
  /** The same place as a JSON Pointer. */
  readonly pointer: string;
  /** The JSON Schema keyword that it breaks, or `json` if it has no JSON form. */
  readonly keyword: string;
  readonly message: string;
}

/** A value breaks the contract. */
export class ContractError extends Error {
  override readonly name = "ContractError";
  readonly issues: readonly [ContractIssue];

  constructor(path: Path, keyword: string, message: string) {
    const pointer = path.map((step) => `/${pointerStep(step)}`).join("");
    super(`${shortened(pointer) || "The value"} ${message}.`);
    this.issues = [{ path, pointer, keyword, message }];
  }
}

export function pointerStep(step: string | number): string {
  return String(step).replaceAll("~", "~0").replaceAll("/", "~1");
}

export function shortened(text: string): string {
  return text.length > 200 ? `${text.slice(0, 200)}…` : text;
}

export function isObject(value: unknown): value is { [key: string]: unknown } {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A property, unless it is inherited, as `constructor` is. */
export function own<T>(holder: { readonly [key: string]: T }, key: string): T | undefined {
  return Object.hasOwn(holder, key) ? holder[key] : undefined;
}

/** Set a property, even one named `__proto__`. */
export function put<T>(holder: { [key: string]: T }, key: string, value: T): void {
  if (key !== "__proto__") {
    holder[key] = value;
    return;
  }
  const flags = { enumerable: true, writable: true, configurable: true };
  Object.defineProperty(holder, key, { value, ...flags });
}

export function valueAt(document: Json, path: Path): Json {
  return path.reduce((node, step) => (node as JsonObject)[step] as Json, document);
}

export interface FormOptions {
  /** How many levels may nest. It also ends a value that contains itself. */
  readonly maxDepth: number;
  /** Outer levels that do not count. */
  readonly freeLevels?: number;
  /** Applied to every string and key. */
  readonly text?: (text: string) => string;
  /** Told of sizes that add up to the length of the JSON text at most. It may throw. */
  readonly spend?: (size: number) => void;
}

/** A copy as `JSON.stringify` would write it, but NaN and infinity are a `ContractError`. */
export function jsonForm(value: unknown, options: FormOptions): Json {
  const { maxDepth, freeLevels = 0, text, spend } = options;
  const here: (string | number)[] = [];

  function refuse(message: string): never {
    throw new ContractError(here, "json", message);
  }

  function copy(given: unknown): Json | undefined {
    const value = typeof given === "object" ? unwrapped(given, here.at(-1)) : given;
    switch (typeof value) {
      case "string":
        spend?.(value.length);
        return text ? text(value) : value;
      case "number":
        // Adding zero turns -0 into 0.
        return Number.isFinite(value) ? value + 0 : refuse("must be a finite number");
      case "boolean":
        return value;
      case "bigint":
        return refuse("is a bigint, which JSON cannot hold");
      case "object":
        return value && copyContainer(value);
      default:
        return undefined;
    }
  }

  function copyContainer(value: object): Json {
    if (here.length - freeLevels >= maxDepth) {
      const message = `may nest ${maxDepth} levels at most, and must not contain itself`;
      throw new ContractError(here.slice(0, freeLevels), "json", message);
    }
    if (Array.isArray(value)) {
      spend?.(value.length);
      const items: Json[] = [];
      for (let index = 0; index < value.length; index++) {
        items.push(copyAt(index, value[index]) ?? null);
      }
      return items;
    }
    const members: JsonObject = {};
    for (const key of Object.keys(value)) {
      const member = copyAt(key, (value as JsonObject)[key]);
      if (member === undefined) continue;
      spend?.(key.length + 1);
      put(members, text ? text(key) : key, member);
    }
    return members;
  }

  function copyAt(step: string | number, value: unknown): Json | undefined {
    here.push(step);
    const result = copy(value);
    here.pop();
    return result;
  }

  const result = copy(value);
  return result === undefined ? refuse("is not a JSON value") : result;
}

function unwrapped(given: object | null, key: string | number = ""): unknown {
  const toJSON = (given as { toJSON?: unknown } | null)?.toJSON;
  const value: unknown = typeof toJSON === "function" ? toJSON.call(given, `${key}`) : given;
  const isBoxed = value instanceof String || value instanceof Number || value instanceof Boolean;
  return isBoxed ? value.valueOf() : value;
}
