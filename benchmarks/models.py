"""Loading and dumping records."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import jsonschema
from runstore import RunRecord
from support import SCHEMA

from .peer_models import FULLEST, tuned_models
from .timing import Ratio, timed

LARGE = FULLEST | {
    "artifacts": FULLEST["artifacts"] * 200,
    "result": [{"id": n, "title": f"Row {n}", "score": n / 7} for n in range(500)],
}


def measure(folder: Path) -> Iterator[Ratio]:
    plain = tuned_models(folder).RunRecord
    yield from _compare("full record", FULLEST, plain, repeat=200)
    yield from _compare("40 kB record", LARGE, plain, repeat=5)


def _compare(label: str, record: Any, plain: Any, repeat: int) -> Iterator[Ratio]:
    validator = jsonschema.Draft202012Validator(json.loads(SCHEMA.read_text()))
    text = json.dumps(record)

    def with_jsonschema(_: int) -> str:
        validator.validate(value := json.loads(text))
        return json.dumps(value)

    times = timed(
        {
            "ours": lambda _: RunRecord.model_validate_json(text).model_dump_json(),
            "json with jsonschema": with_jsonschema,
            "datamodel-codegen's models": lambda _: plain.model_validate_json(
                text
            ).model_dump_json(by_alias=True, exclude_unset=True),
        },
        rounds=15,
        repeat=repeat,
    )
    ours = times.pop("ours")
    for peer, seconds in times.items():
        yield Ratio(
            "Validation", f"Python: load and dump, {label}", peer, ours, seconds, None
        )
