"""A `set` clause, and whether what it stores is sure to be valid."""

import json
from dataclasses import dataclass, field, replace

from ...errors import quoted
from ...ir import shapes as ir
from ...ir.expressions import Argument, Call, Constant, Expression, walk
from ...ir.methods import Assignment, Parameter, StoredField
from ...jsondata import Json
from .. import keywords
from ..clauses import Refusal, Translator, syntax
from ..clauses.aggregates import refuse_aggregates
from ..clauses.operators import as_kind, as_text, check_depth, is_null
from ..conjunction import expand
from .context import Context


@dataclass
class SetClause:
    parameters: dict[str, Parameter]
    """By Python name. Those that are stored as they are gain their field's rules."""
    assignments: list[Assignment] = field(default_factory=list)
    unchecked: list[str] = field(default_factory=list)
    """The columns whose new value only a reading of the row can check."""

    def read(self, context: Context, translator: Translator, text: str) -> None:
        for target, node in syntax.assignments(text, translator.column_names):
            column = translator.column(target).column
            if any(each.column == column for each in self.assignments):
                raise Refusal(f"sets {quoted(column)} twice.")
            whole, held = context.layout.held_in(column)
            value = self._converted(context, held, translator.value(node))
            # A part may be valid alone and yet leave its object without a required one.
            if whole is not held or not self._is_checked(context, held, value):
                self.unchecked.append(column)
            self.assignments.append(Assignment(column, value))
        self._mark_text_operands()

    def _converted(
        self, context: Context, held: StoredField, value: Expression
    ) -> Expression:
        (column,) = held.columns
        check_depth(value)
        refuse_aggregates(value)
        self._check_divisors(value)
        if column.kind == "text":
            value = as_text(value, quoted(column.name))
        if isinstance(value, Constant) and not is_null(value):
            return _constant(context, held, value)
        is_absent = is_null(value) or (isinstance(value, Argument) and value.nullable)
        if is_absent and column.not_null:
            raise Refusal(f"may clear {quoted(column.name)}, which is required.")
        if isinstance(value, Argument):
            parameter = self.parameters[value.parameter]
            if not parameter.stored and value.kind == column.kind:
                self.parameters[value.parameter] = replace(parameter, stored=held)
        return as_kind(value, column.kind, quoted(column.name))

    def _check_divisors(self, value: Expression) -> None:
        """A division by zero gives NULL, which would clear the field unasked."""
        if not isinstance(value, Call) or value.operator in (
            "case",
            "coalesce",
            "nullif",
        ):
            return
        if value.operator == "nonzero":
            (divisor,) = value.operands
            while isinstance(divisor, Call) and divisor.operator == "to_real":
                (divisor,) = divisor.operands
            is_handled = isinstance(divisor, Call) and divisor.operator == "nullif"
            if isinstance(divisor, Argument):
                is_handled = (self.parameters[divisor.parameter].minimum or 0) > 0
            if not is_handled:
                raise Refusal(
                    "divides by what may be zero. Say what to store then, as in "
                    'COALESCE(a / b, 0), or give the parameter a "minimum" of 1.'
                )
        for operand in value.operands:
            self._check_divisors(operand)

    def _is_checked(
        self, context: Context, held: StoredField, value: Expression
    ) -> bool:
        if isinstance(value, Constant):
            return True
        if (
            isinstance(value, Argument)
            and self.parameters[value.parameter].stored == held
        ):
            return True
        record, (column,) = context.layout.record, held.columns
        schemas = expand(record.contract, held.field.schemas).values()
        if any(isinstance(s, dict) and keywords.VALIDATED & s.keys() for s in schemas):
            return False
        # The table's own checks cover these.
        shape = record.resolve(held.field.shape)
        is_covered = bool(column.choices) or column.minimum is not None
        return is_covered or shape in (ir.Boolean(), ir.String())

    def _mark_text_operands(self) -> None:
        computed = (
            each.value
            for each in self.assignments
            if not isinstance(each.value, Argument)
        )
        for node in (node for value in computed for node in walk(value)):
            if isinstance(node, Argument) and node.kind == "text":
                parameter = self.parameters[node.parameter]
                self.parameters[node.parameter] = replace(
                    parameter, is_text_operand=not parameter.stored
                )


def _constant(context: Context, held: StoredField, constant: Constant) -> Expression:
    (column,) = held.columns
    converted = as_kind(constant, column.kind, quoted(column.name))
    value: Json = converted.value if isinstance(converted, Constant) else constant.value
    if column.kind == "json":
        value = json.loads(value)
    if not context.judge.admits(held.field.schemas, value):
        raise Refusal(
            f"sets {quoted(column.name)} to {quoted(value)}, which its schema refuses."
        )
    return converted
