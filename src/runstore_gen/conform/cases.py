"""The record fixtures and the store scenarios, as one list of cases."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..fixtures.records import coverage_notices, record_cases, record_folder
from ..fixtures.scenarios import qualified, suites
from ..fixtures.scenarios.steps import INVALID, Gap, Scenario
from ..ir import Record
from ..ir.project import Project

PARSE = "$parse"
"""Load a record and dump it again. No store's operation can have this name."""


def all_cases(
    project: Project, records: Sequence[Record]
) -> tuple[list[Scenario], list[Gap]]:
    """The cases of these records, and what they leave out. Every operation is qualified."""
    cases, gaps = list[Scenario](), list[Gap]()
    by_store = suites(project)
    for record in records:
        own = list(_record_cases(record))
        missing = [Gap("valid/", notice) for notice in coverage_notices(record)]
        if store := project.store_of(record):
            suite = by_store[store.attribute]
            own += [_qualified(each, store.attribute) for each in suite.scenarios]
            missing += suite.gaps
        folder = record_folder(project, record)
        cases += [replace(case, id=folder + case.id) for case in own]
        gaps += [replace(gap, id=folder + gap.id) for gap in missing]
    return cases, gaps


def _qualified(scenario: Scenario, attribute: str) -> Scenario:
    steps = [s | {"op": qualified(s["op"], attribute)} for s in scenario.steps]
    return replace(scenario, steps=steps)


def _record_cases(record: Record) -> Iterator[Scenario]:
    valid, invalid = record_cases(record)
    parse = qualified(PARSE, record.name)
    for case in valid:
        yield Scenario(
            f"valid/{case['id']}",
            "A valid record is loaded and dumped unchanged.",
            [{"op": parse, "args": [case["record"]], "returns": case["record"]}],
        )
    for case in invalid:
        yield Scenario(
            f"invalid/{case['id']}",
            f"The record breaks {case['keyword']} at {case['path'] or 'its root'}.",
            [{"op": parse, "args": [case["record"]], "raises": INVALID}],
        )
