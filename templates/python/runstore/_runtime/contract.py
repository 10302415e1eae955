"""A real validator, for the keywords that types cannot carry."""

import json
from collections.abc import Callable
from functools import cached_property
from typing import Any

import jsonschema_rs
from pydantic import BaseModel, ValidationError, model_validator
from pydantic_core import InitErrorDetails, PydanticCustomError


class Contract:
    def __init__(self, text: str) -> None:
        self._text = text

    @cached_property
    def _validators(self) -> jsonschema_rs.ValidatorMap:
        return jsonschema_rs.validator_map_for(
            json.loads(self._text), validate_formats=False, offline=True
        )

    def checker(self, *pointers: str) -> Callable[[Any], None]:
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
                for error in self._validators[pointer].iter_errors(value)
            ]
            if faults:
                raise ValidationError.from_exception_data("contract", faults)

        return check

    def rule(self, *pointers: str) -> Any:
        """The same check, to be placed in the body of a model."""
        check = self.checker(*pointers)

        def conform(model: BaseModel) -> BaseModel:
            check(model.model_dump())
            return model

        return model_validator(mode="after")(conform)
