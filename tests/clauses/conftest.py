import pytest


@pytest.fixture
def things():
    """A schema with a column of each kind, given its further `x-store` keys."""

    def schema(**declared):
        properties = {
            "id": {"type": "string"},
            "s": {"type": "string", "maxLength": 8},
            "t": {"type": "string"},
            "n": {"type": "integer"},
            "m": {"type": "integer"},
            "x": {"type": "number"},
            "ok": {"type": "boolean"},
            "j": {"type": "object", "required": ["k"]},
        }
        store = {"name": "Things", "table": "things", "key": "id"}
        store |= {"create": {"fields": [*properties]}, "update": {"fields": ["n", "s"]}}
        return {
            "title": "Thing",
            "type": "object",
            "required": ["id"],
            "properties": properties,
            "x-store": store | declared,
        }

    return schema
