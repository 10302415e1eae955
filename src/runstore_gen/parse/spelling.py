"""Tell a keyword that asserts nothing from a rule that would silently be lost."""

import difflib
from functools import cache

from ..errors import did_you_mean, quoted
from ..jsondata import Json, JsonPath
from . import keywords

# These only look like misspellings.
_ANNOTATIONS_OF_TOOLS = frozenset({"example", "id", "comment", "comments", "$comments"})
_CANDIDATES = sorted(keywords.KNOWN | keywords.RULES | {"definitions", "x-store"})


def keyword_mistake(schema: Json, keyword: str, path: JsonPath, is_top: bool) -> str:
    """What is wrong with a key that is not JSON Schema's, if anything."""
    name = quoted(keyword)
    if keywords.is_extension(keyword):
        return _extension_mistake(schema[keyword], keyword, path, is_top)
    if keyword == "nullable":
        types = schema.get("type")
        if schema[keyword] is False or (isinstance(types, list) and "null" in types):
            return ""
        return f'{name} belongs to OpenAPI 3.0. Add "null" to "type" instead.'
    if meant := _near_miss(keyword):
        return f"{name} is not a JSON Schema keyword. Did you mean {quoted(meant)}?"
    return ""


def looks_like_a_property(keyword: str, value: Json) -> bool:
    is_typed = isinstance(value, dict) and value.get("type") in keywords.TYPES
    return is_typed and not keywords.is_extension(keyword) and keyword != "example"


@cache
def _near_miss(word: str) -> str | None:
    if word in _ANNOTATIONS_OF_TOOLS:
        return None
    plain = word.lower().replace("_", "").replace("-", "").strip()
    scores = {}
    for keyword in _CANDIDATES:
        lower = keyword.lower()
        # As in `tsType` and `$type`: another word, and not a slip.
        is_compound = keyword[0].upper() + keyword[1:] in word[1:] or (
            word.startswith("$") and not keyword.startswith("$")
        )
        if plain in (lower, lower.lstrip("$")):
            scores[keyword] = 1.0
        elif len(keyword) > 3 and not is_compound:
            ratio = difflib.SequenceMatcher(None, plain[:40], lower).ratio()
            slips = sum(a != b for a, b in zip(plain, lower, strict=False))
            is_slip = len(plain) == len(lower) and (
                slips == 1 or (slips == 2 and sorted(plain) == sorted(lower))
            )
            if ratio > 0.8 or is_slip:
                scores[keyword] = ratio
    return max(scores, key=scores.__getitem__, default=None)


def _extension_mistake(value: Json, keyword: str, path: JsonPath, is_top: bool) -> str:
    name = quoted(keyword)
    if keyword not in keywords.EXTENSIONS:
        close = difflib.get_close_matches(keyword, keywords.EXTENSIONS, cutoff=0.85)
        return f"{name} is not known.{did_you_mean(keyword, close)}" if close else ""
    if keyword == "x-store":
        return "" if is_top else f"{name} belongs at the top of the schema."
    if path[-2:-1] != ("properties",):
        return f"{name} belongs on a property."
    if keyword == "x-own":
        return "" if isinstance(value, bool) else f"{name} must be true or false."
    return "" if isinstance(value, str) else f"{name} must be the former name."
