// Generated from the schemas by `runstore-gen generate`. Do not edit.
// @ts-nocheck
import { InvalidValueError } from "./errors.js";
import { isObject, own } from "./json.js";
import { FieldWriter, lookupValue, operandValue, quoted } from "./writing.js";

const NO_KEYWORDS = {};

export class Parameters {
  label;
  positional;
  keywords;
  names;
  isPatch;

  constructor(store, name, method, backend) {
    const { positional = [], keywords = [], page } = method;
    this.label = name;
    this.positional = positional.map((each) => binderOf(store, each, backend));
    this.keywords = keywords.map((each) => [each, binderOf(store, each, backend)]);
    this.names = [...keywords.map((each) => each.name), ...(page ? [page.limit, page.after] : [])];
    this.isPatch = keywords.some(({ presence }) => presence === "patch");
  }

  bind(given) {
    const values = new Map();
    this.positional.forEach((bind, index) => bind(given[index], values));
    const keywords = this.checkedKeywords(given[this.positional.length]);
    for (const [{ name, presence }, bind] of this.keywords) {
      if (presence !== "patch" || Object.hasOwn(keywords, name)) bind(own(keywords, name), values);
    }
    return { values, keywords };
  }

  checkedKeywords(given) {
    if (given === undefined && !this.isPatch) return NO_KEYWORDS;
    if (!isObject(given)) throw new InvalidValueError(`${this.label} takes an object.`);
    const unknown = Object.keys(given).find((name) => !this.names.includes(name));
    if (unknown === undefined) return given;
    const hint = this.names.length > 0 ? ` It takes ${this.names.join(", ")}.` : "";
    throw new InvalidValueError(`${this.label} cannot take ${quoted(unknown)}.${hint}`);
  }
}

function binderOf(store, parameter, backend) {
  const { name, slot = name, kind, presence, minimum } = parameter;
  if (kind === "keys") return () => {};
  const bind = kind
    ? scalarBinder(parameter, kind, slot)
    : fieldBinder(store, parameter, slot, backend);
  return (given, values) => {
    const value = given === undefined && presence === "defaulted" ? parameter.default : given;
    if (minimum !== undefined && typeof value === "number" && value < minimum) {
      throw new InvalidValueError(`${name} must be at least ${minimum}.`);
    }
    bind(value, values);
  };
}

function scalarBinder(parameter, kind, slot) {
  const { name, presence, isTextOperand } = parameter;
  const convert = isTextOperand ? operandValue : lookupValue;
  return (value, values) => {
    values.set(slot, value === undefined && presence ? null : convert(value, kind, name));
  };
}

function fieldBinder(
  store,
  parameter,
  slot,
  backend,
) {
  const { name, field: given, presence } = parameter;
  const field = typeof given === "string" ? store.fields.find((f) => f.name === given) : given;
  const check = store.contract.field(field.owner ?? store.record, field.name);
  const writer = new FieldWriter(field, name, check, field.required ?? !presence, backend.padJson);
  const slots = field.columns.map((_, index) => (index === 0 ? slot : `${slot}.${index}`));
  return (value, values) => {
    writer.columnValues(value).forEach((each, index) => values.set(slots[index], each));
  };
}
