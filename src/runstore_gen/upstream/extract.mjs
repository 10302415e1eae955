// Prints record types as JSON Schema, and the signatures of store types.
// Run as: node extract.mjs TYPESCRIPT_DIR REQUEST, where package.py makes the request.
// The packages are only read. None of their code runs, and none of their comments is printed.

import { readFileSync } from "node:fs";
import { join } from "node:path";

import { describe, Refusal, ts } from "./describe.mjs";

/** @import { Node, Program, Symbol as TsSymbol } from "typescript" */
/**
 * @typedef {{ package: string, module: string, record: string | null, store: string,
 *   types: string[], isEssential: boolean }} Wanted
 */

/** @type {{ packages: Record<string, string>, wanted: Wanted[] }} */
const request = JSON.parse(process.argv[3] ?? "");
const [mainPackage = ""] = Object.keys(request.packages);
/** The one to blame for a refusal. */
let currentPackage = mainPackage;
const { TypeFlags, SymbolFlags } = ts;

class Unresolved extends Refusal {}

/** @param {string[]} lib */
function describeAll(lib) {
  const options = {
    strict: true,
    lib,
    types: [],
    target: ts.ScriptTarget.ESNext,
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
  };
  /** @param {string} name @param {string} module */
  function entryOf(name, module) {
    const folder = request.packages[name];
    if (!folder) return undefined;
    const manifest = readFileSync(join(folder, "package.json"));
    const ownName = String(JSON.parse(new TextDecoder().decode(manifest)).name);
    // By its own name TypeScript follows "exports"; by its folder, "types".
    const entry = [module ? `${ownName}/${module}` : ownName, `./${module}`]
      .map((specifier) => ts.resolveModuleName(specifier, join(folder, "_.ts"), options, ts.sys))
      .map(({ resolvedModule }) => resolvedModule?.resolvedFileName ?? "")
      .find((file) => /\.[cm]?ts$/.test(file) && join(file).startsWith(folder));
    currentPackage = name;
    if (!entry && !module) throw new Refusal("has no type declarations. If it is a checkout, build it first.");
    return entry;
  }
  const main = entryOf(mainPackage, "") ?? "";
  const entries = request.wanted.map((wanted) => entryOf(wanted.package, wanted.module));
  const roots = [main, ...entries.filter((entry) => entry !== undefined)];
  // The other package's imports lead to the release that is being compared.
  const program = ts.createProgram(roots, { ...options, paths: { [mainPackage]: [main] } });
  const checker = program.getTypeChecker();

  /** @param {string | undefined} entry @param {string | null} name */
  function exportedType(entry, name) {
    const file = entry && program.getSourceFile(entry);
    const module = file && checker.getSymbolAtLocation(file);
    const symbol = module && checker.getExportsOfModule(module).find((each) => each.name === name);
    return symbol ? checker.getDeclaredTypeOfSymbol(resolved(program, symbol)) : undefined;
  }
  return request.wanted.map((wanted, index) => {
    currentPackage = entries[index] ? wanted.package : mainPackage;
    const [record, store] = [wanted.record, wanted.store].map((name) => {
      const type = exportedType(entries[index], name);
      if (type || !wanted.isEssential) return type;
      throw new Refusal(`exports no type ${name}. Choose a version that has one.`);
    });
    const held = (record ? [] : wanted.types).map((name) => ({ name, type: exportedType(main, name) }));
    return describe(program, record, store, held);
  });
}

/**
 * Follows an export to its declaration, and refuses if any name that it uses leads nowhere.
 * The compiler would put `any` there, or leave out inherited fields, and say nothing.
 * @param {Program} program
 * @param {TsSymbol} start
 */
function resolved(program, start) {
  const checker = program.getTypeChecker();
  /** @type {Set<Node>} */
  const declarations = new Set();

  /** @param {Node} node @param {string} problem */
  function at(node, problem) {
    const file = node.getSourceFile();
    const { line } = file.getLineAndCharacterOfPosition(node.getStart());
    return `cannot be read: at ${file.fileName}:${line + 1}, ${problem}`;
  }
  /** @param {Node} node */
  function unresolved(node) {
    const advice = "Install the package with its dependencies.";
    return new Unresolved(at(node, `the type ${node.getText()} does not resolve. ${advice}`));
  }
  /** @param {TsSymbol | undefined} symbol @param {Node} use */
  function follow(symbol, use) {
    const target = symbol && symbol.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
    if (!target?.declarations?.length) throw unresolved(use);
    for (const declaration of target.declarations) {
      if (!program.isSourceFileDefaultLibrary(declaration.getSourceFile())) declarations.add(declaration);
    }
    return target;
  }
  /** @param {Node} node */
  function visit(node) {
    if (ts.isTypeReferenceNode(node)) follow(checker.getSymbolAtLocation(node.typeName), node);
    if (ts.isTypeQueryNode(node)) follow(checker.getSymbolAtLocation(node.exprName), node);
    if (ts.isExpressionWithTypeArguments(node)) follow(checker.getSymbolAtLocation(node.expression), node);
    if (ts.isImportTypeNode(node)) follow(checker.getSymbolAtLocation(node.qualifier ?? node), node);
    if (ts.isIndexedAccessTypeNode(node) || ts.isTypeReferenceNode(node)) {
      const type = checker.getTypeFromTypeNode(node);
      if (type.flags & TypeFlags.Any && type !== checker.getAnyType()) throw unresolved(node);
    }
    ts.forEachChild(node, visit);
  }

  const target = follow(start, /** @type {Node} */ (start.declarations?.[0]));
  for (const declaration of declarations) {
    const [mistake] = program.getSyntacticDiagnostics(declaration.getSourceFile());
    if (mistake) throw new Refusal(at(declaration, "the file has a syntax error."));
    visit(declaration);
  }
  return target;
}

function read() {
  try {
    return describeAll(["lib.esnext.d.ts"]);
  } catch (thrown) {
    if (!(thrown instanceof Unresolved)) throw thrown;
    // The web platform's types are slow to load, and seldom needed.
    return describeAll(["lib.esnext.d.ts", "lib.dom.d.ts"]);
  }
}

try {
  console.log(JSON.stringify(read()));
} catch (thrown) {
  if (!(thrown instanceof Refusal)) throw thrown;
  console.log(JSON.stringify({ refusal: thrown.message, package: currentPackage }));
}
