"""Take an adapter through the cases, and keep the score."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence

from ..errors import Finding
from ..fixtures.scenarios.steps import Scenario
from ..ir import Record
from ..ir.project import Project
from ..jsondata import Json
from .adapter import Adapter, Breakdown, without_passwords
from .cases import PARSE
from .expectations import Mismatch, mismatches, shown
from .offer import Offer

PROTOCOL = 1
HELLO, RESET = "$hello", "$reset"
OUTCOMES = ("passed", "failed", "skipped")

_ARGUMENT_KEYS = ("args", "named", "clear")
_MAX_MISMATCHES = 5


class Run:
    def __init__(
        self,
        project: Project,
        records: Sequence[Record],
        cases: Sequence[Scenario],
        strict: bool,
    ) -> None:
        self._project = project
        self._records = records
        self.totals = Counter(dict.fromkeys(OUTCOMES, 0))
        self.by_operation: dict[str, Counter[str]] = defaultdict(Counter)
        """A case counts for each operation that it calls; a failure, for its step's."""
        self.not_offered: Counter[str] = Counter()
        self._cases = cases
        self._strict = strict
        self._place = HELLO

    @property
    def not_run(self) -> int:
        return len(self._cases) - self.totals.total()

    def findings(
        self, adapter: Adapter, progress: Callable[[str], None]
    ) -> Iterator[Finding]:
        try:
            yield from self._run(adapter, progress)
            self._place = "after the last case"
            adapter.finish()
        except Breakdown as error:
            adapter.close()
            progress("")
            lines = without_passwords(adapter.stderr).splitlines()
            detail = "\n".join(f"  stderr: {line}" for line in lines) or None
            message = without_passwords(f"{self._place}: {error}")
            yield Finding(message, code="adapter", detail=detail)

    def _run(
        self, adapter: Adapter, progress: Callable[[str], None]
    ) -> Iterator[Finding]:
        hello = _demand(adapter, {"op": HELLO, "args": [PROTOCOL]})
        offer = Offer(hello, self._project, self._records)
        yield from self._adjust_to(offer)
        for number, case in enumerate(self._cases, 1):
            progress(f"{number}/{len(self._cases)} {case.id}")
            if missing := offer.lacks(case):
                self.not_offered.update(map(self._shown, missing))
                absent = [name for name in case.operations if name in missing]
                self._count("skipped", absent or case.operations)
            elif failure := self._try(adapter, offer, case):
                progress("")
                yield failure
            else:
                self._count("passed", case.operations)
        progress("")
        if self.totals["skipped"] == len(self._cases):
            message = "No case ran: each is left out, or needs what the adapter lacks."
            yield Finding(message, code="no-cases")
        elif self._strict and self.not_offered:
            names = ", ".join(self.not_offered)
            yield Finding(f"The adapter does not offer {names}.", code="not-offered")

    def _adjust_to(self, offer: Offer) -> Iterator[Finding]:
        if offer.guessed:
            message = (
                f"The adapter names no record, so it is checked as {offer.guessed}. "
                "Choose another, or leave the others out, with --record."
            )
            yield Finding(message, code="record", level="notice")
        kept = [case for case in self._cases if not offer.is_exempt(case)]
        if len(kept) < len(self._cases):
            message = "getMany and paging are not checked, as the store has no getMany."
            yield Finding(message, code="no-get-many", level="notice")
        self._cases = kept

    def _shown(self, operation: str) -> str:
        is_plain = len(self._project.records) == 1
        return operation.rpartition(".")[2] if is_plain else operation

    def _count(self, outcome: str, operations: list[str]) -> None:
        self.totals[outcome] += 1
        for name in operations:
            self.by_operation[self._shown(name)][outcome] += 1

    def _try(self, adapter: Adapter, offer: Offer, case: Scenario) -> Finding | None:
        if not case.steps[0]["op"].endswith(PARSE):
            self._place = f"{case.id}, {RESET}"
            _demand(adapter, {"op": RESET})
        for number, step in enumerate(case.steps, 1):
            self._place = f"{case.id}, step {number} ({self._shown(step['op'])})"
            arguments = {key: step[key] for key in _ARGUMENT_KEYS if key in step}
            reply = adapter.ask({"op": offer.spelling[step["op"]], **arguments})
            if found := mismatches(step, reply):
                self._count("failed", [step["op"]])
                detail = without_passwords(_detail(case, number, found, self._shown))
                message = f"{case.id}: {case.description}"
                return Finding(message, code="mismatch", detail=detail)
        return None


def _demand(adapter: Adapter, request: Json) -> Json:
    reply = adapter.ask(request)
    if error := reply.get("error"):
        raise Breakdown(f"The adapter failed with {error['name']}: {error['message']}")
    return reply["result"]


def _detail(
    case: Scenario, number: int, found: list[Mismatch], name: Callable[[str], str]
) -> str:
    # A read fails for what the step before it did, so that step is shown too.
    steps = {n: case.steps[n - 1] for n in (number - 1, number) if n}
    lines = [f"  step {n}: {name(s['op'])}{_arguments(s)}" for n, s in steps.items()]
    for place, expected, actual in found[:_MAX_MISMATCHES]:
        lines += [f"    at {shown(place)[1:-1]}"] if place else []
        lines += [f"      expected: {expected}", f"      actual:   {actual}"]
    if len(found) > _MAX_MISMATCHES:
        lines.append(f"    and {len(found) - _MAX_MISMATCHES} more differences")
    return "\n".join(lines)


def _arguments(step: Json) -> str:
    arguments = [*step.get("args", ()), *([step["named"]] if "named" in step else ())]
    cleared = f", clearing {shown(step['clear'])}" if "clear" in step else ""
    return f"({', '.join(map(shown, arguments))}){cleared}"
