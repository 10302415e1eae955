"""`stores.py`: `Stores` and `AsyncStores`, with an attribute for each store."""

from ..job import Job
from .formatting import module

# No store's attribute can start with _, so none hides these inside the class.
_IMPORTS = {
    "_cached_property": "from functools import cached_property as _cached_property",
    "_store": "from . import store as _store",
    "_stores": "from ._runtime import stores as _stores",
    "_SPECS": "from ._spec import SPECS as _SPECS",
}


def render_stores(job: Job) -> str:
    body = job.render("python/stores.py.j2", stores=job.project.stores)
    return module(job.header, "All the stores together.", body, _IMPORTS)
