"""Seeded schemas, values and mutations."""

import copy
import json

KEYS = ["a", "b", "fooBar", "foo_bar", "class", "json", ""]
SCALARS = [None, True, False, 0, 1, -1, 2, 7, 1.0, 2.5, "", "a", "ab", "5", "🚀", 2**53]
TYPES = ["null", "boolean", "integer", "number", "string", "array", "object"]


def random_value(rng, depth=2):
    kind = rng.random() if depth else 0
    if kind < 0.5:
        return rng.choice(SCALARS)
    if kind < 0.7:
        return [random_value(rng, depth - 1) for _ in range(rng.randrange(4))]
    return {
        key: random_value(rng, depth - 1) for key in rng.sample(KEYS, rng.randrange(4))
    }


def random_schema(rng, depth=3, typed_only=False):
    def inner():
        return random_schema(rng, depth - 1, typed_only)

    def part():
        return {"$ref": "#"} if rng.random() < 0.1 else inner()

    def keys():
        return rng.sample(KEYS, rng.randint(1, 3))

    makers = {
        "type": lambda: rng.choice([rng.choice(TYPES), rng.sample(TYPES, 3)]),
        "enum": lambda: rng.sample([None, True, 0, 1, "a", "ab", ""], 3),
        "const": lambda: rng.choice(SCALARS[:-1]),
        "required": lambda: keys()[:1],
        **dict.fromkeys(
            ["minimum", "exclusiveMinimum"], lambda: rng.choice([-1, 0.5, 1])
        ),
        **dict.fromkeys(
            ["maximum", "exclusiveMaximum"], lambda: rng.choice([1, 2.5, 7])
        ),
        **dict.fromkeys(
            ["minLength", "maxLength", "minItems", "maxItems"], lambda: rng.randrange(3)
        ),
    }
    nested = {
        "properties": lambda: {key: part() for key in keys()},
        **dict.fromkeys(["items", "additionalProperties"], part),
        **dict.fromkeys(["allOf", "anyOf"], lambda: [inner(), inner()]),
    }
    if not typed_only:
        makers |= {
            "pattern": lambda: "^a",
            "uniqueItems": lambda: True,
            "multipleOf": lambda: 2,
        }
        nested |= dict.fromkeys(
            ["not", "if", "then", "contains", "unevaluatedProperties"], inner
        )
        nested |= dict.fromkeys(["oneOf", "prefixItems"], lambda: [inner(), inner()])
        nested["patternProperties"] = lambda: {"^foo": inner()}
    if rng.random() < 0.1:
        return rng.random() < 0.6
    chosen = rng.sample(sorted(makers), rng.randrange(3))
    chosen += ["type"] * (rng.random() < 0.4)
    chosen += rng.sample(sorted(nested), rng.randint(1, 2)) if depth else []
    return {keyword: (makers | nested)[keyword]() for keyword in chosen}


def mutated(rng, record):
    """A copy with one value replaced, removed or added, at any depth."""
    record = holder = copy.deepcopy(record)
    while True:
        steps = list(holder) if isinstance(holder, dict) else range(len(holder))
        step = rng.choice(steps)
        if not (
            isinstance(holder[step], dict | list)
            and holder[step]
            and rng.random() < 0.8
        ):
            break
        holder = holder[step]
    action = rng.random()
    if action < 0.25:
        del holder[step]
    elif action < 0.4 and isinstance(holder, dict):
        holder[rng.choice([*KEYS, "run_id", "finished_at"])] = random_value(rng)
    else:
        holder[step] = random_value(rng, rng.randrange(2))
    return record


def same_json(left, right):
    """Equal as JSON values, where `true` is not `1` but `1.0` is."""
    if isinstance(left, dict) and isinstance(right, dict):
        return left.keys() == right.keys() and all(
            same_json(left[k], right[k]) for k in left
        )
    if isinstance(left, list) and isinstance(right, list):
        return len(left) == len(right) and all(map(same_json, left, right))
    return left == right and isinstance(left, bool) == isinstance(right, bool)


def as_in_javascript(text):
    """Parse JSON with no difference between 1.0 and 1, which only draft 4 makes."""

    def number(digits):
        return int(float(digits)) if float(digits).is_integer() else float(digits)

    return json.loads(text, parse_float=number)
