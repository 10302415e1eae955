"""What is wrong with the text of one record."""

import math
import re
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import NamedTuple

import jsonschema_rs

from ..errors import quoted
from ..jsondata import LONE_SURROGATE, Json, JsonPath
from ..parse import keywords
from ..validator import compile_validator, fault_keyword, fault_paths, opaque_unions
from .positions import DECODER

MAX_DEPTH = 128
MAX_FAULTS = 100
TOO_DEEP = f"A value may nest {MAX_DEPTH} levels at most."

_MAX_MESSAGE = 240
_DIGITS_AS_ZERO = bytes.maketrans(b"123456789E", b"000000000e")
_LONG_EXPONENT = re.compile(rb"e000+[,\]}\s]")
_LONG_NUMBER = b"0" * 200


class Fault(NamedTuple):
    path: JsonPath
    code: str
    message: str


class Checker:
    def __init__(self, contract: Mapping[str, Json]) -> None:
        self._validator = compile_validator(
            keywords.rewrite(dict(contract), opaque_unions)
        )
        self._accepts_text = jsonschema_rs.JsonTextValidator(
            dict(contract), validate_formats=False, offline=True
        ).is_valid

    def is_surely_valid(self, data: bytes) -> bool:
        """A quick pass that builds no objects. When it says no, `faults` decides."""
        try:
            if not self._accepts_text(data):
                return False
        except ValueError:
            return False
        # That validator takes numbers of any size, so look for one that may overflow.
        digits = data.translate(_DIGITS_AS_ZERO, b"+")
        return _LONG_NUMBER not in digits and not _LONG_EXPONENT.search(digits)

    def faults(self, text: str) -> list[Fault]:
        """Raises what `json.loads` does if the text is not JSON."""
        found: list[Fault] = []
        value = _judgeable(DECODER.decode(text), (), found)
        replaced = {fault.path for fault in found}
        broken = (f for f in self._broken_rules(value) if f.path not in replaced)
        found = list(dict.fromkeys([*found, *islice(broken, MAX_FAULTS + 1)]))
        if len(found) > MAX_FAULTS:
            message = f"Only its first {MAX_FAULTS} faults are shown."
            found[MAX_FAULTS:] = [Fault((), "limit", message)]
        return found

    def _broken_rules(self, value: Json) -> Iterator[Fault]:
        for error in self._validator.iter_errors(value):
            code, message = fault_keyword(error), error.message
            if (
                code != error.kind.name
            ):  # An opaque union, whose own message is of "not".
                count = "any" if code == "anyOf" else "exactly one"
                message = (
                    f"{quoted(error.instance)} is not valid under {count} of the "
                    f"schemas listed in the '{code}' keyword"
                )
            if len(message) > _MAX_MESSAGE:
                # It begins with the value and ends with the rule.
                half = _MAX_MESSAGE // 2
                message = f"{message[:half]} ... {message[-half:]}"
            for path in fault_paths(error):
                yield Fault(path, code, f"{message}.")


def _judgeable(value: Json, path: JsonPath, found: list[Fault]) -> Json:
    """The value without what the validator cannot take. Faults go to `found`."""
    if isinstance(value, str):
        return LONE_SURROGATE.sub("\ufffd", value)
    if isinstance(value, float) and not math.isfinite(value):
        found.append(Fault(path, "finite", "This is not a finite number."))
        return 0
    if not isinstance(value, list | dict):
        return value
    if len(path) > MAX_DEPTH:
        found.append(Fault(path[:1], "limit", TOO_DEEP))
        return type(value)()
    if isinstance(value, list):
        return [_judgeable(item, (*path, i), found) for i, item in enumerate(value)]
    entries = ((LONE_SURROGATE.sub("\ufffd", key), item) for key, item in value.items())
    return {key: _judgeable(item, (*path, key), found) for key, item in entries}
