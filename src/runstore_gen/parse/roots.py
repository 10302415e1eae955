"""Decide what each record is, and what it is called."""

import re
from collections.abc import Iterable

from ..errors import quoted
from ..jsondata import Json, JsonPath
from ..names import RESERVED_BY_STORES, RESERVED_TYPE_NAMES, pascal_case, type_name
from .bundle import Bundle
from .conjunction import Conjunction, expand
from .keywords import TYPES, ref_target


def root_names(bundles: Iterable[Bundle]) -> dict[Bundle, str]:
    """The names of the records whose types can be derived."""
    roots: dict[str, Bundle] = {}
    for bundle in bundles:
        if not bundle.is_sound or not _settle_type(bundle):
            continue
        name = _name(bundle)
        if name in roots:
            other = roots[name].source.path.name
            message = f"{other} has a record named {quoted(name)} too."
            bundle.report(("title",), f"{message} Choose another title.")
        else:
            roots[name] = bundle
    return {bundle: name for name, bundle in roots.items()}


def names_of_stores(roots: dict[Bundle, str]) -> list[str]:
    """The type names that stores take. No record may have one."""
    if not any("x-store" in bundle.document for bundle in roots):
        return []
    from .stores import store_type_names

    own = {b: store_type_names(n, b.document.get("x-store")) for b, n in roots.items()}
    names = [name for taken in own.values() for name in taken]
    names += RESERVED_BY_STORES
    for bundle, name in roots.items():
        if name in names and name not in own[bundle]:
            _refuse_title(bundle, name)
    return names


def _settle_type(bundle: Bundle) -> bool:
    """A record is an object, unless its schema names another type."""
    root = Conjunction.of(bundle.document, [()])
    if not root.types:
        bundle.report((), "No value satisfies this schema.")
        return False
    if root.types == set(TYPES):
        if "x-store" in bundle.document or _omits_type(bundle):
            bundle.narrow_to_objects()
    elif root.types != {"object"} and "x-store" in bundle.document:
        bundle.report(("type",), 'A stored record is an object. Set "type": "object".')
        return False
    return True


def _omits_type(bundle: Bundle) -> bool:
    named, has_open_branch = types_of_root(bundle.document)
    return has_open_branch and named <= {"object"}


def types_of_root(document: Json) -> tuple[set[str], bool]:
    """The types that the root's branches name, and whether one of them names none."""
    named, has_open_branch = set[str](), False
    places: list[JsonPath] = [()]
    seen = set(places)
    for place in places:
        gathered = Conjunction.of(document, [place])
        if gathered.types != set(TYPES):
            named |= gathered.types
        elif gathered.choices:
            places += [branch for branch in gathered.branches() if branch not in seen]
            seen.update(gathered.branches())
        else:
            has_open_branch = True
    return named, has_open_branch


def _name(bundle: Bundle) -> str:
    document = bundle.document
    title = document.get("title")
    if title is None and "$ref" in document and not bundle.start:
        target = ref_target(document["$ref"])
        schema = expand(document, [target])[target]
        title = schema.get("title", target[-1]) if schema is not True else None
    if title is None:
        file = re.sub(r"(?i)(\.schema)?\.\w+$", "", bundle.source.path.name)
        name = type_name(str(bundle.start[-1]) if bundle.start else file)
        # So that the contract gives the same name, whatever its file is called.
        bundle.document = {"$schema": document["$schema"], "title": name, **document}
        return name
    if RESERVED_TYPE_NAMES.fullmatch(pascal_case(title)):
        _refuse_title(bundle, title)
    return type_name(title)


def _refuse_title(bundle: Bundle, title: str) -> None:
    message = f"The generated code has its own use for {quoted(title)}."
    bundle.report(("title",), f"{message} Choose another title.")
