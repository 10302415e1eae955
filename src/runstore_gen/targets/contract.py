"""The JSON Schemas that any language can validate against."""

from ..contracts import input_contract, input_methods
from ..jsondata import pretty
from ..names import Namespace, snake_case
from .job import Job


def render(job: Job) -> dict[str, str]:
    schemas = {}
    stems = Namespace(separator="_")
    for record in job.project.records:
        stem = stems.claim(snake_case(record.name))
        schemas[f"{stem}.schema.json"] = record.contract
        for method in input_methods(job.project.store_of(record)):
            form = snake_case(str(method.input_type).removeprefix(record.name))
            schemas[f"{stem}.{form}.schema.json"] = input_contract(record, method)
    header = {"$comment": job.header}
    return {
        name: pretty({**header, **schema, **header}) for name, schema in schemas.items()
    }
