"""Run TypeScript on one of the database libraries in tests/typescript/libraries.ts."""

from . import ROOT
from .node import NODE, TSX, node22, tool_environment, wrangler_modules
from .projects import run

HERE = ROOT / "tests/typescript"


def node_for(library):
    """The command that runs TypeScript, and its environment."""
    node = node22() if library in {"node:sqlite", "d1"} else NODE
    environment = tool_environment(node)
    if library == "d1":
        environment["WRANGLER_MODULES"] = str(wrangler_modules())
    return [node, *TSX[1:]], environment


def run_tests(script, library, url):
    """Run a file of `node:test` tests, which must all pass."""
    command, environment = node_for(library)
    arguments = ["--test-reporter=tap", HERE / script, url, library]
    out = run(*command, *arguments, env=environment, encoding="utf-8").stdout
    assert "\n# pass 0\n" not in out and "\n# fail 0\n" in out, out
