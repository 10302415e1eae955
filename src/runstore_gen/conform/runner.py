"""Take an adapter through the cases, and keep the score."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence

from ..errors import Finding
from ..fixtures.scenarios_steps import CORE, Scenario
from ..jsondata import Json
from .adapter import Adapter, Breakdown, without_passwords
from .cases import PARSE
from .expectations import Mismatch, mismatches, shown

PROTOCOL = 1
HELLO, RESET = "$hello", "$reset"
OUTCOMES = ("passed", "failed", "skipped")

_REQUEST_KEYS = ("op", "args", "named", "clear")
_MAX_MISMATCHES = 5


class Run:
    def __init__(self, cases: Sequence[Scenario], strict: bool) -> None:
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
        offered, lacked = _greet(adapter)
        for number, case in enumerate(self._cases, 1):
            progress(f"{number}/{len(self._cases)} {case.id}")
            called = list(dict.fromkeys(step["op"] for step in case.steps))
            missing = [name for name in called if name not in offered]
            missing += [name for name in case.features if name in lacked]
            if missing:
                self.not_offered.update(missing)
                self._count("skipped", [n for n in called if n in missing] or called)
            elif failure := self._try(adapter, case):
                progress("")
                yield failure
            else:
                self._count("passed", called)
        progress("")
        if self.totals["skipped"] == len(self._cases):
            message = "No case ran: the adapter offers none of what they need."
            yield Finding(message, code="no-cases")
        elif self._strict and self.not_offered:
            names = ", ".join(self.not_offered)
            yield Finding(f"The adapter does not offer {names}.", code="not-offered")

    def _count(self, outcome: str, operations: list[str]) -> None:
        self.totals[outcome] += 1
        for name in operations:
            self.by_operation[name][outcome] += 1

    def _try(self, adapter: Adapter, case: Scenario) -> Finding | None:
        if case.steps[0]["op"] != PARSE:
            self._place = f"{case.id}, {RESET}"
            _demand(adapter, {"op": RESET})
        for number, step in enumerate(case.steps, 1):
            self._place = f"{case.id}, step {number} ({step['op']})"
            reply = adapter.ask(
                {key: step[key] for key in _REQUEST_KEYS if key in step}
            )
            if found := mismatches(step, reply):
                self._count("failed", [step["op"]])
                detail = without_passwords(_detail(case, number, found))
                message = f"{case.id}: {case.description}"
                return Finding(message, code="mismatch", detail=detail)
        return None


def _demand(adapter: Adapter, request: Json) -> Json:
    reply = adapter.ask(request)
    if error := reply.get("error"):
        raise Breakdown(f"The adapter failed with {error['name']}: {error['message']}")
    return reply["result"]


def _greet(adapter: Adapter) -> tuple[list[str], list[str]]:
    """The operations that it offers, and the features that it lacks."""
    result = _demand(adapter, {"op": HELLO, "args": [PROTOCOL]})
    offer = result if isinstance(result, dict) else {}
    offered, lacked = offer.get("operations"), offer.get("lacks", [])
    if not (isinstance(offered, list) and isinstance(lacked, list)):
        raise Breakdown(
            'The result must be {"operations": [names], "lacks": [names]}, '
            f"not {shown(result)}."
        )
    has_store = any(name != PARSE for name in offered)
    if has_store and (missing := [name for name in CORE if name not in offered]):
        raise Breakdown(f"Every store must offer {' and '.join(missing)}.")
    return offered, lacked


def _detail(case: Scenario, number: int, found: list[Mismatch]) -> str:
    # A read fails for what the step before it did, so that step is shown too.
    lines = [
        f"  step {n}: {_call(case.steps[n - 1])}" for n in (number - 1, number) if n
    ]
    for place, expected, actual in found[:_MAX_MISMATCHES]:
        lines += [f"    at {shown(place)[1:-1]}"] if place else []
        lines += [f"      expected: {expected}", f"      actual:   {actual}"]
    if len(found) > _MAX_MISMATCHES:
        lines.append(f"    and {len(found) - _MAX_MISMATCHES} more differences")
    return "\n".join(lines)


def _call(step: Json) -> str:
    arguments = [*step.get("args", ()), *([step["named"]] if "named" in step else ())]
    cleared = f", clearing {shown(step['clear'])}" if "clear" in step else ""
    return f"{step['op']}({', '.join(map(shown, arguments))}){cleared}"
