"""What a declared method returns."""

from dataclasses import replace
from typing import Literal

from ...errors import quoted
from ...ir.methods import Result, StoredField
from .method_body import MethodBody

_FORMS: dict[str, Literal["one", "many", "count", "changed", "nothing"]] = {
    "one": "one",
    "record": "one",
    "many": "many",
    "count": "count",
    "boolean": "changed",
    "nothing": "nothing",
}


def read_result(body: MethodBody, usual: str) -> Result:
    result = Result(_FORMS[body.value.get("returns", usual)])
    skips = body.value.get("onInvalidRow") == "skip"
    needs = {
        "field": ("one", "many"),
        "default": ("one",) if "field" in body.value else (),
        "guarantees": ("one",),
        "orderBy": ("one", "many"),
        "onInvalidRow": ("many",) if skips else _FORMS.values(),
    }
    for key, forms in needs.items():
        if key in body.value and result.form not in forms:
            body.report((key,), 'does not go with what the method "returns".')
    return replace(result, field=_result_field(body), default=body.value.get("default"))


def _result_field(body: MethodBody) -> StoredField | None:
    name = body.value.get("field")
    if name is None or not (
        field := body.declaration.field((*body.path, "field"), name)
    ):
        return None
    if not field.required:
        body.report(("field",), "must name a required property.")
    default = body.value.get("default")
    if default is not None and not body.context.judge.admits(field.schemas, default):
        body.report(("default",), f"is {quoted(default)}, which its schema refuses.")
    return body.layout.fields[name]
