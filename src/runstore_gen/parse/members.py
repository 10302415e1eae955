"""The places in a schema that govern an object's properties and an array's items."""

from ..jsondata import JsonPath
from .conjunction import Conjunction


def declared_properties(gathered: Conjunction) -> list[str]:
    names = [*gathered.values("properties"), *gathered.values("required")]
    return list(dict.fromkeys(name for each in names for name in each))


def additional_rules(gathered: Conjunction) -> dict[JsonPath, JsonPath]:
    """Beside `patternProperties`, only the validator knows which keys are additional."""
    return {
        path: (*path, "additionalProperties")
        for path, schema in gathered.schemas
        if "additionalProperties" in schema and "patternProperties" not in schema
    }


def rules_of_property(gathered: Conjunction, name: str) -> list[JsonPath]:
    own = {
        path: (*path, "properties", name)
        for path, schema in gathered.schemas
        if name in schema.get("properties", ())
    }
    additional = additional_rules(gathered)
    return [*own.values(), *(v for k, v in additional.items() if k not in own)]


def rules_by_pattern(gathered: Conjunction) -> list[list[JsonPath]]:
    """The schemas of which an unlisted key must satisfy at least one, where there are such."""
    for path, schema in gathered.schemas:
        if "patternProperties" in schema and "additionalProperties" in schema:
            patterns = [
                (*path, "patternProperties", p) for p in schema["patternProperties"]
            ]
            return [[rule] for rule in (*patterns, (*path, "additionalProperties"))]
    return [[]]


def pattern_rules(gathered: Conjunction) -> list[JsonPath]:
    return [
        (*path, "patternProperties", pattern)
        for path, schema in gathered.schemas
        for pattern in schema.get("patternProperties", ())
    ]


def conditional_properties(
    gathered: Conjunction, choices: list[JsonPath]
) -> dict[str, list[JsonPath]]:
    """Where each property is declared that only some of the objects have.

    `choices` are the branches of the unions from which no types were made.
    """
    found: dict[str, list[JsonPath]] = {}
    places = [*choices, *_conditional_parts(gathered)]
    seen = set(gathered.paths)
    entered = set(places)
    for place in places:
        part = Conjunction.of(gathered.document, [place])
        if "object" not in part.types:
            continue
        for path, schema in part.schemas:
            for name, rule in (
                {} if path in seen else schema.get("properties", {}).items()
            ):
                if rule is not False:
                    found.setdefault(name, []).append((*path, "properties", name))
            seen.add(path)
        further = [*_conditional_parts(part), *part.all_branches()]
        places += [each for each in further if each not in entered]
        entered.update(further)
    return found


def _conditional_parts(gathered: Conjunction) -> list[JsonPath]:
    found: list[JsonPath] = []
    for path, schema in gathered.schemas:
        if "if" in schema:
            found += [(*path, arm) for arm in ("then", "else") if arm in schema]
        dependents = schema.get("dependentSchemas", ())
        found += [(*path, "dependentSchemas", name) for name in dependents]
    return found


def fixed_length(gathered: Conjunction, least: int, most: int | None) -> int | None:
    """The one length that an array with `prefixItems` can have."""
    lengths = [len(positions) for positions in gathered.values("prefixItems")]
    limits = [
        len(schema["prefixItems"])
        for _, schema in gathered.schemas
        if "prefixItems" in schema and schema.get("items") is False
    ]
    longest = min([*limits, *([] if most is None else [most])], default=None)
    return least if lengths and longest == least and 0 < least <= max(lengths) else None


def rules_of_item(gathered: Conjunction, index: int) -> list[JsonPath]:
    found: list[JsonPath] = []
    for path, schema in gathered.schemas:
        if index < len(schema.get("prefixItems", ())):
            found.append((*path, "prefixItems", index))
        elif "items" in schema:
            found.append((*path, "items"))
    return found


def rules_of_any_item(gathered: Conjunction, most: int | None) -> list[list[JsonPath]]:
    """Each item satisfies all the places of at least one of these."""
    uniform: list[JsonPath] = []
    by_position: list[list[JsonPath]] = [[]]
    for path, schema in gathered.schemas:
        rest = [(*path, "items")] if "items" in schema else []
        if "prefixItems" not in schema:
            uniform += rest
        else:
            positions = range(len(schema["prefixItems"]))
            by_position = [*([(*path, "prefixItems", i)] for i in positions), rest]
            by_position = by_position[:most]
    return [uniform + own for own in by_position]
