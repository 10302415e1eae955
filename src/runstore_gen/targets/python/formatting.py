"""Write Python source: literals, imports and layout."""

import ast
from collections.abc import Iterable, Mapping

from datamodel_code_generator.format import PythonVersion, apply_builtin_formatter

from ..prose import wrapped


class Code(str):
    """Source text, which `literal` passes through as it is."""


class Call(Code):
    """A call, which also keeps its parts."""

    function: str
    arguments: tuple[object, ...]
    keywords: Mapping[str, object]


def formatted(code: str) -> str:
    # Not `CodeFormatter`, which reads the settings of the project around us.
    return apply_builtin_formatter(
        code,
        line_length=88,
        string_normalization=True,
        python_version=PythonVersion.PY_311,
    )


def literal(value: object) -> str:
    """A JSON value, a tuple or `Code`, as an expression."""
    if isinstance(value, Code):
        return value
    if isinstance(value, str):
        # repr leaves printable text readable and escapes the rest.
        return repr(value)
    if isinstance(value, tuple):
        return f"({', '.join(map(literal, value))}{',' if len(value) == 1 else ''})"
    if isinstance(value, list):
        return f"[{', '.join(map(literal, value))}]"
    if isinstance(value, Mapping):
        return (
            f"{{{', '.join(f'{literal(k)}: {literal(v)}' for k, v in value.items())}}}"
        )
    return repr(value).replace("e+", "e")


def call(function: str, *arguments: object, **keywords: object) -> Code:
    given = [
        *map(literal, arguments),
        *(f"{k}={literal(v)}" for k, v in keywords.items()),
    ]
    code = Call(f"{function}({', '.join(given)})")
    code.function, code.arguments, code.keywords = function, arguments, keywords
    return code


def docstring(text: str, indent: int = 0) -> str:
    """A docstring whose first line the caller indents, or nothing."""
    lines = wrapped(text.replace("\\", "\\\\").replace('"', '\\"'), 82 - indent)
    if len(lines) < 2:
        return f'"""{lines[0]}"""' if lines else ""
    rest = [" " * indent + line if line else "" for line in [*lines[1:], '"""']]
    return "\n".join([f'"""{lines[0]}', *rest])


def module(
    header: str,
    summary: str,
    body: str,
    imports: Mapping[str, str],
    quoted: Iterable[str] = (),
) -> str:
    """A whole module, with those `imports` (name to statement) that it uses.

    `quoted` holds the expressions that the body has inside strings.
    """
    tree = ast.parse("\n".join([body, *quoted]))
    used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    head = [f"# {header}", docstring(summary), "", "from __future__ import annotations"]
    statements = [statement for name, statement in imports.items() if name in used]
    return formatted("\n".join([*head, *statements, "", body]))


def importable(sources: Mapping[str, str]) -> dict[str, str]:
    """Import statements, from each module's names separated by spaces."""
    return {
        name: f"from {source} import {name}"
        for source, names in sources.items()
        for name in names.split()
    }
