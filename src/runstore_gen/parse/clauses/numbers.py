"""Arithmetic that cannot overflow, and that rounds alike on every database."""

from ...ir.expressions import Call, Constant, Expression, Subquery
from ...jsondata import MAX_SAFE_INTEGER
from .operators import (
    LONGEST_TEXT,
    Refusal,
    alike,
    as_kind,
    call,
    case,
    compare,
    number,
)

# Past 64 bits SQLite turns to floating point and PostgreSQL fails, so integers stop here.
LARGEST = 92 * 10**17
ZERO, ONE, MINUS_ONE = (Constant(each, "integer") for each in (0, 1, -1))


def arithmetic(sign: str, left: Expression, right: Expression) -> Expression:
    left, right = alike([number(left, sign), number(right, sign)], sign)
    if left.kind != "real":
        left, right = (as_kind(each, "integer", sign) for each in (left, right))
    if sign == "%":
        left, right = (as_kind(each, "integer", sign) for each in (left, right))
    if sign in "/%":
        if not isinstance(right, Constant):
            right = call("nonzero", right.kind, right, nullable=True)
        elif right.value == 0:
            raise Refusal("divides by zero.")
    exact = call(sign, left.kind, left, right)
    if exact.kind == "real" or magnitude(exact) <= LARGEST:
        return exact
    rough = call(sign, "real", *(as_kind(each, "real", sign) for each in (left, right)))
    return _clamped(rough, exact)


def _clamped(rough: Expression, exact: Expression) -> Expression:
    high, low = Constant(LARGEST, "integer"), Constant(-LARGEST, "integer")
    return case(
        [(compare(">=", rough, high), high), (compare("<=", rough, low), low)], exact
    )


def bitwise(sign: str, left: Expression, right: Expression) -> Expression:
    left, right = (as_kind(each, "integer", sign) for each in (left, right))
    if sign in ("<<", ">>"):
        places = right.value if isinstance(right, Constant) else None
        if not isinstance(places, int) or not 0 <= places <= 62:
            raise Refusal(f"needs a constant from 0 to 62 after {sign}.")
        if sign == "<<":
            return arithmetic("*", left, Constant(1 << places, "integer"))
    made = call(sign, "integer", left, right)
    if magnitude(made) > LARGEST:
        raise Refusal(f"gives {sign} a value that may pass 62 bits. Reduce it with %.")
    return made


def sign_of(value: Expression) -> Expression:
    value = number(value, "sign")
    results = {">": ONE, "<": MINUS_ONE, "=": ZERO}
    arms = [(compare(sign, value, ZERO), then) for sign, then in results.items()]
    return case(arms, Constant(None, "integer"))


def rounded_to_integer(how: str, value: Expression) -> Expression:
    """`how` is round, floor, ceil or trunc. Not every SQLite has the last three."""
    if value.kind == "integer":
        return value
    whole: Expression = call("truncate", "integer", value)
    if how == "round":
        # Halves go away from zero. PostgreSQL's own takes them to the even neighbour.
        up, down = (
            call("truncate", "integer", arithmetic(sign, value, Constant(0.5, "real")))
            for sign in "+-"
        )
        whole = case([(compare(">=", value, ZERO), up)], down)
    elif how != "trunc":
        sign, step = ("<", MINUS_ONE) if how == "floor" else (">", ONE)
        beyond = call("+", "integer", whole, step)
        whole = case([(compare(sign, value, whole), beyond)], whole)
    return _clamped(value, whole)


def rounded(how: str, value: Expression) -> Expression:
    value = as_kind(value, "real", how)
    is_whole = compare(">=", call("abs", "real", value), Constant(2**52, "integer"))
    return case([(is_whole, value)], rounded_to_integer(how, value))


def magnitude(value: Expression) -> int:
    """How far from zero an integer can be."""
    match value:
        case Constant(value=int(given)):
            return abs(given)
        case Subquery(value=inner):
            return magnitude(inner)
        case Call("+" | "-", (left, right)):
            return magnitude(left) + magnitude(right)
        case Call("*", (left, right)):
            return magnitude(left) * magnitude(right)
        case Call("&" | "|", operands):
            return 1 << max(map(magnitude, operands)).bit_length()
        case Call("length"):
            return LONGEST_TEXT
        case Call("sum" | "truncate"):
            return LARGEST
        case Call(operands=operands) if value.operator not in (
            "count",
            "count_distinct",
        ):
            integers = [magnitude(each) for each in operands if each.kind == "integer"]
            return min(max(integers, default=MAX_SAFE_INTEGER), LARGEST)
    return MAX_SAFE_INTEGER
