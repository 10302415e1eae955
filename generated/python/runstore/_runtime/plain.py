# Generated from the schemas by `runstore-gen generate`. Do not edit.
"""Turn a caller's models and containers into plain JSON data, or name what is wrong.

This is the exact way, in Python. `shortcut.py` does the same for ordinary values.
"""

import json
from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel, RootModel

from ..errors import InvalidValueError
from . import limits
from .record import BaseRecord
from .text import replace_lone_surrogates


class _FromModel(dict[Any, Any]):
    """The keys of one of our models, which may be unknown ones that it has kept."""


def plain(value: Any, label: str, depth: int = 0) -> Any:
    """Dicts, lists and whole text. What is not JSON is left for validation to refuse."""
    if isinstance(value, str):
        return replace_lone_surrogates(value)
    if isinstance(value, int):
        limits.check_json_integer(value, label)
    if isinstance(value, BaseModel):
        return plain(_contents(value, label), label, depth)
    if not isinstance(value, (Mapping, list, tuple)):
        return value
    if depth >= limits.MAX_DEPTH:
        raise limits.too_deep(label)
    if not isinstance(value, Mapping):
        return [plain(item, label, depth + 1) for item in value]
    data: dict[Any, Any] = _FromModel() if isinstance(value, _FromModel) else {}
    for given, item in value.items():
        key = replace_lone_surrogates(given) if isinstance(given, str) else given
        if key in data:
            raise InvalidValueError(
                f"{label} has two keys that would both be stored as {json.dumps(key)}"
            )
        data[key] = plain(item, label, depth + 1)
    return data


def _contents(model: BaseModel, label: str) -> Any:
    cls, values = type(model), vars(model)
    if isinstance(model, RootModel) and cls.__bases__[0].__name__ == "BaseRoot":
        return model.root
    fields = cls.model_fields
    extra = model.model_extra or {}
    is_ours = BaseRecord in cls.__bases__
    # `model_copy` and `model_construct` check nothing, and so can leave such keys.
    for attribute, info in fields.items():
        key = info.alias or attribute
        is_stray = key in extra or (key not in fields and key in values)
        if is_stray and values.get(attribute) is not info.default:
            raise InvalidValueError(
                f"{label}: a {cls.__name__} holds {key!r} beside its field "
                f"{attribute}. In model_copy, write {attribute!r}"
            )
    if is_ours:
        present = {
            fields[name].alias or name if name in fields else name: value
            for name, value in values.items()
            if name not in fields or value is not fields[name].default
        }
        return _FromModel(present | extra)
    try:
        return model.model_dump(mode="json", by_alias=True, warnings=False)
    except (ValueError, TypeError) as error:
        raise InvalidValueError(
            f"{label}: a {cls.__name__} cannot be dumped as JSON: {error}"
        ) from None


def refuse_python_names(validated: Any, data: Any, path: str) -> None:
    """Such a key would be kept as an unknown one, and its field would read as absent."""
    while isinstance(validated, RootModel):
        validated = validated.root
    if isinstance(validated, BaseModel):
        fields = type(validated).model_fields
        for key in () if isinstance(data, _FromModel) else validated.model_extra or ():
            if key in fields and fields[key].alias:
                raise InvalidValueError(f"{path}: {misnamed(key, fields[key].alias)}")
        validated = {
            info.alias or name: vars(validated)[name] for name, info in fields.items()
        } | (validated.model_extra or {})
    if isinstance(data, (dict, list)):
        for step, item in data.items() if isinstance(data, dict) else enumerate(data):
            if isinstance(item, (dict, list)):
                refuse_python_names(validated[step], item, f"{path}.{step}")


def misnamed(attribute: str, key: str | None) -> str:
    return f"a dict takes JSON names, so write {key!r} for {attribute!r}"
