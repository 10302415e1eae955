"""Types that only some schemas need."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Any, get_args

from pydantic import (
    BaseModel,
    ConfigDict,
    GetCoreSchemaHandler,
    GetPydanticSchema,
    RootModel,
    TypeAdapter,
    ValidationError,
    model_validator,
)
from pydantic_core import CoreSchema, core_schema

from ._runtime.values import JsonValue

_AS_IT_IS = core_schema.simple_ser_schema("any")
_STRICT = ConfigDict(strict=True, ser_json_inf_nan="constants")


def _models_in(hint: Any) -> Iterator[type[BaseModel]]:
    if isinstance(hint, type) and issubclass(hint, BaseModel):
        yield hint
    for argument in get_args(hint):
        yield from _models_in(argument)


if TYPE_CHECKING:
    BaseRoot = RootModel[Any]
else:

    class _KeywordsOfMembers(type(RootModel)):
        def __call__(cls, /, *root, **keywords):
            if root or keywords.keys() <= {"root"}:
                return super().__call__(*root, **keywords)
            error = TypeError(f"No model of {cls.__name__} has {', '.join(keywords)}")
            for model in _models_in(cls.model_fields["root"].annotation):
                try:
                    if keywords.keys() <= model.model_fields.keys():
                        return super().__call__(model(**keywords))
                except ValidationError as refusal:
                    error = refusal
            raise error

    class BaseRoot(RootModel[Any], metaclass=_KeywordsOfMembers):
        """A record that is a union, or is no object. Its value is `root`."""

        model_config = _STRICT | {"validate_assignment": True}

        def __getattr__(self, name):
            if name.startswith("_") or name == "root":
                return super().__getattr__(name)
            return getattr(self.root, name)


def _from_array(source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
    return core_schema.no_info_before_validator_function(
        lambda value: tuple(value) if isinstance(value, list) else value,
        handler(source),
        serialization=core_schema.plain_serializer_function_ser_schema(
            lambda value: list(value) if isinstance(value, tuple) else value
        ),
    )


FromArray = GetPydanticSchema(_from_array)
"""On a tuple, takes a list too, and dumps one."""


def _or_any(keep: Callable[[Any], Any]) -> GetPydanticSchema:
    def schema(source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        other = handler.generate_schema(JsonValue)
        kept = core_schema.no_info_after_validator_function(keep, other)
        return core_schema.union_schema(
            [handler(source), kept], mode="left_to_right", serialization=_AS_IT_IS
        )

    return GetPydanticSchema(schema, lambda _schema, _handler: {})


@dataclass(frozen=True)
class _Unknown:
    value: Any


OrAnyJson = _or_any(lambda value: value)
"""On a map's values, where a key that matches no pattern may hold anything."""

OrUnknownKey = _or_any(_Unknown)
"""On a field that only a branch declares. The contract says if that branch applies."""


def keep_unknown_keys() -> Any:
    """In the body of a model, moves what does not fit such a field to `model_extra`."""

    def move(model: Any) -> Any:
        for name, value in list(vars(model).items()):
            if isinstance(value, _Unknown):
                field = type(model).model_fields[name]
                vars(model)[name] = field.default
                model.model_extra[field.alias or name] = value.value
        return model

    return model_validator(mode="after")(move)


def on_first_use(name: str, hint: Callable[[], Any]) -> Any:
    """Stands for a type. pydantic would overflow the stack on a long cycle or chain."""

    @cache
    def adapter() -> TypeAdapter[Any]:
        found = hint()
        is_model = found is next(_models_in(found), None)
        return TypeAdapter(found, config=None if is_model else _STRICT)

    def core(_source: Any, _handler: Any) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(
            lambda value: adapter().validate_python(value),
            json_schema_input_schema=core_schema.any_schema(),
            serialization=_AS_IT_IS,
        )

    return type(name, (), {"__get_pydantic_core_schema__": staticmethod(core)})
