"""What makes the sources a package that runs as it is installed, with no build."""

from ...jsondata import Json, pretty
from ..job import Job
from .erasure import without_types
from .validator import LIBRARY

# npm does not fetch what a folder outside the app depends on, so this does, if it is run.
_PREPARE = "npm install --ignore-scripts --no-package-lock --no-audit --no-fund"


def packaged(job: Job, sources: dict[str, str]) -> dict[str, str]:
    files = {
        "package.json": pretty(_manifest(job, sources)),
        ".gitignore": f"# {job.header}\n/node_modules/\n",
    }
    for path, text in sources.items():
        # The schema's own types are the bulk of a large package, and leave nothing.
        code = "" if path == "types.ts" else without_types(text)
        files[f"src/{path}"] = text
        files[f"js/{path.removesuffix('.ts')}.js"] = (
            f"// {job.header}\n// @ts-nocheck\n" + (code or "export {};\n")
        )
    return files


def _manifest(job: Job, sources: dict[str, str]) -> Json:
    tables = [p.removesuffix(".ts") for p in sources if p.startswith("drizzle/")]
    entries = {".": "index", "./tanstack": "tanstack/index"}
    entries |= {f"./{module}": module for module in tables}
    manifest: Json = {
        "name": job.package.lower(),
        "version": "0.0.0",
        "description": job.header,
        "private": True,
        "type": "module",
        "sideEffects": False,
        "engines": {"node": ">=20"},
        "files": ["js", "src"],
        "exports": {
            name: {"types": f"./src/{module}.ts", "default": f"./js/{module}.js"}
            for name, module in entries.items()
            if f"{module}.ts" in sources
        },
        "scripts": {"prepare": _PREPARE},
    }
    if not job.project.exact:
        manifest["dependencies"] = LIBRARY
    if tables:
        manifest["peerDependencies"] = {"drizzle-orm": ">=0.38"}
        manifest["peerDependenciesMeta"] = {"drizzle-orm": {"optional": True}}
    return manifest
