"""What a store can do. `get`, `createOrResume` and `update` are methods like any other."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from ..jsondata import Json, JsonPath
from .expressions import Expression, Kind, Ordering, walk
from .shapes import Field
from .tables import Column

DEFAULT_MAX_BYTES = 16 * 1024 * 1024


@dataclass(frozen=True)
class StoredField:
    """A field and the columns that hold it."""

    field: Field
    owner: str
    """The definition that has the field."""
    columns: tuple[Column, ...]
    parts: tuple[Field, ...] = ()
    """For an object spread over columns, the property that each one holds."""
    max_bytes: int = DEFAULT_MAX_BYTES


@dataclass(frozen=True)
class Parameter:
    name: str
    python_name: str
    kind: Kind
    positional: bool = False
    """The others are keywords in Python, and one last object in TypeScript."""
    presence: Literal["required", "optional", "defaulted", "patch"] = "required"
    """Left out, it is NULL, takes `default`, or leaves its field as it is."""
    default: Json = None
    stored: StoredField | None = None
    """Set when it is stored as it is. It then has that field's type and rules."""
    minimum: int | None = None
    is_text_operand: bool = False
    """A string from which a stored value is computed, so it cannot hold NUL."""
    holds_keys: bool = False
    """A list of keys. It is bound as one JSON array, of arrays if a key has several parts."""


@dataclass(frozen=True)
class Result:
    form: Literal["one", "many", "count", "changed", "nothing"]
    """A record or none, a list, a number of rows, whether a row changed, or nothing."""
    field: StoredField | None = None
    """With `one` or `many`: this required field, in place of the record."""
    default: Json = None
    """With `one` and `field`: what it gives when there is no row."""
    is_certain: bool = False
    """With `one`: it never gives none."""
    guarantees: tuple[Field, ...] = ()
    """Optional fields that the record always has."""
    type_name: str | None = None
    """The record type in which the guaranteed fields are present."""
    skips_invalid_rows: bool = False


@dataclass(frozen=True)
class Assignment:
    column: str
    value: Expression


@dataclass(frozen=True)
class Page:
    """The names of a list's two optional keywords."""

    limit: str = "limit"
    after: str = "after"


@dataclass(frozen=True)
class Select:
    where: Expression | None = None
    order: tuple[Ordering, ...] = ()
    """A total order, so it ends with the key unless the rest already decides."""
    page: Page | None = None


@dataclass(frozen=True)
class Insert:
    values: tuple[Assignment, ...]
    where: Expression | None = None
    """Nothing is written unless this holds."""
    replaces: bool = False
    """Whether it replaces a row that has the key, or leaves that row alone."""
    replace_where: Expression | None = None


@dataclass(frozen=True)
class Fence:
    """An integer that a patch may only raise."""

    parameter: str
    column: str
    clear_where: Expression | None = None
    """The rows in which a patch may clear it."""


@dataclass(frozen=True)
class Update:
    assignments: tuple[Assignment, ...]
    where: Expression | None
    fence: Fence | None = None
    verifies: bool = False
    """The changed row must be read back as a valid record before it is committed."""


@dataclass(frozen=True)
class Dependent:
    """Another table's rows, which hold a key of this one and are deleted with its row."""

    table: str
    columns: tuple[str, ...]


@dataclass(frozen=True)
class Delete:
    where: Expression | None
    in_batches: bool = False
    dependents: tuple[Dependent, ...] = ()


Action: TypeAlias = Select | Insert | Update | Delete


@dataclass(frozen=True)
class Method:
    name: str
    python_name: str
    description: str
    parameters: tuple[Parameter, ...]
    result: Result
    action: Action
    place: JsonPath = field(default=(), compare=False)
    """Where it is declared inside `x-store`, such as `("queries", "listDue")`."""
    is_built_in: bool = False
    input_type: str | None = None
    """The name of the type of its keywords, such as `JobCreate` or `JobPatch`."""
    clauses: Mapping[str, str] = field(default_factory=dict, compare=False)
    """Its SQL as it was written, by key: `where`, `set` and so on."""

    @property
    def positional(self) -> tuple[Parameter, ...]:
        return tuple(p for p in self.parameters if p.positional)

    @property
    def keywords(self) -> tuple[Parameter, ...]:
        return tuple(p for p in self.parameters if not p.positional)

    def expressions(self) -> Iterator[Expression]:
        """Every node of every clause."""
        roots = [self.action.where]
        match self.action:
            case Select(order=order):
                roots += [term.expression for term in order]
            case Insert(values=values, replace_where=replace_where):
                roots += [*(each.value for each in values), replace_where]
            case Update(assignments=assignments, fence=fence):
                roots += [each.value for each in assignments]
                roots.append(fence.clear_where if fence else None)
        for root in roots:
            yield from walk(root)
