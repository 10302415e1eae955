"""The functions of `checks.ts`: one for each type, written from its shape."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from ...ir import shapes as ir
from ...jsondata import Json
from ...names import Namespace, pascal_case
from .syntax import INHERITED, WIDTH, call, indented, returning, scalar, switch
from .unions import Alternatives, alternatives, tag_cases

_TESTS = {
    "object": "rules.isObject(value)",
    "array": "Array.isArray(value)",
    "string": 'typeof value === "string"',
    "number": 'typeof value === "number"',
    "boolean": 'typeof value === "boolean"',
    "null": "value === null",
}
_RULES: Mapping[ir.Shape, str] = {
    ir.Anything(): "rules.anything",
    ir.Nothing(): "rules.forbidden",
    ir.Null(): "rules.nullValue",
    ir.Boolean(): "rules.boolean",
    ir.String(): "rules.string",
    ir.Number(integer=False): "rules.number",
    ir.Number(integer=True): "rules.integer",
}


@dataclass(frozen=True)
class Function:
    name: str
    parameters: str
    body: list[str]


def check_name(type_name: str) -> str:
    return f"check{type_name}"


class CheckWriter:
    """Collects `functions`: those of the definitions, and of each shape asked for."""

    def __init__(
        self, definitions: Mapping[str, ir.Definition], taken: Iterable[str]
    ) -> None:
        self.functions: dict[str, Function] = {}
        self._definitions = definitions
        self._names = Namespace(taken)
        self._anonymous: dict[ir.Shape, str] = {}
        for name, definition in definitions.items():
            self._define(name, definition.shape)

    def _define(self, name: str, shape: ir.Shape) -> None:
        if isinstance(shape, ir.Union):
            body = self._union(alternatives(shape, self._definitions), name)
        elif isinstance(shape, ir.Object) and shape.fields:
            body = self._object(shape, name)
        else:
            body = iter(returning(self._expression(shape, name)))
        depth = ", depth: number" if self._nests(shape) else ""
        name = check_name(name)
        self.functions[name] = Function(name, f"value: unknown{depth}", list(body))

    def _nests(self, shape: ir.Shape) -> bool:
        """Whether its check takes the depth."""
        match shape:
            case ir.Ref(name):
                return self._nests(self._definitions[name].shape)
            case ir.Union():
                groups = alternatives(shape, self._definitions).values()
                return any(len(g) > 1 or self._nests(g[0]) for g in groups)
        return isinstance(shape, ir.Anything | ir.Array | ir.Tuple | ir.Map | ir.Object)

    def rule(self, shape: ir.Shape, hint: str) -> str:
        """The name of a function that checks the shape."""
        if isinstance(shape, ir.Ref):
            return check_name(shape.name)
        if shape in _RULES:
            return _RULES[shape]
        if shape not in self._anonymous:
            self._anonymous[shape] = self._names.claim(hint)
            self._define(self._anonymous[shape], shape)
        return check_name(self._anonymous[shape])

    def _expression(self, shape: ir.Shape, hint: str) -> str:
        match shape:
            case ir.Number() if shape not in _RULES:
                return _number(shape)
            case ir.String(least, most) if shape not in _RULES:
                return call("rules.sizedString", ["value", *_sizes(least, most)])
            case ir.Choice(_, values):
                return call("rules.choice", ["value", _list(values)])
            case ir.Array(items, least, most):
                rule = self.rule(items, f"{hint}Item")
                sizes = _sizes(least, most)
                return call("rules.array", ["value", "depth", rule, *sizes])
            case ir.Tuple(shapes):
                rules = ", ".join(self.rule(each, f"{hint}Item") for each in shapes)
                sizes = _sizes(len(shapes), len(shapes))
                return call("rules.array", ["value", "depth", f"[{rules}]", *sizes])
            case ir.Map(values) | ir.Object(_, values):
                rule = self._other_keys(values, hint)
                return call("rules.map", ["value", "depth", rule])
        depth = ", depth" if self._nests(shape) else ""
        return f"{self.rule(shape, hint)}(value{depth})"

    def _object(self, shape: ir.Object, name: str) -> Iterator[str]:
        yield 'if (!rules.isObjectAt(value, depth)) return rules.mistyped("object");'
        yield "let member, found, faults;"
        yield "let count = 0;"
        for field in shape.fields:
            key = scalar(field.name)
            is_inherited = field.name in INHERITED
            read = f"rules.own(value, {key})" if is_inherited else f"value[{key}]"
            rule = self.rule(field.shape, name + pascal_case(field.name))
            depth = ", depth + 1" if self._nests(field.shape) else ""
            # Engines read a key that is spelled out several times as fast as in a loop.
            yield f"if ((member = {read}) !== undefined) {{"
            yield "  count++;"
            yield f"  if ((found = {rule}(member{depth}))) faults = rules.within({key}, found, faults);"
            absent = f" else faults = rules.within({key}, rules.missing(), faults);"
            yield "}" + (absent if field.required else "")
        other = self._other_keys(shape.extra, name)
        if shape.extra == ir.Anything():
            yield "if (depth < 0) return faults;"
        yield "for (const _ in value) count--;"
        yield 'const isPlain = !value["toJSON"] && Object.getPrototypeOf(value) === Object.prototype;'
        yield "if (count === 0 && isPlain) return faults;"
        yield from f"const fields = {_list(f.name for f in shape.fields)};".split("\n")
        yield f"return rules.otherKeys(value, depth, fields, {other}, faults);"

    def _other_keys(self, shape: ir.Shape, name: str) -> str:
        if shape == ir.Nothing():
            return "rules.unknownKey"
        return self.rule(shape, f"{name}Value")

    def _union(self, groups: Alternatives, hint: str) -> Iterator[str]:
        """The value's type, and then its tag, select what to check, and so what to report."""
        for type_, members in groups.items():
            if type_ == "object" and (tagged := tag_cases(members, self._definitions)):
                key, cases = tagged
                tags = _list(tag for each in cases.values() for tag in each)
                lines = switch(
                    f"value[{scalar(key)}]",
                    {self._any_of(chosen, hint): t for chosen, t in cases.items()},
                    call("rules.unknownTag", ["value", scalar(key), tags]),
                )
            else:
                lines = returning(self._any_of(members, hint))
            if len(lines) == 1 and len(lines[0]) < 60:
                yield f"if ({_TESTS[type_]}) {lines[0]}"
            else:
                yield from (f"if ({_TESTS[type_]}) {{", *indented(lines), "}")
        refusal = f"mistyped({scalar(' or '.join(groups))})"
        yield f"return rules.{refusal if groups else 'forbidden(value)'};"

    def _any_of(self, members: tuple[ir.Shape, ...], hint: str) -> str:
        if len(members) == 1:
            return self._expression(members[0], hint)
        rules = [self.rule(member, f"{hint}Option") for member in members]
        return call("rules.anyOf", ["value", "depth", *rules])


def _number(shape: ir.Number) -> str:
    bounds = {
        "minimum": shape.minimum,
        "maximum": shape.maximum,
        "exclusiveMinimum": shape.exclusive_minimum,
        "exclusiveMaximum": shape.exclusive_maximum,
    }
    checks = [f"{_RULES[ir.Number(shape.integer)]}(value)"] + [
        f"rules.{keyword}(value, {scalar(bound)})"
        for keyword, bound in bounds.items()
        if bound is not None
    ]
    if len(line := " ?? ".join(checks)) < 80:
        return line
    return "(\n  " + " ??\n  ".join(checks) + "\n)"


def _sizes(least: int, most: int | None) -> list[str]:
    if most is None:
        return [str(least)] if least else []
    return [str(least), str(most)]


def _list(values: Iterable[Json]) -> str:
    """An array literal that fills its lines."""
    lines = [""]
    for item in map(scalar, values):
        if lines[-1] and len(lines[-1] + item) > WIDTH - 12:
            lines.append("")
        lines[-1] += f" {item},"
    if len(lines) == 1:
        return f"[{lines[0][1:-1]}]"
    return "\n ".join(["[", *lines]) + "\n]"
