// Generated from the schemas by `runstore-gen generate`. Do not edit.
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

export type Issues = readonly [ContractIssue, ...ContractIssue[]];

const ISSUES_IN_MESSAGE = 5;

/** A value breaks the contract. */
export class ContractError extends Error {
  override readonly name = "ContractError";
  readonly issues: Issues;

  constructor(issues: Issues) {
    const sentences = issues
      .slice(0, ISSUES_IN_MESSAGE)
      .map(({ pointer, message }) => `${shortened(pointer) || "The value"} ${message}.`);
    const more = issues.length - sentences.length;
    super(sentences.join(" ") + (more > 0 ? ` And ${more} more.` : ""));
    this.issues = issues;
  }
}

export function issue(path: Path, keyword: string, message: string): ContractIssue {
  const escaped = (step: string | number) => `${step}`.replace(/~/g, "~0").replace(/\//g, "~1");
  return { path, pointer: path.map((step) => `/${escaped(step)}`).join(""), keyword, message };
}

export function tooDeep(path: Path, maxDepth: number): ContractError {
  const message = `may nest ${maxDepth} levels at most, and must not contain itself`;
  return new ContractError([issue(path, "json", message)]);
}

export function shortened(text: string): string {
  return text.length > 200 ? `${text.slice(0, 200)}…` : text;
}

export function isObject(value: unknown): value is { [key: string]: unknown } {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Whether JSON would hold the object's own properties, and not something in its place. */
export function isPlain(value: object): boolean {
  if (typeof (value as { toJSON?: unknown }).toJSON === "function") return false;
  return isLiteral(value) || Array.isArray(value) || !isBoxed(value);
}

export function isLiteral(value: object): boolean {
  return value.constructor === Object;
}

function isBoxed(value: unknown): value is object {
  return value instanceof String || value instanceof Number || value instanceof Boolean;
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
  /** Applied to each object but an array or a literal one, before its `toJSON`. */
  readonly replace?: (value: object) => unknown;
  /** An array or a literal object in which nothing changes is not copied. */
  readonly share?: boolean;
  /** Collects what JSON cannot hold, which then becomes null and is not thrown. */
  readonly issues?: ContractIssue[];
}

/** A copy as `JSON.stringify` would write it, but NaN and infinity are a `ContractError`. */
export function jsonForm(value: unknown, options: FormOptions): Json {
  const { maxDepth, freeLevels = 0, text, spend, replace, share, issues } = options;
  const here: (string | number)[] = [];

  function refuse(message: string): null {
    const found = issue([...here], "json", message);
    if (!issues) throw new ContractError([found]);
    issues.push(found);
    return null;
  }

  function copy(given: unknown): Json | undefined {
    let value = replace && isObject(given) && !isLiteral(given) ? replace(given) : given;
    if (typeof value === "object" && value && !isPlain(value))
      value = unwrapped(value, here.at(-1));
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
    if (here.length - freeLevels >= maxDepth) throw tooDeep(here.slice(0, freeLevels), maxDepth);
    return Array.isArray(value) ? copyArray(value) : copyObject(value as JsonObject);
  }

  function copyArray(value: Json[]): Json {
    spend?.(value.length);
    let items: Json[] | undefined = share && isPlain(value) ? undefined : [];
    for (let index = 0; index < value.length; index++) {
      const item = copyAt(index, value[index]) ?? null;
      if (item !== value[index]) items ??= value.slice(0, index);
      items?.push(item);
    }
    return items ?? value;
  }

  function copyObject(value: JsonObject): Json {
    const keys = Object.keys(value);
    let members: JsonObject | undefined =
      share && isLiteral(value) && isPlain(value) ? undefined : {};
    for (let index = 0; index < keys.length; index++) {
      const key = keys[index]!;
      const given = value[key];
      const member = copyAt(key, given);
      const name = text ? text(key) : key;
      if (!members && (member === undefined || member !== given || name !== key)) {
        members = {};
        for (const earlier of keys.slice(0, index)) put(members, earlier, value[earlier]!);
      }
      if (member === undefined) continue;
      spend?.(key.length + 1);
      if (members) put(members, name, member);
    }
    return members ?? value;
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

function unwrapped(given: { toJSON?: unknown }, key: string | number = ""): unknown {
  const value: unknown = typeof given.toJSON === "function" ? given.toJSON(`${key}`) : given;
  return isBoxed(value) ? value.valueOf() : value;
}
