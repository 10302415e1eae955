"""The JSON Schemas that any language can validate against."""

from ..contracts import create_contract, patch_contract
from ..jsondata import pretty
from ..names import snake_case
from .job import Job


def render(job: Job) -> dict[str, str]:
    record = job.record
    stem = snake_case(record.name)
    schemas = {f"{stem}.schema.json": record.contract}
    if record.store:
        schemas[f"{stem}.create.schema.json"] = create_contract(record, record.store)
        schemas[f"{stem}.patch.schema.json"] = patch_contract(record, record.store)
    header = {"$comment": job.header}
    return {
        name: pretty({**header, **schema, **header}) for name, schema in schemas.items()
    }
