// Generated from the schemas by `runstore-gen generate`. Do not edit.
// @ts-nocheck
const ISSUES_IN_MESSAGE = 5;

export class ContractError extends Error {
  name = "ContractError";
  issues;

  constructor(issues) {
    const sentences = issues
      .slice(0, ISSUES_IN_MESSAGE)
      .map(({ pointer, message }) => `${shortened(pointer) || "The value"} ${message}.`);
    const more = issues.length - sentences.length;
    super(sentences.join(" ") + (more > 0 ? ` And ${more} more.` : ""));
    this.issues = issues;
  }
}

export function issue(path, keyword, message) {
  const escaped = (step) => `${step}`.replace(/~/g, "~0").replace(/\//g, "~1");
  return { path, pointer: path.map((step) => `/${escaped(step)}`).join(""), keyword, message };
}

export function tooDeep(path, maxDepth) {
  const message = `may nest ${maxDepth} levels at most, and must not contain itself`;
  return new ContractError([issue(path, "json", message)]);
}

export function shortened(text) {
  return text.length > 200 ? `${text.slice(0, 200)}…` : text;
}

export function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isPlain(value) {
  if (typeof (value).toJSON === "function") return false;
  return isLiteral(value) || Array.isArray(value) || !isBoxed(value);
}

export function isLiteral(value) {
  return value.constructor === Object;
}

function isBoxed(value) {
  return value instanceof String || value instanceof Number || value instanceof Boolean;
}

export function own(holder, key) {
  return Object.hasOwn(holder, key) ? holder[key] : undefined;
}

export function put(holder, key, value) {
  if (key !== "__proto__") {
    holder[key] = value;
    return;
  }
  const flags = { enumerable: true, writable: true, configurable: true };
  Object.defineProperty(holder, key, { value, ...flags });
}

export function valueAt(document, path) {
  return path.reduce((node, step) => (node)[step], document);
}

export function jsonForm(value, options) {
  const { maxDepth, freeLevels = 0, text, spend, replace, share, issues } = options;
  const here = [];

  function refuse(message) {
    const found = issue([...here], "json", message);
    if (!issues) throw new ContractError([found]);
    issues.push(found);
    return null;
  }

  function copy(given) {
    let value = replace && isObject(given) && !isLiteral(given) ? replace(given) : given;
    if (typeof value === "object" && value && !isPlain(value))
      value = unwrapped(value, here.at(-1));
    switch (typeof value) {
      case "string":
        spend?.(value.length);
        return text ? text(value) : value;
      case "number":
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

  function copyContainer(value) {
    if (here.length - freeLevels >= maxDepth) throw tooDeep(here.slice(0, freeLevels), maxDepth);
    return Array.isArray(value) ? copyArray(value) : copyObject(value);
  }

  function copyArray(value) {
    spend?.(value.length);
    let items = share && isPlain(value) ? undefined : [];
    for (let index = 0; index < value.length; index++) {
      const item = copyAt(index, value[index]) ?? null;
      if (item !== value[index]) items ??= value.slice(0, index);
      items?.push(item);
    }
    return items ?? value;
  }

  function copyObject(value) {
    const keys = Object.keys(value);
    let members =
      share && isLiteral(value) && isPlain(value) ? undefined : {};
    for (let index = 0; index < keys.length; index++) {
      const key = keys[index];
      const given = value[key];
      const member = copyAt(key, given);
      const name = text ? text(key) : key;
      if (!members && (member === undefined || member !== given || name !== key)) {
        members = {};
        for (const earlier of keys.slice(0, index)) put(members, earlier, value[earlier]);
      }
      if (member === undefined) continue;
      spend?.(key.length + 1);
      if (members) put(members, name, member);
    }
    return members ?? value;
  }

  function copyAt(step, value) {
    here.push(step);
    const result = copy(value);
    here.pop();
    return result;
  }

  const result = copy(value);
  return result === undefined ? refuse("is not a JSON value") : result;
}

function unwrapped(given, key = "") {
  const value = typeof given.toJSON === "function" ? given.toJSON(`${key}`) : given;
  return isBoxed(value) ? value.valueOf() : value;
}
