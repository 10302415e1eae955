"""JavaScript from our own TypeScript, so that the package needs neither Node nor a build.

The sources keep to `erasableSyntaxOnly`, so removing their types is all that it takes.
"""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

import tree_sitter
import tree_sitter_typescript

_STATEMENTS = "interface_declaration type_alias_declaration function_signature ambient_declaration"
_MEMBERS = "method_signature abstract_method_signature index_signature"
_PARTS = (
    "comment type_annotation type_predicate_annotation asserts_annotation type_parameters"
    " type_arguments implements_clause accessibility_modifier override_modifier"
)
# What may have a keyword or a mark of TypeScript's among its children.
_MARKED = (
    "optional_parameter public_field_definition non_null_expression variable_declarator"
    " abstract_class_declaration"
)
_IMPORTS = "import_statement export_statement import_specifier export_specifier"
_CASTS = "as_expression satisfies_expression"
_OPENERS = (
    _STATEMENTS,
    _MEMBERS,
    _PARTS,
    _MARKED,
    _IMPORTS,
    _CASTS,
    "required_parameter",
)

# As a name from a schema, the grammar would take one of these for a keyword.
_MISREAD_NAMES = re.compile(rb"\b(abstract|accessor|using)\b(?! \w)")

Span = tuple[int, int]


@cache
def _grammar() -> tuple[tree_sitter.Parser, tree_sitter.Query]:
    language = tree_sitter.Language(tree_sitter_typescript.language_typescript())
    kinds = " ".join(f"({kind})" for group in _OPENERS for kind in group.split())
    return tree_sitter.Parser(language), tree_sitter.Query(language, f"[{kinds}] @node")


@lru_cache(maxsize=128)
def without_types(source: str) -> str:
    """It loses its comments and blank lines too, but for the marks that bundlers read."""
    parser, query = _grammar()
    # The grammar predates this statement.
    text = re.sub(r"(?m)^export type \* .*\n", "", source).encode()
    root = parser.parse(_MISREAD_NAMES.sub(lambda m: m[0].upper(), text)).root_node
    if root.has_error:
        while inner := [child for child in root.children if child.has_error]:
            root = inner[0]
        line = text.split(b"\n")[root.start_point.row].decode()
        raise ValueError(f"tree-sitter cannot read this TypeScript: {line}")
    nodes = tree_sitter.QueryCursor(query).captures(root).get("node", [])
    kept, position = [], 0
    for start, end in sorted(span for node in nodes for span in _erased(node)):
        kept.append(text[position:start])
        position = max(position, end)
    # NUL marks each cut, so that the spaces of strings and templates are left alone.
    code = "\0".join(part.decode() for part in (*kept, text[position:]))
    code = re.sub(r"(?m)^[ ;]*\0[ \0;]*\n", "", code)
    code = re.sub(r"(?m)(?<=\S) +\0[ \0]*$|(?<= )\0[ \0]*", "", code)
    return re.sub(r"\A\n+|(?<=\n\n)\n+", "", code.replace("\0", ""))


def _erased(node: tree_sitter.Node) -> Iterator[Span]:
    kind, parent = node.type, node.parent
    whole = node.start_byte, node.end_byte
    marks = {child.type: child for child in node.children if not child.is_named}
    if kind in _STATEMENTS.split() and parent and parent.type == "export_statement":
        yield parent.start_byte, parent.end_byte
    elif kind in _CASTS.split():
        yield node.children[0].end_byte, node.end_byte
    elif kind in _IMPORTS.split():
        if "type" in marks:
            yield _with_comma(node)
    elif kind == "required_parameter":
        if node.children[0].type == "this":
            yield _with_comma(node)
    elif kind in _MARKED.split():
        if kind == "public_field_definition" and marks.keys() & {"declare", "abstract"}:
            yield whole
        for mark in marks.keys() & {"?", "!", "readonly", "abstract"}:
            yield marks[mark].start_byte, marks[mark].end_byte
    elif node.text != b"/* @__PURE__ */":
        yield whole


def _with_comma(node: tree_sitter.Node) -> Span:
    after = node.next_sibling
    return node.start_byte, (after if after and after.type == "," else node).end_byte
