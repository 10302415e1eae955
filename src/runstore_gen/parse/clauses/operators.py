"""Build typed calls. What databases would evaluate differently is restated or refused."""

import json
import re
from collections.abc import Sequence
from itertools import islice

from ...ir.expressions import (
    Call,
    Constant,
    Expression,
    Kind,
    Subquery,
    condition,
    walk,
)

MAX_NODES = 5_000
MAX_DEPTH = 72
LONGEST_TEXT = 2**30
KIND_NAMES: dict[Kind, str] = {
    "text": "text",
    "integer": "an integer",
    "real": "a number",
    "boolean": "a boolean",
    "json": "JSON",
}


class Refusal(Exception):
    """Its message is the rest of a sentence about the clause."""


def call(
    operator: str, kind: Kind, *operands: Expression, nullable: bool | None = None
) -> Call:
    if nullable is None:
        nullable = any(operand.nullable for operand in operands)
    made = Call(operator, operands, kind, nullable)
    # Restating repeats operands, so nesting can make a short clause huge.
    if next(islice(walk(made), MAX_NODES, None), None):
        raise Refusal("is too complex. Split it, or compute part of it in a parameter.")
    return made


def check_depth(value: Expression | None, depth: int = 0) -> None:
    """Before 3.46 SQLite's parser holds 100 symbols, and each open level takes some."""
    if depth > MAX_DEPTH:
        raise Refusal("nests too deeply.")
    if isinstance(value, Subquery):
        for inner in value.parts:
            check_depth(inner, depth + 10)
    elif isinstance(value, Call):
        for place, operand in enumerate(value.operands):
            is_leading = place == 0 and not value.operator.isidentifier()
            check_depth(operand, depth + (1 if is_leading else 4))


def is_null(value: Expression) -> bool:
    return isinstance(value, Constant) and value.value is None


def as_kind(value: Expression, kind: Kind, user: str) -> Expression:
    """The value as that kind, where this loses nothing."""
    if value.kind == kind:
        return value
    if isinstance(value, Constant):
        if value.value is None:
            return Constant(None, kind)
        if (value.kind, kind) == ("integer", "boolean") and value.value in (0, 1):
            return Constant(bool(value.value), kind)
        if (value.kind, kind) == ("integer", "real"):
            return Constant(float(value.value), kind)
        if isinstance(value.value, str) and value.kind == "text":
            if kind == "json":
                return _json_constant(value.value, user)
            if kind != "boolean" and re.fullmatch(r"-?[0-9]{1,15}", value.value):
                return as_kind(Constant(int(value.value), "integer"), kind, user)
    if (value.kind, kind) == ("integer", "real"):
        return call("to_real", kind, value)
    advice = {
        "boolean": " Compare it with something, as in n <> 0.",
        "text": " Write CAST(n AS text)." if value.kind == "integer" else "",
        "integer": " Write CAST(ROUND(...) AS bigint)." if value.kind == "real" else "",
    }.get(kind, "")
    if value.kind == "json":
        advice = " A JSON column can only be assigned, or tested with IS NULL."
    given = KIND_NAMES[value.kind]
    raise Refusal(f"gives {given} to {user}, which needs {KIND_NAMES[kind]}.{advice}")


def _json_constant(text: str, user: str) -> Constant:
    try:
        value = json.loads(text)
        made = Constant(json.dumps(value, allow_nan=False), "json")
    except ValueError:
        raise Refusal(f"gives {user} text that is not JSON.") from None
    written = json.dumps(value, ensure_ascii=False).encode(errors="backslashreplace")
    if re.search(rb"\\u(0000|001b|d[89a-f])", written):
        raise Refusal(
            "holds JSON with NUL, ESC or half a surrogate pair. Pass it as a parameter."
        )
    return made


def as_text(value: Expression, user: str) -> Expression:
    if value.kind == "integer":
        return call("to_text", "text", value)
    return as_kind(value, "text", user)


def alike(
    values: Sequence[Expression], user: str, takes_json: bool = False
) -> list[Expression]:
    """The values as one kind."""
    typed = [value for value in values if not is_null(value)]
    kinds = [
        value.kind for value in sorted(typed, key=lambda v: isinstance(v, Constant))
    ]
    kind: Kind = kinds[0] if kinds else "text"
    if kind == "json" and not takes_json:
        as_kind(next(v for v in typed if v.kind == "json"), "text", user)
    if kind == "integer":
        kind = next((wider for wider in kinds if wider == "real"), kind)
    return [as_kind(value, kind, user) for value in values]


def number(value: Expression, user: str) -> Expression:
    return value if value.kind == "real" else as_kind(value, "integer", user)


def compare(sign: str, left: Expression, right: Expression) -> Expression:
    operands = alike([left, right], "IS" if sign == "same" else sign)
    return call(sign, "boolean", *operands, nullable=False if sign == "same" else None)


def compare_rows(
    sign: str, left: Sequence[Expression], right: Sequence[Expression]
) -> Expression:
    if len(left) != len(right) or not left:
        raise Refusal("compares rows of different lengths.")
    if len(left) == 1:
        return compare(sign, left[0], right[0])
    rest = compare_rows(sign, left[1:], right[1:])
    if sign in ("=", "same", "<>"):
        first = compare(sign, left[0], right[0])
        return call("or" if sign == "<>" else "and", "boolean", first, rest)
    # The plain bound in front is what lets an index serve it.
    bound, beyond = (
        compare(each, left[0], right[0]) for each in (f"{sign[0]}=", sign[0])
    )
    tied = call("and", "boolean", compare("=", left[0], right[0]), rest)
    return call("and", "boolean", bound, call("or", "boolean", beyond, tied))


def case(
    arms: Sequence[tuple[Expression, Expression]], otherwise: Expression
) -> Expression:
    *values, last = alike(
        [*(value for _, value in arms), otherwise], "CASE", takes_json=True
    )
    pairs = zip(
        (as_kind(test, "boolean", "WHEN") for test, _ in arms), values, strict=True
    )
    nullable = any(value.nullable for value in (*values, last))
    return call(
        "case", last.kind, *(x for pair in pairs for x in pair), last, nullable=nullable
    )


def extreme(sign: str, values: Sequence[Expression]) -> Expression:
    """SQLite's MAX and MIN of several values, which give NULL if any is."""
    best, *others = alike(values, "MAX" if sign == ">=" else "MIN")
    for other in others:
        wins = compare(sign, best, other)
        best = case(
            [(wins, best), (condition("not", wins), other)], Constant(None, best.kind)
        )
    return best


def like(value: Expression, pattern: Expression, escape: str | None) -> Expression:
    """A constant pattern is restated with backslash as its escape."""
    value, pattern = as_kind(value, "text", "LIKE"), as_kind(pattern, "text", "LIKE")
    if not (isinstance(pattern, Constant) and isinstance(pattern.value, str)):
        if escape is not None:
            raise Refusal(
                "has ESCAPE with a pattern that is not a constant. "
                "To test for a prefix, write substr(s, 1, length(:p)) = :p, "
                "and for any part, replace(s, :p, '') <> s."
            )
        return call("like_any", "boolean", value, pattern)
    parts = re.findall(
        rf"{re.escape(escape)}.|." if escape else ".", pattern.value, re.DOTALL
    )
    if escape in parts:
        raise Refusal("has a LIKE pattern that ends with its escape character.")
    text = "".join(p if p in "%_" and len(p) == 1 else _literally(p[-1]) for p in parts)
    return call("like", "boolean", value, Constant(text, "text"))


def glob(value: Expression, pattern: Expression) -> Expression:
    text = pattern.value if isinstance(pattern, Constant) else None
    if not isinstance(text, str) or "[" in text:
        raise Refusal(
            "uses GLOB, which only SQLite has. Write LIKE, which heeds case here."
        )
    restated = "".join({"*": "%", "?": "_"}.get(c) or _literally(c) for c in text)
    return like(value, Constant(restated, "text"), "\\")


def _literally(character: str) -> str:
    return "\\" + character if character in "%_\\" else character


def substring(text: Expression, bounds: Sequence[Expression]) -> Expression:
    def is_at_least(value: Expression, least: int) -> bool:
        match value:
            case Constant(value=int(given), kind="integer"):
                return least <= given <= LONGEST_TEXT
            case Call("+", (Call("length"), Constant() as added)):
                return is_at_least(added, least)
        return least == 0 and isinstance(value, Call) and value.operator == "length"

    if not bounds or not all(map(is_at_least, bounds, (1, 0))):
        raise Refusal(
            "has a substr that the databases count differently. It needs a constant start "
            "of 1 or more, and as its length a constant or a length(...)."
        )
    return call("substr", "text", as_kind(text, "text", "substr"), *bounds)
