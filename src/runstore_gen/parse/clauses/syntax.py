"""From a clause's text to sqlglot's untyped tree."""

from collections.abc import Collection

from sqlglot import exp
from sqlglot.dialects.sqlite import SQLite
from sqlglot.errors import ParseError, TokenError
from sqlglot.tokenizer_core import Token, TokenType

from ...errors import quoted
from .operators import Refusal

MAX_LENGTH = 20_000
# As a column's name, these need quotes.
_KEYWORDS = frozenset(
    [
        "all",
        "and",
        "as",
        "asc",
        "between",
        "by",
        "case",
        "desc",
        "distinct",
        "else",
        "escape",
        "exists",
        "false",
        "from",
        "glob",
        "group",
        "in",
        "is",
        "isnull",
        "like",
        "limit",
        "not",
        "notnull",
        "null",
        "on",
        "or",
        "order",
        "select",
        "set",
        "then",
        "true",
        "when",
        "where",
    ]
)


class _Clauses(SQLite):
    """Clauses have SQLite's grammar, but an absent value sorts as the highest."""

    NULL_ORDERING = "nulls_are_large"


def condition(text: str, columns: Collection[str]) -> exp.Expr:
    where: exp.Where = _statement("SELECT 1 WHERE", text, columns, "where").args[
        "where"
    ]
    return where.this  # type: ignore[no-any-return]


def ordering(text: str, columns: Collection[str]) -> list[exp.Expr]:
    select = _statement("SELECT 1 ORDER BY", text, columns, "order")
    return list(select.args["order"].expressions)


def assignments(
    text: str, columns: Collection[str]
) -> list[tuple[exp.Column, exp.Expr]]:
    pairs: list[tuple[exp.Column, exp.Expr]] = []
    for each in _statement('UPDATE "" SET', text, columns, "this").expressions:
        left, right = each.this, each.args.get("expression")
        if not isinstance(each, exp.EQ) or right is None:
            raise Refusal("must be a list of column = value.")
        targets, values = row_parts(left), row_parts(right)
        named = [each for each in targets if isinstance(each, exp.Column)]
        if not len(named) == len(targets) == len(values):
            raise Refusal("must be a list of column = value.")
        pairs += zip(named, values, strict=True)
    return pairs


def row_parts(node: exp.Expr) -> list[exp.Expr]:
    """A row's values. A subquery of several becomes one subquery for each."""
    if isinstance(node, exp.Tuple):
        return list(node.expressions)
    select = node.unnest()
    if isinstance(select, exp.Select) and len(select.expressions) > 1:
        return [
            exp.Subquery(this=select.select(each.copy(), append=False))
            for each in select.expressions
        ]
    return [node]


def as_written(node: exp.Expr) -> str:
    """A short quotation for a message."""
    text = " ".join(node.sql(comments=False).split())
    return text if len(text) <= 60 else f"{text[:57]}..."


def _statement(
    opening: str, text: str, columns: Collection[str], part: str
) -> exp.Expr:
    if len(text) > MAX_LENGTH:
        raise Refusal(f"is over the limit of {MAX_LENGTH:,} characters.")
    if "\0" in text:
        raise Refusal("holds a NUL character.")
    dialect, sql = _Clauses(), f"{opening} {text}"
    try:
        tokens = dialect.tokenize(sql)
        _check_tokens(tokens, columns)
        (statement,) = dialect.parser().parse(tokens, sql)
    except TokenError:
        raise Refusal("opens a quote or a comment and does not close it.") from None
    except ParseError as error:
        near = quoted(error.errors[0]["highlight"]) if error.errors else "its end"
        raise Refusal(f"is not valid SQL near {near}.") from None
    assert statement
    if not isinstance(statement, exp.Select | exp.Update):
        raise Refusal("must be one clause.")
    for name, value in statement.args.items():
        if value and name not in ("expressions", part):
            advice = (
                ' Lists take "limit" when they are called.' if name == "limit" else ""
            )
            raise Refusal(
                f"must be one clause, with no {name.strip('_').upper()}.{advice}"
            )
    return statement


def _check_tokens(tokens: list[Token], columns: Collection[str]) -> None:
    """Refuse what would end the clause, and keep columns from being taken for keywords."""
    for before, token, after in zip(tokens, tokens[1:], [*tokens[2:], None]):
        if token.token_type in (
            TokenType.SEMICOLON,
            TokenType.PLACEHOLDER,
            TokenType.PARAMETER,
        ):
            raise Refusal(
                f"holds {token.text}. Write one clause, with parameters as :name."
            )
        word = token.text.lower()
        is_column = (
            word in columns
            and word not in _KEYWORDS
            and word.isidentifier()
            and token.token_type not in (TokenType.STRING, TokenType.END)
            and before.token_type != TokenType.ALIAS
            and before.text.lower() != "nulls"
            and not (after and after.token_type == TokenType.L_PAREN)
        )
        is_parameter = before.token_type == TokenType.COLON and word.isidentifier()
        if (is_column or is_parameter) and token.token_type != TokenType.IDENTIFIER:
            token.token_type = TokenType.VAR if is_parameter else TokenType.IDENTIFIER
