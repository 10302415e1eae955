"""Where the bundled `templates/` and `schema/` folders are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
_CHECKOUT = _PACKAGE.parent.parent
_DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _CHECKOUT

TEMPLATES = _DATA / "templates"
BUNDLED_SCHEMAS = _DATA / "schema"
BUNDLED_SCHEMA = BUNDLED_SCHEMAS / "run_record.schema.json"
