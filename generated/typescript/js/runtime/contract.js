// Generated from the schemas by `runstore-gen generate`. Do not edit.
// @ts-nocheck
import { plainCopy } from "./copying.js";
import { ContractError, issue, jsonForm } from "./json.js";
import { KNOWN_JSON, MAX_DEPTH, } from "./rules.js";

export function isValid(value, rule) {
  try {
    if (!rule(value, 0)) return true;
  } catch (error) {
    if (!(error instanceof ContractError)) throw error;
  }
  try {
    return !rule(jsonForm(value, { maxDepth: MAX_DEPTH }), KNOWN_JSON);
  } catch (error) {
    if (error instanceof ContractError) return false;
    throw error;
  }
}

export function parse(value, rule, copier) {
  const copy = plainCopy(value, 0, copier);
  return copy === undefined || rule(copy, KNOWN_JSON) ? parseForm(value, rule) : (copy);
}

function parseForm(value, rule) {
  const issues = [];
  const form = jsonForm(value, { maxDepth: MAX_DEPTH, issues });
  const faults = rule(form, KNOWN_JSON);
  if (!faults && issues.length === 0) return form;
  const formless = new Set(issues.map(({ pointer }) => pointer));
  throw errorOf([...issues, ...listed(faults ?? []).filter((each) => !formless.has(each.pointer))]);
}

export function standardSchema(parser) {
  function validate(value) {
    try {
      return { value: parser(value) };
    } catch (error) {
      if (error instanceof ContractError) return { issues: error.issues };
      throw error;
    }
  }
  return { "~standard": { version: 1, vendor: "runstore-gen", validate } };
}

export function storeContract(record, fields) {
  return {
    check: checkOf(record),
    field: (owner, name) => checkOf(fields[owner][name]),
  };
}

function checkOf(rule) {
  return (value) => {
    try {
      const faults = rule(value, KNOWN_JSON);
      return faults && errorOf(listed(faults));
    } catch (error) {
      if (error instanceof ContractError) return error;
      if (error instanceof RangeError) return errorOf([issue([], "json", "nests too deeply")]);
      throw error;
    }
  };
}

function listed(faults, path = [], issues = []) {
  for (const fault of faults) {
    if ("step" in fault) listed(fault.faults, [...path, fault.step], issues);
    else issues.push(issue(path, fault.keyword, fault.message));
  }
  return issues;
}

function errorOf([first, ...others]) {
  return new ContractError([first, ...others]);
}
