"""The functions and casts that a clause may use."""

from collections.abc import Callable

from sqlglot import exp

from ...ir.expressions import Constant, Expression, Kind
from . import aggregates, numbers
from . import operators as ops
from .operators import Refusal, as_kind, call
from .syntax import as_written

_Translate = Callable[[exp.Expr | None], Expression]

_NULLARY: dict[str, Kind] = {"now": "integer", "random_id": "text"}
_TRIMS = {"": "trim", "LEADING": "ltrim", "TRAILING": "rtrim"}
_CASE = "The databases disagree on case beyond ASCII. Store the text in one case."
_JSON = "Make that part a property of its own, or spread the object over columns."
_INSTEAD: dict[type, str] = {
    exp.Lower: _CASE,
    exp.Upper: _CASE,
    exp.ILike: _CASE,
    exp.Collate: "Text is always compared by its bytes.",
    exp.JSONExtract: _JSON,
    exp.JSONExtractScalar: _JSON,
    exp.CurrentTimestamp: "Write now(), which gives epoch milliseconds.",
    exp.Round: "Round to whole numbers, as in ROUND(x * 100) / 100.",
    exp.Cast: "Cast between integers and text or numbers, or write CAST(ROUND(x) AS bigint).",
}
_OTHERWISE = (
    "The functions are abs, sign, round, floor, ceil, trunc, coalesce, nullif, length, "
    "substr, replace, trim, min, max, now and random_id, and in a subquery count, sum and avg."
)


def translate(node: exp.Expr, value: _Translate) -> Expression:
    if (
        found := _conditional(node, value)
        or _scalar(node, value)
        or aggregates.translate(node, value)
    ):
        return found
    reason = f"a clause cannot use. {_OTHERWISE}"
    if advice := _INSTEAD.get(type(node)):
        reason = f"has no one meaning on all databases. {advice}"
    raise Refusal(f"holds {as_written(node)}, which {reason}")


def _conditional(node: exp.Expr, value: _Translate) -> Expression | None:
    match node:
        case exp.Case():
            subject = node.this and value(node.this)
            arms = [
                (value(arm.this), value(arm.args["true"])) for arm in node.args["ifs"]
            ]
            if subject:
                arms = [(ops.compare("=", subject, test), then) for test, then in arms]
            return ops.case(arms, value(node.args.get("default")))
        case exp.If():
            arm = (value(node.this), value(node.args["true"]))
            return ops.case([arm], value(node.args.get("false")))
        case exp.Coalesce() if node.expressions:
            values = ops.alike(
                [*map(value, [node.this, *node.expressions])],
                "COALESCE",
                takes_json=True,
            )
            return call(
                "coalesce",
                values[0].kind,
                *values,
                nullable=all(v.nullable for v in values),
            )
        case exp.Nullif():
            values = ops.alike([value(node.this), value(node.expression)], "NULLIF")
            return call("nullif", values[0].kind, *values, nullable=True)
        case exp.Greatest() | exp.Least() if not node.args.get("ignore_nulls"):
            sign = ">=" if isinstance(node, exp.Greatest) else "<="
            return ops.extreme(sign, [*map(value, [node.this, *node.expressions])])
    return None


def _scalar(node: exp.Expr, value: _Translate) -> Expression | None:
    def text(part: exp.Expr | None) -> Expression:
        return as_kind(value(part), "text", node.key)

    match node:
        case exp.DPipe():
            parts = (
                ops.as_text(value(part), "||") for part in (node.this, node.expression)
            )
            return call("||", "text", *parts)
        case exp.Abs():
            number = ops.number(value(node.this), "abs")
            return call("abs", number.kind, number)
        case exp.Sign():
            return numbers.sign_of(value(node.this))
        case exp.Func() if _rounds(node):
            return numbers.rounded(node.key, value(node.this))
        case exp.Cast():
            return _cast(node, value)
        case exp.Length() if not node.args.get("binary"):
            return call("length", "integer", text(node.this))
        case exp.Substring():
            bounds = [value(b) for b in map(node.args.get, ("start", "length")) if b]
            return ops.substring(value(node.this), bounds)
        case exp.Replace() if node.args.get("replacement"):
            parts = (
                text(node.args[name]) for name in ("this", "expression", "replacement")
            )
            return call("replace", "text", *parts)
        case exp.Trim() if not node.args.get("collation"):
            name = _TRIMS.get(node.args.get("position") or "", "trim")
            return call(
                name, "text", *(text(p) for p in (node.this, node.expression) if p)
            )
        case exp.Anonymous() if node.name.lower() in _NULLARY and not node.expressions:
            return call(node.name.lower(), _NULLARY[node.name.lower()])
    return None


def _rounds(node: exp.Expr) -> bool:
    """Whether it takes a number to a whole one."""
    return isinstance(node, exp.Round | exp.Floor | exp.Ceil | exp.Trunc) and not any(
        map(node.args.get, ("decimals", "to"))
    )


def _cast(node: exp.Cast, value: _Translate) -> Expression | None:
    inner = node.this.unnest() if isinstance(node.this, exp.Paren) else node.this
    if node.to.expressions:
        return None
    if node.to.is_type(*exp.DataType.TEXT_TYPES):
        return ops.as_text(value(inner), "CAST")
    if node.to.is_type(exp.DType.DOUBLE, exp.DType.FLOAT):
        return as_kind(value(inner), "real", "CAST")
    if node.to.is_type(exp.DType.BOOLEAN):
        return as_kind(value(inner), "boolean", "CAST")
    if not node.to.is_type(*exp.DataType.INTEGER_TYPES):
        return None
    if _rounds(inner):
        number = ops.number(value(inner.this), inner.key)
        return numbers.rounded_to_integer(inner.key, number)
    given = value(inner)
    if given.kind == "boolean":
        arms = [
            (given, Constant(1, "integer")),
            (call("not", "boolean", given), Constant(0, "integer")),
        ]
        return ops.case(arms, Constant(None, "integer"))
    return as_kind(given, "integer", "CAST")
