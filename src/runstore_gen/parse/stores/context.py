"""What the methods of one store are read against."""

from collections.abc import Iterable
from dataclasses import dataclass

from ...ir.expressions import Call, Expression, walk
from ...ir.methods import Dependent, Parameter
from ...ir.tables import Table
from ...jsondata import Json, JsonPath
from ...validator import Judge
from ..clauses import Refusal, Translator, syntax
from ..clauses.aggregates import refuse_aggregates
from ..clauses.operators import check_depth
from .declaration import Declaration
from .parameters import argument
from .table import Layout


@dataclass(frozen=True)
class Context:
    declaration: Declaration
    layout: Layout
    judge: Judge
    tables: tuple[Table, ...]
    dependents: tuple[Dependent, ...]

    def translator(self, parameters: Iterable[Parameter] = ()) -> Translator:
        arguments = {parameter.name: argument(parameter) for parameter in parameters}
        return Translator(self.layout.table, self.tables, arguments)

    def condition(
        self, translator: Translator, path: JsonPath, body: Json, key: str
    ) -> Expression | None:
        """The clause under `key`, if there is one and it is sound."""
        if key in body:
            with self.declaration.clause((*path, key)):
                test = translator.condition(
                    syntax.condition(body[key], translator.column_names)
                )
                check_selects_alike(test)
                return test
        return None


def check_selects_alike(expression: Expression) -> None:
    check_depth(expression)
    refuse_aggregates(expression)
    if any(isinstance(e, Call) and e.operator == "random_id" for e in walk(expression)):
        raise Refusal('uses random_id(), which belongs in "set".')
