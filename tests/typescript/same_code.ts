// For each package given, whether its JavaScript is what esbuild makes of its TypeScript.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { transformSync } from "esbuild";

const tsconfigRaw = { compilerOptions: { verbatimModuleSyntax: true, target: "es2022" } };

function normal(file: string, loader: "js" | "ts"): string {
  const text = readFileSync(file, "utf8");
  // Printed a second time, since esbuild simplifies a few expressions in TypeScript alone.
  const { code } = transformSync(text, { loader, tsconfigRaw, minifyWhitespace: true });
  return transformSync(code, { loader: "ts", tsconfigRaw }).code.replace("export {};\n", "");
}

let count = 0;
for (const folder of process.argv.slice(2)) {
  for (const path of readdirSync(`${folder}/src`, { recursive: true, encoding: "utf8" })) {
    if (!path.endsWith(".ts")) continue;
    const compiled = `${folder}/js/${path.replace(/ts$/, "js")}`;
    assert.equal(normal(compiled, "js"), normal(`${folder}/src/${path}`, "ts"), compiled);
    count++;
  }
}
console.log(count);
