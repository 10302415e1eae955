"""Have datamodel-code-generator lay out the Python classes.

It is outside `python/`, so that a process can start on it without importing anything else.
"""

import warnings
from collections import defaultdict
from typing import NamedTuple

from ..jsondata import Json
from ..resources import TEMPLATES


class Classes(NamedTuple):
    schemas: dict[str, Json]
    template_values: dict[str, dict[str, Json]]


def warm_up() -> None:
    """The library imports most of itself on first use, which is most of its time."""
    schema = {"type": "object", "properties": {"a": {}}, "additionalProperties": False}
    lay_out(Classes({"A": schema}, {}))


def lay_out(classes: Classes) -> str:
    from datamodel_code_generator import DataModelType, InputFileType, generate
    from datamodel_code_generator.format import PythonVersion

    schemas = classes.schemas
    with warnings.catch_warnings():
        # Advance notice to declare its jinja2 extra, which we do.
        warnings.filterwarnings("ignore", "Jinja2 will become optional")
        code = generate(
            {"$defs": schemas},
            input_file_type=InputFileType.JsonSchema,
            output_model_type=DataModelType.PydanticV2BaseModel,
            target_python_version=PythonVersion.PY_311,
            base_class="runtime.BaseRecord",
            custom_template_dir=TEMPLATES / "python/datamodel",
            extra_template_data=defaultdict(dict, classes.template_values),
            field_extra_keys={"declaration"},
            # Every name is decided already.
            custom_class_name_generator=str,
            aliases={name: name for s in schemas.values() for name in s["properties"]},
            skip_root_model=True,
            use_schema_description=True,
            use_field_description=True,
            use_single_line_docstring=True,
            disable_timestamp=True,
            formatters=[],
        )
    text = str(code)
    return text[text.index("\nclass ") :]
