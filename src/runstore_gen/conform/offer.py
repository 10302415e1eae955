"""What an adapter says that it can do, in its reply to `$hello`."""

from collections.abc import Sequence
from typing import TypeGuard

from ..errors import quoted
from ..fixtures.scenarios import qualified
from ..fixtures.scenarios.steps import CORE, GET_MANY, Scenario
from ..ir import Record
from ..ir.project import Project
from ..jsondata import Json
from .adapter import Breakdown
from .cases import PARSE
from .expectations import shown


class Offer:
    """An adapter names operations as `runs.get`, or as `get` if it serves one record."""

    def __init__(
        self, reply: Json, project: Project, records: Sequence[Record]
    ) -> None:
        offer = reply if isinstance(reply, dict) else {}
        names, self._lacked = offer.get("operations"), offer.get("lacks", [])
        if not (_is_names(names) and _is_names(self._lacked)):
            raise Breakdown(
                'The result must be {"operations": [names], "lacks": [names]}, '
                f"not {shown(reply)}."
            )
        self._project = project
        bare = [name for name in names if "." not in name]
        self.spelling = {name: name for name in names if "." in name}
        """The adapter's own name for each qualified operation that it offers."""
        self.guessed: str | None = None
        """The record that it was taken to serve, when there was a choice."""
        self._only_store: str | None = None
        if bare:
            self._take_bare(bare, self._record(offer.get("record"), bare, records))

    def _record(self, name: Json, bare: list[str], records: Sequence[Record]) -> Record:
        if name is not None:
            for record in self._project.records:
                if record.name == name:
                    return record
            raise Breakdown(f"The project has no record {quoted(name)}.")

        def offered(record: Record) -> int:
            store = self._project.store_of(record)
            return sum(m.name in bare for m in store.methods) if store else 0

        record = max(records, key=offered)
        self.guessed = record.name if len(records) > 1 else None
        return record

    def _take_bare(self, bare: list[str], record: Record) -> None:
        if PARSE in bare:
            self.spelling[qualified(PARSE, record.name)] = PARSE
        store = self._project.store_of(record)
        if store and (methods := [name for name in bare if name != PARSE]):
            self._only_store = store.attribute
            self.spelling |= {qualified(n, store.attribute): n for n in methods}
            needed = CORE if all(map(store.method, CORE)) else ()
            if missing := [name for name in needed if name not in methods]:
                raise Breakdown(f"Every store must offer {' and '.join(missing)}.")

    def lacks(self, case: Scenario) -> list[str]:
        """The operations and the features that keep it from running a case."""
        missing = [name for name in case.operations if name not in self.spelling]
        missing += [name for name in case.features if name in self._lacked]
        if "paging" in case.features and not missing and self._has_no_get_many(case):
            return ["paging"]
        return missing

    def is_exempt(self, case: Scenario) -> bool:
        """A lone store without `getMany` may be one that was complete before it was added."""
        get_many = qualified(GET_MANY, self._only_store or "")
        return get_many not in self.spelling and (
            get_many in case.operations
            or ("paging" in case.features and self._store_of(case) == self._only_store)
        )

    def _store_of(self, case: Scenario) -> str:
        return str(case.steps[-1]["op"].partition(".")[0])

    def _has_no_get_many(self, case: Scenario) -> bool:
        return qualified(GET_MANY, self._store_of(case)) not in self.spelling


def _is_names(value: Json) -> TypeGuard[list[str]]:
    return isinstance(value, list) and all(isinstance(name, str) for name in value)
