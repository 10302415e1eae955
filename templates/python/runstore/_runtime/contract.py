"""A real validator, for the keywords that types cannot carry."""

import json
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

import jsonschema_rs
from pydantic import BaseModel, ValidationError, model_validator
from pydantic_core import InitErrorDetails, PydanticCustomError


class Contract:
    def __init__(self, texts: Mapping[str, str]) -> None:
        """Takes each record's schema, which is compiled when it is first used."""

        @cache
        def validators(record: str) -> jsonschema_rs.ValidatorMap:
            schema = json.loads(texts[record])
            return jsonschema_rs.validator_map_for(
                schema, validate_formats=False, offline=True
            )

        self._validators = validators

    def checker(self, record: str, *pointers: str) -> Callable[[Any], None]:
        """Raises `ValidationError` unless a JSON value satisfies all these places."""

        def check(value: Any) -> None:
            faults = [
                InitErrorDetails(
                    type=PydanticCustomError(
                        "json_schema", "{why}", {"why": error.message[:200]}
                    ),
                    loc=tuple(error.instance_path),
                    input=error.instance,
                )
                for pointer in pointers
                for error in self._validators(record)[pointer].iter_errors(value)
            ]
            if faults:
                raise ValidationError.from_exception_data("contract", faults)

        return check

    def rule(self, record: str, *pointers: str) -> Any:
        """The same check, to be placed in the body of a model."""
        check = self.checker(record, *pointers)

        def conform(model: BaseModel) -> BaseModel:
            check(model.model_dump())
            return model

        return model_validator(mode="after")(conform)
