"""Sixty schemas that SchemaStore holds, with its sample files and mutations of them."""

import json

from support.judging import wrong_answers
from support.schemas import SCHEMASTORE


def test_all_60_get_every_verdict_right_and_have_fixtures(tmp_path):
    groups = [
        group | {"file": f"{group['description']}.json"}
        for group in json.loads(SCHEMASTORE.read_text("utf-8"))
    ]
    assert len(groups) == 60
    assert wrong_answers(tmp_path, groups) == []
    valid = tmp_path.glob("*/generated/fixtures/valid.json")
    assert sum(bool(json.loads(path.read_bytes())["cases"]) for path in valid) == 60
