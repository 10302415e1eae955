"""Derive named shapes from a bundled schema."""

from collections.abc import Iterable

from ..errors import SchemaError
from ..ir import Record
from ..ir import shapes as ir
from ..jsondata import Json, JsonPath
from ..names import pascal_case, type_name
from ..validator import Judge
from . import members
from .branches import are_disjoint, tag_texts
from .bundle import Bundle
from .combining import (
    choices_of,
    is_large,
    number_of,
    sizes_of,
    union_of,
)
from .conjunction import Conjunction, annotation
from .graphs import dependencies_first
from .keywords import TYPES
from .naming import TypeNames
from .objects import ObjectBuilder

MAX_RECURSION = 48
MAX_STEPS = 100_000
MAX_TYPES = 5_000
MAX_COMBINATIONS = 256

_STRUCTURAL = frozenset({"type", "enum", "const", "properties", "items"})


class ShapeBuilder:
    """Makes `record`. It clears `exact` when a shape is wider than its schema."""

    def __init__(self, bundle: Bundle, root_name: str, names: TypeNames) -> None:
        self.definitions: dict[str, ir.Definition] = {}
        self.exact = True
        self._bundle = bundle
        self._document = bundle.document
        self._names = names
        self._named: dict[Conjunction, tuple[str, tuple[JsonPath, ...]]] = {}
        self._built: dict[Conjunction, ir.Shape] = {}
        self._open: list[Conjunction] = []
        self._postponed: list[Conjunction] = []
        self._steps = 0
        self.judge = Judge(bundle.contract)
        self._objects = ObjectBuilder(bundle.document, self.judge, self._shape)
        self._root = self._gather([()])
        self._root_name = root_name
        self._build_all(root_name)
        self.record = Record(
            root_name, self.definitions, bundle.contract, self.exact, bundle.source.path
        )

    def _gather(self, paths: Iterable[JsonPath]) -> Conjunction:
        return Conjunction.of(self._document, paths)

    def _build_all(self, root_name: str) -> None:
        self._named[self._root] = (root_name, ((),))
        declared: list[tuple[str, JsonPath, Conjunction]] = []
        definitions = self._document.get("$defs", {})
        # A definition that only refers to another must not take that one's name.
        for key in sorted(definitions, key=lambda k: _is_reference(definitions[k])):
            path: JsonPath = ("$defs", key)
            gathered = self._gather([path])
            if gathered == self._root and type_name(key) == root_name:
                continue
            name = self._names.claim(self._bundle, key, (path,))
            declared.append((name, path, gathered))
            if gathered.paths or gathered.choices:
                self._named.setdefault(gathered, (name, (path,)))
        self._lower(self._root, root_name)
        for name, path, gathered in declared:
            shape = self._lower(gathered, name)
            if name not in self.definitions:
                self._define(name, shape, (path,))
        for gathered in self._postponed:
            self._lower(gathered, "")
        if self._postponed:
            found = self.definitions
            graph = {name: ir.references(d.shape) for name, d in found.items()}
            self.definitions = {name: found[name] for name in dependencies_first(graph)}

    def _shape(self, paths: list[JsonPath], hint: str) -> ir.Shape:
        self._steps += len(paths)
        return self._lower(self._gather(paths), hint)

    def _lower(self, gathered: Conjunction, hint: str) -> ir.Shape:
        if not gathered.paths and not gathered.choices:
            return ir.Anything()
        if gathered in self._built:
            return self._built[gathered]
        is_too_deep = len(self._open) >= MAX_RECURSION
        if gathered in self._open or is_too_deep:
            if gathered not in self._named:
                self._named[gathered] = (self._claim(hint, gathered), gathered.paths)
            self._postponed += [gathered] if is_too_deep else []
            return ir.Ref(self._named[gathered][0])
        self._check_limits(gathered)
        name, _ = self._named.get(gathered, (None, ()))
        titles = gathered.values("title") if gathered.types else []
        hint = name or (type_name(titles[0]) if titles else hint)
        self._open.append(gathered)
        shape = self._build(gathered, hint)
        self._open.pop()
        # Written out wherever it is used, a large shape could double at each level.
        needs_name = isinstance(shape, ir.Object) or is_large(shape)
        if needs_name and gathered not in self._named:
            self._named[gathered] = (self._claim(hint, gathered), gathered.paths)
        if gathered in self._named:
            name, paths = self._named[gathered]
            shape = self._define(name, shape, paths)
        self._built[gathered] = shape
        return shape

    def _check_limits(self, gathered: Conjunction) -> None:
        self._steps += 1 + len(gathered.paths)
        if len(self.definitions) > MAX_TYPES:
            message = f"A schema may give {MAX_TYPES:,} types at most."
        elif self._steps > MAX_STEPS:
            message = (
                "This combines with the schemas around it in too many ways. "
                'Use fewer levels of "allOf", "anyOf" and "oneOf".'
            )
        else:
            return
        place = (*gathered.paths, *gathered.choices, ())[0]
        raise SchemaError([self._bundle.finding(place, message)])

    def _claim(self, hint: str, gathered: Conjunction, is_member: bool = False) -> str:
        paths = gathered.paths + gathered.choices
        return self._names.claim(self._bundle, hint, paths, is_member)

    def _define(
        self, name: str, shape: ir.Shape, paths: tuple[JsonPath, ...]
    ) -> ir.Ref:
        description = annotation(self._document, paths, "description") or ""
        self.definitions[name] = ir.Definition(
            name, shape, description, paths, self._root_name
        )
        return ir.Ref(name)

    def _build(self, gathered: Conjunction, hint: str) -> ir.Shape:
        is_root = self._names.is_record(self._named.get(gathered, ("",))[0])
        untyped: list[JsonPath] = []
        while gathered.choices and not self._is_worth_a_union(gathered, is_root):
            self.exact = False
            untyped += gathered.branches()
            gathered = gathered.without_first_choice()
        if not gathered.types:
            return ir.Nothing()
        self.exact = self.exact and not gathered.needs_validator
        if gathered.choices:
            return self._union(gathered, hint, is_root)
        if is_root and gathered.types == {"object"}:
            self.exact = self.exact and gathered.members is None
            return self._objects.build(gathered, hint, untyped, as_model=True)
        if gathered.members is not None:
            admitted = [
                m for m in gathered.members if self.judge.admits(gathered.paths, m)
            ]
            shape, is_exact = choices_of(admitted)
            self.exact = self.exact and is_exact
            return shape
        types = gathered.types - ({"integer"} if "number" in gathered.types else set())
        shapes = [
            self._of_type(gathered, t, hint, untyped) for t in TYPES if t in types
        ]
        if len(shapes) == 1:
            return shapes[0]
        if isinstance(shapes[0], ir.Object):
            hint += "Object" if gathered in self._named else ""
            name = self._claim(hint, gathered, is_member=True)
            shapes[0] = self._define(name, shapes[0], gathered.paths)
        return union_of(shapes)

    def _is_worth_a_union(self, gathered: Conjunction, is_root: bool) -> bool:
        """Whether choosing a branch sharpens the type, at a size that people can read."""
        if len(gathered.choices) > 1 and gathered.combinations > MAX_COMBINATIONS:
            return False
        if is_root and "x-store" in self._document and len(self._open) == 1:
            return False
        if is_root and gathered.values("properties"):
            # Without a tag, the branches only add rules to the record's own fields.
            return are_disjoint(gathered.options()) and bool(
                tag_texts(gathered.options())
            )
        branches = [self._gather([branch]) for branch in gathered.branches()]
        return any(b.choices or b.assertions & _STRUCTURAL for b in branches)

    def _union(self, gathered: Conjunction, hint: str, is_root: bool) -> ir.Shape:
        options = gathered.options()
        if self.exact and gathered.choices[0][-1] == "oneOf":
            self.exact = are_disjoint(options)
        texts = tag_texts(options) if is_root else None
        labels = texts or [f"Option{n}" for n in range(1, len(options) + 1)]
        return union_of(
            self._lower(option, hint + pascal_case(label))
            for option, label in zip(options, labels, strict=True)
        )

    def _of_type(
        self, gathered: Conjunction, type_: str, hint: str, untyped: list[JsonPath]
    ) -> ir.Shape:
        match type_:
            case "object":
                return self._objects.build(gathered, hint, untyped)
            case "array":
                return self._array(gathered, hint)
            case "string":
                return ir.String(*sizes_of(gathered, "minLength", "maxLength"))
            case "number" | "integer":
                return number_of(gathered, integer=type_ == "integer")
        return ir.Boolean() if type_ == "boolean" else ir.Null()

    def _array(self, gathered: Conjunction, hint: str) -> ir.Shape:
        least, most = sizes_of(gathered, "minItems", "maxItems")
        if length := members.fixed_length(gathered, least, most):
            positions = (members.rules_of_item(gathered, i) for i in range(length))
            return ir.Tuple(tuple(self._shape(p, f"{hint}Item") for p in positions))
        self.exact = self.exact and not gathered.values("prefixItems")
        rules = members.rules_of_any_item(gathered, most)
        items = union_of(self._shape(paths, f"{hint}Item") for paths in rules)
        return ir.Array(items, least, most)


def _is_reference(schema: Json) -> bool:
    return isinstance(schema, dict) and ("$ref" in schema or "allOf" in schema)
