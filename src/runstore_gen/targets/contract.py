"""The JSON Schemas that any language can validate against."""

from ..contracts import create_contract, patch_contract
from ..jsondata import pretty
from ..names import Namespace, snake_case
from .job import Job


def render(job: Job) -> dict[str, str]:
    schemas = {}
    stems = Namespace(separator="_")
    for record in job.project.records:
        stem = stems.claim(snake_case(record.name))
        schemas[f"{stem}.schema.json"] = record.contract
        if store := record.store:
            schemas[f"{stem}.create.schema.json"] = create_contract(record, store)
            schemas[f"{stem}.patch.schema.json"] = patch_contract(record, store)
    header = {"$comment": job.header}
    return {
        name: pretty({**header, **schema, **header}) for name, schema in schemas.items()
    }
