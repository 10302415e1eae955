"""What makes the sources a package that npm can install from its folder."""

from ...jsondata import Json, pretty
from ...sql.dialects import DIALECTS
from ..job import Job
from .validator import LIBRARY, needs_library

# Node does not run TypeScript, so npm builds the package as it installs it. It does not
# fetch what a folder outside the app depends on, so the build does.
_PREPARE = (
    "npm install --ignore-scripts --include=dev --no-package-lock --no-audit --no-fund"
    " && tsc"
)


def packaging(job: Job) -> dict[str, str]:
    return {
        "package.json": pretty(_manifest(job)),
        "tsconfig.json": job.copy("typescript/package/tsconfig.json", "//"),
        ".gitignore": f"# {job.header}\n/dist/\n/node_modules/\n",
    }


def _manifest(job: Job) -> Json:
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
        "dependencies": LIBRARY if needs_library(job) else {},
        "devDependencies": {"typescript": "5.9.3"},
    }
    if job.record.store:
        for dialect in DIALECTS:
            # A table's type is inferred from the app's own version of Drizzle.
            manifest["exports"][f"./drizzle/{dialect.name}"] = {
                "types": f"./src/drizzle/{dialect.name}.ts",
                "default": f"./dist/drizzle/{dialect.name}.js",
            }
        manifest["peerDependencies"] = {"drizzle-orm": ">=0.38"}
        manifest["peerDependenciesMeta"] = {"drizzle-orm": {"optional": True}}
    return manifest
