// Turns the compiler's types into JSON Schema, for extract.mjs.

import { createRequire } from "node:module";

/** @import { Program, Symbol as TsSymbol, Type } from "typescript" */
/** @typedef {Record<string, unknown>} Schema */

/** @type {typeof import("typescript")} */
export const ts = createRequire(import.meta.url)(process.argv[2] ?? "");
const { TypeFlags, SymbolFlags } = ts;

const MAX_DEPTH = 40;
const MAX_TYPES = 50_000;
const ABSENT = TypeFlags.Undefined | TypeFlags.Void;
const PRIMITIVE = TypeFlags.StringLike | TypeFlags.NumberLike | TypeFlags.BooleanLike;

export class Refusal extends Error {}

/** @param {Type} type */
const membersOf = (type) => (type.isUnion() ? type.types : [type]);
/** @param {Type} type */
const presentMembers = (type) => membersOf(type).filter((member) => !(member.flags & ABSENT));

/**
 * @param {Program} program
 * @param {Type | undefined} record
 * @param {Type | undefined} store
 * @param {{ name: string, type: Type | undefined }[]} held
 */
export function describe(program, record, store, held) {
  const checker = program.getTypeChecker();
  /** @type {Map<string, Schema>} */
  const definitions = new Map();
  const refs = new Map(record ? [[record, "#"]] : []);
  /** @type {Set<Type>} */
  const unfinished = new Set();
  let count = 0;

  /** @param {TsSymbol | undefined} symbol */
  const isBuiltIn = (symbol) =>
    symbol?.declarations?.some((node) => program.isSourceFileDefaultLibrary(node.getSourceFile()));

  /** @param {string} wanted @param {Schema} schema */
  function define(wanted, schema = {}) {
    const stem = wanted.replace(/\W/g, "_");
    let key = stem;
    for (let number = 2; definitions.has(key); number++) key = `${stem}${number}`;
    definitions.set(key, schema);
    return key;
  }

  /** @param {Type} type @returns {Schema} */
  function schemaOf(type) {
    const known = refs.get(type);
    if (known) return { $ref: known };
    if (unfinished.size > MAX_DEPTH || ++count > MAX_TYPES) {
      throw new Refusal(`has types that nest over ${MAX_DEPTH} levels, or that never end.`);
    }
    const declared = type.symbol?.flags & SymbolFlags.Interface ? type.symbol : undefined;
    const label = [type.aliasSymbol, declared].find((symbol) => symbol && !isBuiltIn(symbol))?.name;
    if (label || unfinished.has(type)) refs.set(type, `#/$defs/${define(label ?? "Nested")}`);
    unfinished.add(type);
    const body = bodyOf(type);
    unfinished.delete(type);
    const ref = refs.get(type);
    if (ref) definitions.set(ref.slice("#/$defs/".length), body);
    return ref ? { $ref: ref } : body;
  }

  /** @param {Type} type @returns {Schema} */
  function bodyOf(type) {
    if (type.flags & (TypeFlags.Any | TypeFlags.Unknown)) return {};
    if (type.flags & (TypeFlags.Never | ABSENT)) return { enum: [] };
    if (type.flags & TypeFlags.Null) return { type: "null" };
    if (type.isUnion()) return unionOf(presentMembers(type));
    if (type.isStringLiteral() || type.isNumberLiteral()) return { enum: [type.value] };
    if (type.flags & TypeFlags.BooleanLiteral) return { enum: [checker.typeToString(type) === "true"] };
    if (type.flags & TypeFlags.StringLike) return { type: "string" };
    if (type.flags & TypeFlags.NumberLike) return { type: "number" };
    if (type.flags & TypeFlags.NonPrimitive) return { type: ["object", "array"] };
    if (type.flags & TypeFlags.TypeParameter) {
      return schemaOf(type.getDefault() ?? type.getConstraint() ?? checker.getAnyType());
    }
    // `string & {}` and branded types are their primitive in JSON.
    const base = type.isIntersection() && type.types.find((t) => t.flags & PRIMITIVE || checker.isArrayType(t));
    if (base) return bodyOf(base);
    if (checker.isTupleType(type)) return tupleOf(/** @type {import("typescript").TupleTypeReference} */ (type));
    const item = checker.isArrayLikeType(type) && type.getNumberIndexType();
    if (item) return { type: "array", items: schemaOf(item) };
    const isData =
      type.flags & (TypeFlags.Object | TypeFlags.Intersection) &&
      !type.getCallSignatures().length &&
      !(isBuiltIn(type.symbol) && type.symbol.flags & SymbolFlags.Interface);
    return isData ? objectOf(type) : { "x-typescript": checker.typeToString(type) };
  }

  /** @param {Type[]} types @returns {Schema} */
  function unionOf(types) {
    const booleans = types.filter((type) => type.flags & TypeFlags.BooleanLiteral);
    const rest = booleans.length > 1 ? types.filter((type) => !booleans.includes(type)) : types;
    const schemas = rest.map(schemaOf);
    const listed = schemas.flatMap((schema) => schema["enum"] ?? []);
    const branches = [
      ...(listed.length ? [{ enum: listed }] : []),
      ...schemas.filter((schema) => !schema["enum"]),
      ...(booleans.length > 1 ? [{ type: "boolean" }] : []),
    ];
    return branches.length > 1 ? { anyOf: branches } : (branches[0] ?? { enum: [] });
  }

  /** @param {import("typescript").TupleTypeReference} type @returns {Schema} */
  function tupleOf(type) {
    const { fixedLength, minLength } = type.target;
    const elements = checker.getTypeArguments(type).map(schemaOf);
    const rest = elements.slice(fixedLength);
    return {
      type: "array",
      ...(fixedLength && { prefixItems: elements.slice(0, fixedLength) }),
      items: rest.length > 1 ? { anyOf: rest } : (rest[0] ?? false),
      minItems: minLength,
    };
  }

  /** @param {Type} type @returns {Schema} */
  function objectOf(type) {
    const properties = type
      .getProperties()
      // `key?: undefined` only says that this variant has no such key.
      .filter((p) => !p.name.startsWith("__@") && presentMembers(checker.getTypeOfSymbol(p)).length);
    const others = checker.getIndexInfosOfType(type)[0]?.type;
    // `{}`, which is also what `NonNullable<unknown>` gives, is not only objects.
    if (!properties.length && !others) return { type: ["object", "array", "string", "number", "boolean"] };
    const required = properties.filter((property) => !isOptional(property)).map(({ name }) => name);
    return {
      type: "object",
      ...(required.length && { required }),
      ...(properties.length && {
        properties: Object.fromEntries(properties.map((p) => [p.name, schemaOf(typeOf(p))])),
      }),
      ...(others && { additionalProperties: schemaOf(others) }),
    };
  }

  /** @param {TsSymbol} symbol */
  function isOptional(symbol) {
    const node = symbol.valueDeclaration;
    return (
      !!(symbol.flags & SymbolFlags.Optional) ||
      (!!node && ts.isParameter(node) && checker.isOptionalParameter(node)) ||
      membersOf(checker.getTypeOfSymbol(symbol)).some((member) => member.flags & ABSENT)
    );
  }

  /** The type as written where that is the same, since adding `undefined` loses its name. @param {TsSymbol} symbol */
  function typeOf(symbol) {
    const type = checker.getTypeOfSymbol(symbol);
    const node = symbol.declarations?.[0];
    if (!node || !ts.isPropertySignature(node) || !node.type) return type;
    const written = checker.getTypeFromTypeNode(node.type);
    const [these, those] = [presentMembers(type), presentMembers(written)];
    return these.length === those.length && these.every((t) => those.includes(t)) ? written : type;
  }

  /** @param {import("typescript").Signature} signature */
  function signatureOf(signature) {
    const returned = checker.getAwaitedType(signature.getReturnType()) ?? signature.getReturnType();
    return {
      parameters: signature.parameters.map((parameter) => ({
        definition: define("_", schemaOf(typeOf(parameter))),
        optional: isOptional(parameter),
      })),
      // `Promise<T>` gives `Awaited<T>`, which is whatever the caller chooses.
      returns: define("_", returned.flags & TypeFlags.Conditional ? {} : schemaOf(returned)),
    };
  }

  const root = record ? bodyOf(record) : { enum: [] };
  if (record && !root["properties"]) {
    throw new Refusal(`has a ${checker.typeToString(record)} that is not one object type.`);
  }
  const types = held.flatMap(({ name, type }) => (type ? [[name, define("_", schemaOf(type))]] : []));
  const methods = store?.getProperties().map((method) => {
    const signatures = checker.getNonNullableType(checker.getTypeOfSymbol(method)).getCallSignatures();
    return [method.name, signatures.map(signatureOf)];
  });
  return {
    schema: { ...root, $defs: Object.fromEntries(definitions) },
    hasRecord: !!record,
    types: Object.fromEntries(types),
    methods: methods ? Object.fromEntries(methods) : null,
  };
}
