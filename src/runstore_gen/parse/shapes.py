"""Derive named shapes from a bundled schema."""

from collections.abc import Iterable
from functools import cached_property

from ..errors import SchemaError
from ..ir import shapes as ir
from ..jsondata import Json, JsonPath, json_type
from ..names import pascal_case, python_names, type_name
from ..validator import Judge
from . import keywords
from .bundle import Bundle
from .combining import number_of, sizes_of, union_of
from .conjunction import TYPES, Conjunction, expand
from .naming import TypeNames

MAX_TYPE_DEPTH = 48
MAX_TYPES = 5_000
MAX_COMBINATIONS = 256

_STRUCTURAL = frozenset({"type", "enum", "const", "properties", "items"})


class ShapeBuilder:
    """Fills `definitions`, and clears `exact` when a shape is wider than its schema."""

    def __init__(self, bundle: Bundle, root_name: str, names: TypeNames) -> None:
        contract = bundle.contract
        self.definitions: dict[str, ir.Definition] = {}
        self.exact = not any(
            keywords.VALIDATED.intersection(schema)
            for _, schema in keywords.walk(contract)
        )
        self._bundle = bundle
        self._contract = contract
        self._document = bundle.document
        self._names = names
        self._named: dict[Conjunction, tuple[str, tuple[JsonPath, ...]]] = {}
        self._built: dict[Conjunction, ir.Shape] = {}
        self._open: list[Conjunction] = []
        self._root = self._gather([()])
        self._root_name = root_name
        self._build_all(root_name)

    @cached_property
    def judge(self) -> Judge:
        return Judge(self._contract)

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

    def _shape(self, paths: list[JsonPath], hint: str) -> ir.Shape:
        return self._lower(self._gather(paths), hint)

    def _lower(self, gathered: Conjunction, hint: str) -> ir.Shape:
        if not gathered.paths and not gathered.choices:
            return ir.Anything()
        if gathered in self._built:
            return self._built[gathered]
        if gathered in self._open:
            if gathered not in self._named:
                self._named[gathered] = (self._claim(hint, gathered), gathered.paths)
            return ir.Ref(self._named[gathered][0])
        self._check_limits(gathered)
        name, _ = self._named.get(gathered, (None, ()))
        titles = gathered.values("title") if gathered.types else []
        hint = name or (type_name(titles[0]) if titles else hint)
        self._open.append(gathered)
        shape = self._build(gathered, hint)
        self._open.pop()
        if isinstance(shape, ir.Object) and gathered not in self._named:
            self._named[gathered] = (self._claim(hint, gathered), gathered.paths)
        if gathered in self._named:
            name, paths = self._named[gathered]
            shape = self._define(name, shape, paths)
        self._built[gathered] = shape
        return shape

    def _check_limits(self, gathered: Conjunction) -> None:
        if len(self._open) >= MAX_TYPE_DEPTH:
            message = f"Types may nest {MAX_TYPE_DEPTH} levels at most, through $ref too: each link of a chain of definitions is a level."
        elif max(len(self.definitions), len(self._built) / 10) > MAX_TYPES:
            message = f"A schema may give {MAX_TYPES:,} types at most."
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
        description = self._annotation(paths, "description") or ""
        self.definitions[name] = ir.Definition(
            name, shape, description, paths, self._root_name
        )
        return ir.Ref(name)

    def _annotation(self, paths: Iterable[JsonPath], keyword: str) -> Json:
        schemas = expand(self._document, paths).values()
        found = (s[keyword] for s in schemas if isinstance(s, dict) and keyword in s)
        return next(found, None)

    def _build(self, gathered: Conjunction, hint: str) -> ir.Shape:
        is_root = self._names.is_record(self._named.get(gathered, ("",))[0])
        while gathered.choices and (is_root or not self._is_worth_a_union(gathered)):
            self.exact = False
            gathered = gathered.without_first_choice()
        if not gathered.types:
            return ir.Nothing()
        if gathered.choices:
            rest = gathered.without_first_choice()
            return union_of(
                self._lower(rest.including([branch]), f"{hint}Option{number}")
                for number, branch in enumerate(gathered.branches(), 1)
            )
        if is_root:
            return self._object(gathered, hint, as_model=True)
        if gathered.members is not None:
            return self._choices(gathered, gathered.members)
        types = gathered.types - ({"integer"} if "number" in gathered.types else set())
        members = [self._of_type(gathered, t, hint) for t in TYPES if t in types]
        if len(members) == 1:
            return members[0]
        if isinstance(members[0], ir.Object):
            hint += "Object" if gathered in self._named else ""
            name = self._claim(hint, gathered, is_member=True)
            members[0] = self._define(name, members[0], gathered.paths)
        return union_of(members)

    def _is_worth_a_union(self, gathered: Conjunction) -> bool:
        """Whether choosing a branch sharpens the type, at a size that people can read."""
        if len(gathered.choices) > 1 and gathered.combinations > MAX_COMBINATIONS:
            return False
        branches = [self._gather([branch]) for branch in gathered.branches()]
        return any(b.choices or b.assertions & _STRUCTURAL for b in branches)

    def _of_type(self, gathered: Conjunction, type_: str, hint: str) -> ir.Shape:
        match type_:
            case "object":
                return self._object(gathered, hint)
            case "array":
                return self._array(gathered, hint)
            case "string":
                return ir.String(*sizes_of(gathered, "minLength", "maxLength"))
            case "number" | "integer":
                return number_of(gathered, integer=type_ == "integer")
        return ir.Boolean() if type_ == "boolean" else ir.Null()

    def _choices(self, gathered: Conjunction, members: list[Json]) -> ir.Shape:
        by_type: dict[str, list[Json]] = {}
        for member in members:
            if self.judge.admits(gathered.paths, member):
                by_type.setdefault(json_type(member), []).append(member)
        shapes: list[ir.Shape] = []
        for type_, values in by_type.items():
            if type_ == "null":
                shapes.append(ir.Null())
            elif type_ == "string":
                shapes.append(ir.Choice("string", tuple(dict.fromkeys(values))))
            elif type_ == "integer":
                shapes.append(
                    ir.Choice("integer", tuple(dict.fromkeys(map(int, values))))
                )
            elif type_ == "boolean":
                both = len(set(values)) == 2
                shapes.append(
                    ir.Boolean() if both else ir.Choice("boolean", (values[0],))
                )
            else:
                # Python has no literal type for these.
                self.exact = False
                wide: dict[str, ir.Shape] = {
                    "array": ir.Array(ir.Anything()),
                    "object": ir.Map(ir.Anything()),
                }
                shapes.append(wide.get(type_, ir.Number(integer=False)))
        return union_of(shapes)

    def _array(self, gathered: Conjunction, hint: str) -> ir.Array:
        least, most = sizes_of(gathered, "minItems", "maxItems")
        uniform: list[JsonPath] = []
        by_position: list[list[JsonPath]] = [[]]
        for path, schema in gathered.schemas:
            rest = [(*path, "items")] if "items" in schema else []
            if "prefixItems" not in schema:
                uniform += rest
            else:
                positions = range(len(schema["prefixItems"]))
                by_position = [*([(*path, "prefixItems", i)] for i in positions), rest]
                by_position = by_position[:most]
        items = union_of(
            self._shape(uniform + own, f"{hint}Item") for own in by_position
        )
        return ir.Array(items, least, most)

    def _object(
        self, gathered: Conjunction, hint: str, as_model: bool = False
    ) -> ir.Shape:
        schemas = gathered.schemas
        required = dict.fromkeys(
            n for names in gathered.values("required") for n in names
        )
        declared = [name for names in gathered.values("properties") for name in names]
        names = python_names(dict.fromkeys([*declared, *required]))
        # Beside `patternProperties`, only the validator knows which keys are additional.
        additional = {
            path: (*path, "additionalProperties")
            for path, schema in schemas
            if "additionalProperties" in schema and "patternProperties" not in schema
        }
        fields = []
        for name, python_name in names.items():
            own = {
                path: (*path, "properties", name)
                for path, schema in schemas
                if name in schema.get("properties", ())
            }
            paths = [*own.values(), *(v for k, v in additional.items() if k not in own)]
            field = ir.Field(
                name,
                python_name,
                self._shape(paths, hint + pascal_case(name)),
                required=name in required,
                nullable=self.judge.admits(paths, None),
                description=self._annotation(paths, "description") or "",
                schemas=tuple(paths),
                renamed_from=self._annotation(paths, "x-renamed-from"),
            )
            fields.append(field)
        extra = union_of(
            self._shape([*additional.values(), *rule], f"{hint}Value")
            for rule in _rules_by_pattern(gathered)
        )
        return ir.Object(tuple(fields), extra) if fields or as_model else ir.Map(extra)


def _rules_by_pattern(gathered: Conjunction) -> list[list[JsonPath]]:
    """The schemas of which an unlisted key must satisfy at least one, where there are such."""
    for path, schema in gathered.schemas:
        if "patternProperties" in schema and "additionalProperties" in schema:
            patterns = [
                (*path, "patternProperties", p) for p in schema["patternProperties"]
            ]
            return [[rule] for rule in (*patterns, (*path, "additionalProperties"))]
    return [[]]


def _is_reference(schema: Json) -> bool:
    return isinstance(schema, dict) and ("$ref" in schema or "allOf" in schema)
