"""Derive the shape of an object: a model with fields, or a map."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from ..ir import shapes as ir
from ..jsondata import Json, JsonPath
from ..names import pascal_case
from ..validator import Judge
from . import members
from .combining import union_of, with_python_names
from .conjunction import Conjunction, annotation


@dataclass(frozen=True)
class ObjectBuilder:
    document: Json
    judge: Judge
    shape_of: Callable[[list[JsonPath], str], ir.Shape]
    """Given the places that a value must satisfy, and a name should it need one."""

    def build(
        self,
        gathered: Conjunction,
        hint: str,
        untyped: list[JsonPath],
        as_model: bool = False,
    ) -> ir.Shape:
        """`untyped` are the branches of its unions from which no types were made."""
        required = {name for names in gathered.values("required") for name in names}
        fields = []
        for name in (declared := members.declared_properties(gathered)):
            paths = members.rules_of_property(gathered, name)
            shape = self.shape_of(paths, hint + pascal_case(name))
            fields.append(self._field(name, shape, paths, name in required))
        additional = list(members.additional_rules(gathered).values())
        extra = union_of(
            self.shape_of([*additional, *rule], f"{hint}Value")
            for rule in members.rules_by_pattern(gathered)
        )
        conditional = members.conditional_properties(gathered, untyped)
        for name, places in conditional.items():
            if name not in declared and extra == ir.Anything():
                fields.append(self._conditional(name, places, hint))
            elif name not in declared and declared and extra != ir.Nothing():
                fields.append(self._field(name, extra, additional, required=False))
        is_partial = False
        if not fields and extra == ir.Anything():
            rules = members.pattern_rules(gathered)
            typed = union_of(self.shape_of([rule], f"{hint}Value") for rule in rules)
            if is_partial := typed not in (ir.Anything(), ir.Nothing()):
                extra = typed
        if fields or as_model:
            return ir.Object(with_python_names(fields), extra, is_partial)
        return ir.Map(extra, is_partial)

    def _field(
        self, name: str, shape: ir.Shape, paths: list[JsonPath], required: bool
    ) -> ir.Field:
        return ir.Field(
            name,
            name,
            shape,
            required,
            nullable=self.judge.admits(paths, None),
            description=annotation(self.document, paths, "description") or "",
            schemas=tuple(paths),
            renamed_from=annotation(self.document, paths, "x-renamed-from"),
        )

    def _conditional(self, name: str, places: list[JsonPath], hint: str) -> ir.Field:
        shape = union_of(self.shape_of([p], hint + pascal_case(name)) for p in places)
        return replace(
            self._field(name, shape, places, required=False),
            nullable=any(self.judge.admits([place], None) for place in places),
            schemas=(),
            is_conditional=True,
        )
