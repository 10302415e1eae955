# Generated from the schemas by `runstore-gen generate`. Do not edit.
"""The base class of the models."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from pydantic import BaseModel, ConfigDict

from .values import JsonValue

CONFIG = ConfigDict(
    strict=True,
    extra="allow",
    serialize_by_alias=True,
    protected_namespaces=(),
    # Should NaN get past validation, by mutation, it must not turn into null.
    ser_json_inf_nan="constants",
)

if TYPE_CHECKING:
    _Base = BaseModel
else:

    class _SnakeCaseKeywords(type(BaseModel)):
        """Maps keywords to JSON keys. Validation never comes this way, so stays fast."""

        def __call__(cls, /, **keywords):
            fields, data = cls.model_fields, {}
            for name, value in keywords.items():
                if name not in fields:
                    raise TypeError(f"{cls.__name__}() has no keyword {name!r}")
                if value is not fields[name].default:
                    data[fields[name].alias or name] = value
            return super().__call__(**data)

    class _Base(BaseModel, metaclass=_SnakeCaseKeywords):
        def __setattr__(self, name, value):
            if name.startswith("_"):
                return super().__setattr__(name, value)
            field = type(self).model_fields.get(name)
            if field is None:
                raise AttributeError(f"{type(self).__name__} has no field {name!r}")
            data = self.model_dump() | {field.alias or name: value}
            if value is field.default:
                del data[field.alias or name]
            checked = self.model_validate(data)
            vars(self)[name] = getattr(checked, name)
            # A field that only a branch declares may have been an unknown key.
            object.__setattr__(self, "__pydantic_extra__", checked.model_extra)
            self.model_fields_set.add(name)


class BaseRecord(_Base):
    """Strict, open to unknown keys, and dumped with its JSON names."""

    model_config = CONFIG

    # Hidden from type checkers, which would take it for a keyword.
    if not TYPE_CHECKING:
        __pydantic_extra__: dict[str, JsonValue]

    def __repr_args__(self) -> Iterator[tuple[str | None, Any]]:
        fields = type(self).model_fields
        for name, value in super().__repr_args__():
            if name not in fields or value is not fields[name].default:
                yield name, value
