"""The typed methods of a store's class."""

from dataclasses import dataclass, field

from ...ir import shapes
from ...ir.methods import Method, Parameter, Select, StoredField, Update
from ...ir.stores import Store
from .syntax import WIDTH, doc_comment, property_name, scalar, variable
from .types import Member, type_of

_TYPES = {"text": "string", "integer": "number", "real": "number", "boolean": "boolean"}
_AS_VOID = "The same call, for an interface whose `update` returns nothing."


@dataclass(frozen=True)
class ClassMethod:
    comment: list[str]
    signature: str
    arguments: str
    overloads: list[Member] = field(default_factory=list)


def class_method(store: Store, method: Method) -> ClassMethod:
    declared = _parameters(store, method)
    parameters = list(declared.values())
    arguments = ", ".join([scalar(method.name), *declared])
    comment = doc_comment(method.description)
    signature = _signature(method.name, parameters, _result(store, method))
    if not (method.is_built_in and method.name == "update"):
        return ClassMethod(comment, signature, arguments)
    # A `Promise<boolean>` is not a `Promise<void>`, so one signature cannot serve both.
    as_void = Member(doc_comment(_AS_VOID), _signature("update", parameters, "void"))
    either = _signature("update", parameters, "boolean | void")
    return ClassMethod([], either, arguments, [Member(comment, signature), as_void])


def _parameters(store: Store, method: Method) -> dict[str, str]:
    """The declaration of each, by its variable."""
    typed: dict[str, tuple[str, bool]] = {}
    last = _keywords(store, method)
    for number, parameter in enumerate(method.positional, 1):
        taken = [*typed, *last]
        name = variable(parameter.name, *taken)
        name = f"{name}${number}" if name in taken else name
        typed[name] = _type(store, parameter), parameter.presence != "required"
    typed |= last
    declared, may_end = {}, True
    for name, (type_, is_optional) in reversed(typed.items()):
        may_end = may_end and is_optional
        type_ = _or_undefined(type_) if is_optional and not may_end else type_
        declared[name] = f"{name}{'?' if may_end else ''}: {type_}"
    return dict(reversed(declared.items()))


def _keywords(store: Store, method: Method) -> dict[str, tuple[str, bool]]:
    """The last object, if there is one: its variable, its type, and if it is optional."""
    if method.input_type:
        name = "patch" if isinstance(method.action, Update) else "input"
        return {name: (f"types.{method.input_type}", False)}
    members = [
        (each.name, _type(store, each), each.presence != "required")
        for each in method.keywords
    ]
    if isinstance(method.action, Select) and (page := method.action.page):
        after = f"{_key_type(store)} | types.{store.record}"
        members += [(page.limit, "number", True), (page.after, after, True)]
    if not members:
        return {}
    listed = [
        f"{property_name(name)}?: {_or_undefined(type_)}"
        if is_optional
        else f"{property_name(name)}: {type_}"
        for name, type_, is_optional in members
    ]
    type_ = f"{{ {'; '.join(listed)} }}"
    if len(f"    params?: {type_},") > WIDTH:
        type_ = "{" + "".join(f"\n      {each};" for each in listed) + "\n    }"
    return {"params": (type_, all(is_optional for *_, is_optional in members))}


def _or_undefined(type_: str) -> str:
    return type_ if type_ == "unknown" else f"{type_} | undefined"


def _key_type(store: Store) -> str:
    parts = [_TYPES[part.columns[0].kind] for part in store.key]
    return parts[0] if len(parts) == 1 else f"readonly [{', '.join(parts)}]"


def _array_of(type_: str) -> str:
    return f"({type_})[]" if " " in type_ or type_.startswith("-") else f"{type_}[]"


def _type(store: Store, parameter: Parameter) -> str:
    if parameter.holds_keys:
        return f"readonly {_array_of(_key_type(store))}"
    if not parameter.stored:
        return _TYPES[parameter.kind]
    return _field_type(parameter.stored)


def _field_type(stored: StoredField) -> str:
    match shape := stored.field.shape:
        case shapes.Ref(name):
            return f"types.{name}"
        case shapes.Array(shapes.Ref(name)):
            return f"types.{name}[]"
    if shapes.references(shape):
        return f"Required<types.{stored.owner}>[{scalar(stored.field.name)}]"
    return type_of(shape)


def _result(store: Store, method: Method) -> str:
    result = method.result
    item = f"types.{result.type_name or store.record}"
    item = _field_type(result.field) if result.field else item
    always = result.is_certain or result.default is not None or item == "unknown"
    return {
        "one": item if always else f"{item} | null",
        "many": _array_of(item),
        "count": "number",
        "changed": "boolean",
        "nothing": "void",
    }[result.form]


def _signature(name: str, parameters: list[str], result: str) -> str:
    listed = ", ".join(parameters)
    if len(f"  {name}({listed}): Promise<{result}> {{") > WIDTH:
        listed = "".join(f"\n    {each}," for each in parameters) + "\n  "
    return f"{name}({listed}): Promise<{result}>"
