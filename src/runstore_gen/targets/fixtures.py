"""Plain JSON cases that any implementation can be held to, and adapters for ours."""

import json

from ..fixtures import adapters, scenarios
from ..fixtures.records import Case, Collector, record_folder, uncovered
from ..jsondata import Json
from .job import Job


def render(job: Job) -> dict[str, str]:
    files = {}
    for record in job.project.records:
        about: dict[str, Json] = {"$comment": job.header}
        if names := uncovered(record):
            advice = 'No valid value was found for these. Give each an "examples" list.'
            about["uncovered"] = {"why": advice, "fields": names}
        folder = record_folder(job.project, record)
        cases = Collector(record)
        if cases.is_full:
            about["incomplete"] = (
                "The cases reached their size limit before the last field."
            )
        files[f"{folder}valid.json"] = _one_case_a_line(about, cases.valid)
        files[f"{folder}invalid.json"] = _one_case_a_line(about, cases.invalid)
    return files | scenarios.render(job) | adapters.render(job)


def _one_case_a_line(about: dict[str, Json], cases: list[Case]) -> str:
    head = "".join(f"  {json.dumps(k)}: {json.dumps(v)},\n" for k, v in about.items())
    lines = ",\n".join(f"    {json.dumps(case)}" for case in cases)
    return f'{{\n{head}  "cases": [\n{lines}\n  ]\n}}\n'
