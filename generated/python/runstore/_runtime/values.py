# Generated from the schemas by `runstore-gen generate`. Do not edit.
# ruff: noqa: UP035, UP037, UP040, UP046, RUF100
"""Types that make pydantic judge values as JSON Schema does."""

from __future__ import annotations

import enum
import json
import math
import operator
import typing
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial, reduce
from typing import TYPE_CHECKING, Annotated, Any, Final, Never, TypeAlias, TypeVar

from pydantic import Field, GetCoreSchemaHandler, GetPydanticSchema
from pydantic_core import CoreSchema, core_schema, to_json


class Missing(enum.Enum):
    """Marks the absence of a field that may also be null. It is falsy."""

    MISSING = "MISSING"

    def __bool__(self) -> typing.Literal[False]:
        return False

    def __repr__(self) -> str:
        return "MISSING"


MISSING: Final = Missing.MISSING

_AS_IT_IS = core_schema.simple_ser_schema("any")
_BOUNDS = {
    "ge": ("minimum", "at least"),
    "gt": ("exclusiveMinimum", "above"),
    "le": ("maximum", "at most"),
    "lt": ("exclusiveMaximum", "below"),
}


def _first_of(choices: list[CoreSchema], error_type: str, expected: str) -> CoreSchema:
    return core_schema.union_schema(
        [*choices],
        mode="left_to_right",
        custom_error_type=error_type,
        custom_error_message=f"Input should be {expected}",
        serialization=_AS_IT_IS,
    )


def _whole(number: float) -> int:
    if not number.is_integer():
        raise ValueError("not an integer")
    return int(number)


@dataclass(frozen=True)
class Bounds:
    """On an `int`, admits `1.0` too. On a `float`, keeps `3` from turning into `3.0`."""

    ge: float | None = None
    gt: float | None = None
    le: float | None = None
    lt: float | None = None

    def _given(self) -> dict[str, Any]:
        return {name: bound for name, bound in vars(self).items() if bound is not None}

    def __get_pydantic_core_schema__(self, source: Any, _: object) -> CoreSchema:
        given = self._given()
        whole_bounds: dict[str, Any] = {
            name: math.ceil(bound) if name in ("ge", "lt") else math.floor(bound)
            for name, bound in given.items()
        }
        integer = core_schema.int_schema(strict=True, **whole_bounds)
        real: CoreSchema = core_schema.float_schema(
            strict=True, allow_inf_nan=False, **given
        )
        if source is int:
            real = core_schema.no_info_after_validator_function(_whole, real)
        kind = "integer" if source is int else "number"
        limits = [f"{_BOUNDS[name][1]} {bound}" for name, bound in given.items()]
        expected = ", ".join(
            ["an integer" if source is int else "a finite number", *limits]
        )
        return _first_of([integer, real], kind, expected)

    def __get_pydantic_json_schema__(self, schema: Any, _: object) -> dict[str, Any]:
        limits = {_BOUNDS[name][0]: bound for name, bound in self._given().items()}
        return {"type": schema["custom_error_type"], **limits}


Integer: TypeAlias = Annotated[int, Bounds()]
Number: TypeAlias = Annotated[float, Bounds()]


@dataclass(frozen=True, eq=False)
class Tagged:
    """On a union of models, tries only the one that a field names.

    Trying each takes exponential time where the union is recursive. pydantic's own
    discriminator would take an unknown snake_case key for the field.
    """

    key: str
    attribute: str
    models: Mapping[str, str]

    def __get_pydantic_core_schema__(
        self, source: Any, handler: GetCoreSchemaHandler
    ) -> CoreSchema:
        schemas = {
            m.__name__: handler.generate_schema(m) for m in typing.get_args(source)
        }
        paths: list[list[str | int]] = [[self.key], [self.attribute]]
        return core_schema.tagged_union_schema(
            {tag: schemas[name] for tag, name in self.models.items()},
            paths,
            serialization=_AS_IT_IS,
        )


def _uncoerced(source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
    is_boolean = isinstance(typing.get_args(source)[0], bool)
    typed = handler.generate_schema(bool if is_boolean else Integer)
    return core_schema.chain_schema([typed, handler(source)])


Uncoerced = GetPydanticSchema(_uncoerced, lambda s, handler: handler(s["steps"][1]))
"""On a `Literal`, keeps `True` and `1` apart."""

Impossible: TypeAlias = Annotated[
    Never,
    GetPydanticSchema(
        lambda _source, _handler: _first_of(
            [core_schema.is_instance_schema(type("Nothing", (), {}))],
            "forbidden",
            "absent",
        ),
        lambda _schema, _handler: {"not": {}},
    ),
]


@dataclass(frozen=True)
class Parsed:
    """What a JSON parser gave, known to be finite. It needs no walk."""

    value: Any


IS_JSON_VALUE: Final = "is_json_value"
"""A key in the metadata of `JsonValue`'s pydantic schema."""


def finite(value: Any) -> Any:
    """Parsed JSON, or `ValueError` if it holds NaN or infinity."""
    if type(value) is str:
        return value
    data = to_json(value, inf_nan_mode="constants")
    # Only where the words occur, perhaps in a string, is the slow exact check needed.
    if data.find(b"NaN") >= 0 or data.find(b"Infinity") >= 0:
        json.dumps(value, allow_nan=False)
    return value


def _json_value() -> CoreSchema:
    # pydantic's own JsonValue lets NaN through.
    nested = core_schema.definition_reference_schema(f"{__name__}.JsonValue")
    text = core_schema.str_schema(strict=True)
    choices: dict[Any, CoreSchema] = {
        str: text,
        int: core_schema.int_schema(strict=True),
        float: core_schema.float_schema(strict=True, allow_inf_nan=False),
        bool: core_schema.bool_schema(strict=True),
        type(None): core_schema.none_schema(),
        dict: core_schema.dict_schema(text, nested, strict=True),
        list: core_schema.list_schema(nested, strict=True),
        Parsed: core_schema.no_info_plain_validator_function(
            operator.attrgetter("value")
        ),
    }
    by_type = core_schema.tagged_union_schema(choices, type)
    # A subclass, such as an OrderedDict, takes the slow way to its base's schema.
    by_base = core_schema.tagged_union_schema(
        choices,
        lambda value: next(
            (c for c in choices if isinstance(value, c) and type(value) not in choices),
            None,
        ),
    )
    error = ("json_value", "JSON, with no NaN or infinity")
    in_python: Any = _first_of([by_type, by_base], *error)
    parsed = core_schema.no_info_plain_validator_function(finite)
    either = core_schema.json_or_python_schema(
        parsed, in_python, serialization=_AS_IT_IS, metadata={IS_JSON_VALUE: True}
    )
    named: Any = {**in_python, "ref": nested["schema_ref"]}
    return core_schema.definitions_schema(either, [named])


if TYPE_CHECKING:
    JsonValue: TypeAlias = (
        dict[str, "JsonValue"] | list["JsonValue"] | str | float | bool | None
    )
else:

    class JsonValue:
        """Any JSON value. A class, as only a class can give pydantic a recursive schema."""

        @classmethod
        def __get_pydantic_core_schema__(cls, _source, _handler):
            return _json_value()

        @classmethod
        def __get_pydantic_json_schema__(cls, _schema, _handler):
            return {}


JsonInput: TypeAlias = (
    Mapping[str, "JsonInput"] | Sequence["JsonInput"] | str | float | bool | None
)


def _without_absence(marker: type) -> GetPydanticSchema:
    """The marker is for Python's eyes: in the data, a field is valid or left out."""

    def schema(source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        members = [member for member in typing.get_args(source) if member is not marker]
        return handler.generate_schema(reduce(operator.or_, members))

    return GetPydanticSchema(schema)


def _drop_default(schema: dict[str, Any]) -> None:
    schema.pop("default", None)


def _left_out_when(absent: object) -> Any:
    return Field(
        exclude_if=partial(operator.is_, absent), json_schema_extra=_drop_default
    )


_T = TypeVar("_T")

Omittable: TypeAlias = Annotated[
    _T | None, _without_absence(type(None)), _left_out_when(None)
]
"""A field that reads as `None` when absent, and refuses null."""

OmittableOrNull: TypeAlias = Annotated[
    _T | Missing, _without_absence(Missing), _left_out_when(MISSING)
]
"""A field that reads as `MISSING` when absent, since `None` is its null."""
