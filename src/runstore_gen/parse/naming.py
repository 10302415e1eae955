"""Give each type of a project one name, whichever records reach it."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, replace

from ..errors import quoted
from ..jsondata import Json, JsonPath, value_at
from ..names import Namespace, type_name
from . import keywords
from .bundle import Bundle, ref_target
from .conjunction import Conjunction


@dataclass(frozen=True)
class _Claim:
    """A type, as the places in one record's bundle that give it."""

    bundle: Bundle
    record: str
    paths: tuple[JsonPath, ...]
    is_member: bool = False
    """It is only the object among the kinds of value that the places admit."""

    @property
    def origin(self) -> Hashable:
        return self.is_member, *map(self.bundle.origin, self.paths)

    @property
    def content(self) -> Json:
        """Its schemas and those they reach. Tools copy these into each file."""
        contract = self.bundle.contract

        def body(path: JsonPath) -> Json:
            if path:
                return value_at(contract, path)
            return {k: v for k, v in contract.items() if k not in ("$schema", "$defs")}

        found = [body(path) for path in self.paths]
        refs: set[str] = set()
        for schema in found:
            parts = schema if isinstance(schema, list) else [schema]
            for _, inner in keywords.walk({"allOf": parts}):
                if "$ref" in inner and inner["$ref"] not in refs:
                    refs.add(inner["$ref"])
                    found.append(body(ref_target(inner["$ref"])))
        # As text, because Python takes true for 1.
        return self.is_member, quoted(found)


class TypeNames:
    """The record that comes first keeps a name. A later one puts its own name before it."""

    def __init__(self, roots: dict[Bundle, str], reserved: Iterable[str]) -> None:
        self._roots = roots
        self.namespace = Namespace([*roots.values(), *reserved])
        self._claims = {name: _Claim(b, name, ((),)) for b, name in roots.items()}
        self._by_origin: dict[Hashable, str] = {}
        for name, claim in self._claims.items():
            for path in (
                [] if claim.bundle.is_narrowed else _root_places(claim.bundle, name)
            ):
                self._by_origin[replace(claim, paths=(path,)).origin] = name

    def is_record(self, name: str) -> bool:
        return name in self._roots.values()

    def claim(
        self,
        bundle: Bundle,
        hint: str,
        paths: tuple[JsonPath, ...],
        is_member: bool = False,
    ) -> str:
        claim = _Claim(bundle, self._roots[bundle], paths, is_member)
        known = self._by_origin.get(claim.origin)
        if known and self._claims[known].bundle is not bundle:
            return known
        wanted = type_name(hint)
        rival = self._claims.get(wanted)
        if rival and rival.bundle is not bundle:
            if rival.content == claim.content:
                return wanted
            wanted = self._qualified(wanted, claim, rival)
        name = self.namespace.claim(wanted)
        self._claims[name] = claim
        self._by_origin.setdefault(claim.origin, name)
        return name

    def _qualified(self, wanted: str, claim: _Claim, rival: _Claim) -> str:
        name = type_name(claim.record + wanted)
        if claim.bundle.since < rival.bundle.since:
            message = (
                f"{quoted(wanted)} is already the name of a type of {claim.record}."
            )
            rival.bundle.report(("title",), f"{message} Choose another title.")
        elif claim.bundle.since == rival.bundle.since:
            claim.bundle.notice(
                claim.paths[0],
                f"This type is named {name}, because {rival.record} has another "
                f"{wanted}. Rename one of them to choose its name yourself.",
            )
        return name


def _root_places(bundle: Bundle, name: str) -> list[JsonPath]:
    """The root, and a definition of the same name that is all that the root says."""
    document = bundle.document
    paths = [("$defs", k) for k in document.get("$defs", ()) if type_name(k) == name]
    root = Conjunction.of(document, [()])
    return [(), *(p for p in paths if Conjunction.of(document, [p]) == root)]
