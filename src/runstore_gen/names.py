"""Fixed names, and turning any text into names that Python, TypeScript and SQL accept."""

import keyword
import re
import unicodedata
from collections.abc import Iterable

DIALECT_NAMES = ("sqlite", "postgresql")

# Attributes of a model, and the builtins that annotations in its body refer to.
_RESERVED_ATTRIBUTES = re.compile(
    r"bool|cls|construct|copy|dict|float|from_orm|int|json|list|models|mro|parse_file"
    r"|parse_obj|parse_raw|register|schema|schema_json|self|str|update_forward_refs|validate"
    r"|model_(computed_fields|config|construct|copy|dump|dump_json|extra|fields"
    r"|fields_set|json_schema|parametrized_name|post_init|rebuild|validate"
    r"|validate_json|validate_strings)"
)

# Names that the generated packages import or export beside the schema's own types.
RESERVED_TYPE_NAMES = re.compile(
    r"Annotated|Any|BaseRecord|Bounds|CONTRACT|ConfigDict|False|Field|Impossible|Integer"
    r"|JsonInput|JsonValue|Literal|MISSING|Missing|NonNullable|None|Number|Omittable"
    r"|OmittableOrNull|Tagged|TYPE_CHECKING|True|TypeAlias|TypeAliasType|Uncoerced"
    r"|BaseRoot|FromArray|OrAnyJson|OrUnknownKey"
    r"|ContractError|ContractIssue|Driver|PgClient|SqliteDatabase|StandardSchema"
    r"|StoreOptions|(Store|StoreClosed|Configuration|Unavailable|InvalidValue|InvalidRow"
    r"|Fence|Table|Migration)Error"
)
# Taken only in a project that has a store.
RESERVED_BY_STORES = ("Stores", "AsyncStores")


def _words(text: str) -> list[str]:
    # Python compares identifiers in NFKC form, so two spellings would be one name.
    text = unicodedata.normalize("NFKC", text)
    text = "".join(c if c.isalnum() and f"a{c}".isidentifier() else " " for c in text)
    text = re.sub(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", " ", text)
    return text.split()


def snake_case(text: str) -> str:
    name = "_".join(_words(text)).lower()
    return name if name.isidentifier() else f"field_{name}".rstrip("_")


def pascal_case(text: str) -> str:
    return "".join(word[0].upper() + word[1:] for word in _words(text))


def python_name(text: str) -> str:
    name = snake_case(text)
    taken = keyword.iskeyword(name) or _RESERVED_ATTRIBUTES.fullmatch(name)
    return f"{name}_" if taken else name


def type_name(text: str) -> str:
    name = pascal_case(text)
    # Attributes are lower case, so a capital keeps them from hiding a type.
    if not name[:1].isupper():
        name = f"Type{name}"
    return f"{name}Type" if RESERVED_TYPE_NAMES.fullmatch(name) else name


class Namespace:
    """Hands out names, numbering the ones that are taken."""

    def __init__(self, taken: Iterable[str] = (), separator: str = "") -> None:
        self._taken = set(taken)
        self._separator = separator

    def claim(self, wanted: str) -> str:
        name, number = wanted, 1
        while name in self._taken:
            number += 1
            name = f"{wanted.rstrip('_')}{self._separator}{number}"
        self._taken.add(name)
        return name


def python_names(texts: Iterable[str], taken: Iterable[str] = ()) -> dict[str, str]:
    """A distinct Python name for each text."""
    namespace = Namespace(taken, separator="_")
    return {text: namespace.claim(python_name(text)) for text in texts}
