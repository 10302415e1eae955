"""What is declared for one method: its parameters and its clauses."""

from ...ir.expressions import Expression, all_of
from ...ir.methods import Parameter
from ...jsondata import Json
from .assignments import SetClause
from .context import Context
from .parameters import (
    arranged,
    declared_parameters,
    field_parameter,
    key_matches,
    key_parameters,
)


class MethodBody:
    def __init__(self, context: Context, section: str, name: str) -> None:
        self.context = context
        self.declaration = context.declaration
        self.layout = context.layout
        self.path = (section, name)
        self.value: Json = context.declaration.value[section][name]
        self.is_by_key = section == "commands" or self.value.get("byKey", False)
        self.parameters = self._read_parameters()
        self.translator = context.translator(self.parameters.values())

    def report(self, inside: tuple[str, ...], message: str) -> None:
        self.declaration.report((*self.path, *inside), message)

    def _read_parameters(self) -> dict[str, Parameter]:
        fields = self.declaration.fields(
            (*self.path, "fields"), self.value.get("fields", ())
        )
        given = [field_parameter(self.layout.fields[field.name]) for field in fields]
        found = {
            p.python_name: p
            for p in (key_parameters(self.layout) if self.is_by_key else given)
        }
        params = self.value.get("params", {})
        for each in declared_parameters(
            self.declaration, self.layout, self.path, params
        ):
            if each.python_name in found or each.name in (
                p.name for p in found.values()
            ):
                self.report(
                    ("params", each.name),
                    "has the name of the key or of another parameter.",
                )
            found[each.python_name] = each
        return found

    def arranged_parameters(self) -> tuple[Parameter, ...]:
        parameters = list(self.parameters.values())
        is_lookup = (
            self.path[0] == "queries" and len(parameters) == 1 and not self.is_by_key
        )
        usual = [p.name for p in parameters if is_lookup and p.presence == "required"]
        return arranged(
            self.declaration,
            self.path,
            parameters,
            self.value.get("positional", usual),
        )

    def condition(self, key: str) -> Expression | None:
        return self.context.condition(self.translator, self.path, self.value, key)

    def where(self) -> Expression | None:
        by_key = key_matches(self.layout) if self.is_by_key else None
        return all_of(by_key, self.condition("where"))

    def set_clause(self) -> SetClause:
        clause = SetClause(self.parameters)
        if "set" in self.value:
            with self.declaration.clause((*self.path, "set")):
                clause.read(self.context, self.translator, self.value["set"])
        return clause
