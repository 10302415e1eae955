"""The record fixtures and the store scenarios, as one list of cases."""

from ..errors import Finding
from ..fixtures.records import coverage_notices, record_cases
from ..fixtures.scenarios import store_scenarios
from ..fixtures.scenarios_steps import INVALID, Scenario
from ..ir import Record

PARSE = "$parse"
"""Load a record and dump it again. No store's operation can have this name."""


def all_cases(record: Record) -> tuple[list[Scenario], list[Finding]]:
    """The cases, and notices about what they leave out."""
    valid, invalid = record_cases(record)
    cases = [
        Scenario(
            f"valid/{case['id']}",
            "A valid record is loaded and dumped unchanged.",
            [{"op": PARSE, "args": [case["record"]], "returns": case["record"]}],
        )
        for case in valid
    ] + [
        Scenario(
            f"invalid/{case['id']}",
            f"The record breaks {case['keyword']} at {case['path'] or 'its root'}.",
            [{"op": PARSE, "args": [case["record"]], "raises": INVALID}],
        )
        for case in invalid
    ]
    scenarios, left_out = store_scenarios(record)
    return cases + scenarios, [*coverage_notices(record), *left_out]
