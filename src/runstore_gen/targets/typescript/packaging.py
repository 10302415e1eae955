"""What makes the sources a package that npm can install from its folder."""

from ...jsondata import Json, pretty
from ..job import Job
from .validator import LIBRARY

# Node does not run TypeScript, so npm builds the package as it installs it. It does not
# fetch what a folder outside the app depends on, so the build does.
_PREPARE = (
    "npm install --ignore-scripts --include=dev --no-package-lock --no-audit --no-fund"
    " && tsc"
)


def packaged(job: Job, sources: dict[str, str]) -> dict[str, str]:
    return {
        **{f"src/{path}": text for path, text in sources.items()},
        "package.json": pretty(_manifest(job, sources)),
        "tsconfig.json": job.copy("typescript/package/tsconfig.json", "//"),
        ".gitignore": f"# {job.header}\n/dist/\n/node_modules/\n",
    }


def _manifest(job: Job, sources: dict[str, str]) -> Json:
    manifest: Json = {
        "name": job.package.lower(),
        "version": "0.0.0",
        "description": job.header,
        "private": True,
        "type": "module",
        "sideEffects": False,
        "engines": {"node": ">=20"},
        "files": ["dist", "src"],
        "exports": {".": {"types": "./dist/index.d.ts", "default": "./dist/index.js"}},
        "scripts": {"prepare": _PREPARE},
        "dependencies": {} if job.project.exact else LIBRARY,
        "devDependencies": {"typescript": "5.9.3"},
    }
    if "tanstack/index.ts" in sources:
        manifest["exports"]["./tanstack"] = {
            "types": "./dist/tanstack/index.d.ts",
            "default": "./dist/tanstack/index.js",
        }
    for module in (p.removesuffix(".ts") for p in sources if p.startswith("drizzle/")):
        # A table's type is inferred from the app's own version of Drizzle.
        manifest["exports"][f"./{module}"] = {
            "types": f"./src/{module}.ts",
            "default": f"./dist/{module}.js",
        }
        manifest["peerDependencies"] = {"drizzle-orm": ">=0.38"}
        manifest["peerDependenciesMeta"] = {"drizzle-orm": {"optional": True}}
    return manifest
