"""PostgreSQL 13 and later."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from ...ir.expressions import Argument, Call, Constant, Kind
from ...ir.methods import Dependent
from ..base import OPERATORS, Dialect
from .alterations import PostgresqlAlterations
from .catalog import PostgresqlCatalog


class Postgresql(Dialect):
    name = "postgresql"
    types: ClassVar[Mapping[Kind, str]] = {
        "text": "text",
        "integer": "bigint",
        "real": "double precision",
        "boolean": "boolean",
        "json": "json",
    }
    operators: ClassVar[Mapping[str, str]] = OPERATORS | {
        "like": "{0} LIKE {1}",
        "like_any": "{0} LIKE {1} ESCAPE ''",
        "to_real": "CAST({0} AS double precision)",
        "truncate": "trunc({0})::bigint",
        "sum": "sum({0})::bigint",
        "now": "floor(extract(epoch FROM statement_timestamp()) * 1000)::bigint",
        "random_id": "replace(gen_random_uuid()::text, '-', '')",
    }
    bytewise = ' COLLATE "C"'
    share_lock = " FOR SHARE"
    alterations_type = PostgresqlAlterations
    catalog_type = PostgresqlCatalog

    def literal(self, value: str | int) -> str:
        sql = super().literal(value)
        return (
            "E" + sql.replace("\\", "\\\\").replace("\r", "\\r") if "\r" in sql else sql
        )

    def constant(self, constant: Constant) -> str:
        sql = super().constant(constant)
        # Bare, a fraction would be a `numeric`, and NULL would be text.
        if constant.value is None or constant.kind in ("real", "json"):
            return f"{sql}::{self.types[constant.kind]}"
        return sql

    def placeholder(self, slot: str, kind: Kind) -> str:
        # Told that a parameter is JSON, some drivers encode its text a second time.
        return f"{slot}::{'text::json' if kind == 'json' else self.types[kind]}"

    def json_text(self, column: str) -> str:
        return f"{column}::text"

    def json_value(self, column: str) -> str:
        return f"{column}::json"

    def call(self, call: Call, operands: Sequence[str]) -> str:
        if call.operator == "substr":
            operands = [operands[0], *(f"({n})::integer" for n in operands[1:])]
        elif (
            call.kind == "integer"
            and call.operator in ("+", "-", "*", "/", ">>", "negate", "abs")
            and not any(isinstance(each, Argument) for each in call.operands)
        ):
            # Small constants, lengths and an adopted column may all be 32 bits wide.
            operands = [f"CAST({operands[0]} AS bigint)", *operands[1:]]
        return super().call(call, operands)

    def keys_from_json(self, array: str, kinds: Sequence[Kind]) -> str:
        paths = [str(n) for n in range(len(kinds))] if len(kinds) > 1 else [""]
        parts = (
            f"(value #>> '{{{{{path}}}}}')::{self.types[kind]}"
            for path, kind in zip(paths, kinds, strict=True)
        )
        return f"SELECT {', '.join(parts)} FROM json_array_elements({array})"

    def is_among(self, columns: Sequence[str], select: str) -> str:
        if len(columns) > 1:
            return super().is_among(columns, select)
        # As a join, this is often planned as a scan of the whole table.
        return f"{columns[0]} = ANY (ARRAY({select}))"

    def delete_selected(
        self,
        table: str,
        key: Sequence[str],
        select: str,
        dependents: Sequence[Dependent],
    ) -> list[str]:
        # Locked and selected once, so that no row can change between the tests and its end.
        keys = 'TABLE "selected keys"'
        steps = [
            f'"selected keys" AS MATERIALIZED ({select} FOR UPDATE)',
            *(
                f'"dependent {n}" AS ({self.delete_in(each.table, each.columns, keys)})'
                for n, each in enumerate(dependents, 1)
            ),
        ]
        return [f"WITH {', '.join(steps)} {self.delete_in(table, key, keys)}"]
