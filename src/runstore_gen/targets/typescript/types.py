"""The declarations of `types.ts`."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from ...contracts import input_description, input_methods
from ...ir import shapes as ir
from ...ir.methods import Method, Update
from ...ir.project import Project
from ...ir.stores import Store
from ..job import Job
from .syntax import WIDTH, doc_comment, property_name, scalar

# Beside string literals, a plain `string` would swallow them and end completion.
_OTHER_STRINGS = "(string & {})"


@dataclass(frozen=True)
class Member:
    comment: list[str]
    signature: str


@dataclass(frozen=True)
class Declaration:
    """An interface, or a type alias if it has `alias`: all that follows the `=`."""

    name: str
    comment: list[str]
    members: list[Member] = field(default_factory=list)
    alias: str = ""


def type_of(shape: ir.Shape) -> str:
    """It uses no global type, such as `Array`, that a definition could hide."""
    return " | ".join(_alternatives(shape))


def _alternatives(shape: ir.Shape) -> list[str]:
    match shape:
        case ir.Ref(name):
            return [name]
        case ir.Choice(values=values):
            return [scalar(value) for value in values]
        case ir.Array(items):
            inner = _alternatives(items)
            is_bare = len(inner) == 1 and not inner[0].startswith("-")
            return [f"{inner[0]}[]" if is_bare else f"({' | '.join(inner)})[]"]
        case ir.Tuple(items):
            return [f"[{', '.join(map(type_of, items))}]"]
        case ir.Map(values):
            return [f"{{ [key: string]: {type_of(values)} }}"]
        case ir.Union(members) if {*members} == {*ir.ANY_BUT_NULL.members}:
            return ["NonNullable<unknown>"]
        case ir.Union(members):
            found = dict.fromkeys(t for m in members for t in _alternatives(m))
            if any(text.startswith(('"', "'")) for text in found):
                return [_OTHER_STRINGS if t == "string" else t for t in found]
            return list(found)
    keywords = {
        ir.Anything: "unknown",
        ir.Nothing: "never",
        ir.Null: "null",
        ir.Boolean: "boolean",
        ir.Number: "number",
        ir.String: "string",
    }
    return [keywords[type(shape)]]


def render_types(job: Job) -> str:
    return job.render("typescript/types.ts.j2", types=declarations(job.project))


def declarations(project: Project) -> Iterator[Declaration]:
    roots = {record.name: record.root for record in project.records}
    yield from map(_declaration, {**roots, **project.definitions}.values())
    for store in project.stores:
        yield from map(_input_declaration, input_methods(store))
        yield from _result_declarations(store)


def _declaration(definition: ir.Definition) -> Declaration:
    name, shape = definition.name, definition.shape
    comment = doc_comment(definition.description)
    if isinstance(shape, ir.Object):
        return Declaration(name, comment, list(_members(shape)))
    alias = f" {type_of(shape)}"
    if len(f"export type {name} ={alias};") > WIDTH:
        alias = "".join(f"\n  | {text}" for text in _alternatives(shape))
    return Declaration(name, comment, alias=alias)


def _members(shape: ir.Object) -> Iterator[Member]:
    yield from (_member(each, optional=not each.required) for each in shape.fields)
    if not shape.fields or not isinstance(shape.extra, ir.Anything | ir.Nothing):
        # TypeScript applies an index signature to the declared properties too.
        held = ir.Union((shape.extra, *(each.shape for each in shape.fields)))
        absent = "" if all(each.required for each in shape.fields) else " | undefined"
        yield Member([], f"[key: string]: {type_of(held)}{absent}")


def _member(of: ir.Field, optional: bool, or_undefined: bool = False) -> Member:
    type_ = type_of(of.shape)
    if or_undefined and type_ != "unknown":
        type_ += " | undefined"
    name = property_name(of.name) + ("?" if optional else "")
    return Member(doc_comment(of.description), f"{name}: {type_}")


def _input_declaration(method: Method) -> Declaration:
    comment, members = input_description(method), []
    if isinstance(method.action, Update):
        comment += " An explicit `undefined` clears a field."
    for parameter in method.keywords:
        assert parameter.stored, "Only fields make up an input type."
        of, optional = parameter.stored.field, parameter.presence != "required"
        or_undefined = not of.required if parameter.presence == "patch" else optional
        members.append(_member(of, optional, or_undefined))
    nothing = [Member([], "[key: string]: never")]
    return Declaration(str(method.input_type), doc_comment(comment), members or nothing)


def _result_declarations(store: Store) -> Iterator[Declaration]:
    for method in store.methods:
        if method.result.type_name:
            yield Declaration(
                f"{method.result.type_name} extends {store.record}",
                doc_comment(f"The record as `{method.name}` leaves it."),
                [_member(each, optional=False) for each in method.result.guarantees],
            )
