"""The smallest edit that ends each kind of drift in the record."""

from ..diff.view import Document, View
from ..diff.wording import FOREIGN, described
from ..errors import quoted
from ..jsondata import Json, JsonPath, json_type, value_at
from ..parse import keywords
from ..parse.bundle import ref_target
from .draft import ByHand, Draft, reachable
from .drift import Drift, Pair, kinds, record_drift


class RecordFixes:
    """Each fix returns what it did. `bundled` is the schema that ships with the tool."""

    def __init__(self, draft: Draft, bundled: Document) -> None:
        self._draft = draft
        self._bundled = bundled

    def add_field(self, drift: Drift) -> str:
        pair, name = drift.pair, drift.subject
        source = pair.theirs.child(name)
        # The bundled schema may know the field, with a description and narrowings.
        known = self._bundled.at(())
        for step in (*pair.location, name):
            is_known = not isinstance(step, str) or step in known.names
            known = known.child(step) if is_known else self._bundled.at()
        if len(known.paths) == 1 and not record_drift(known, source):
            source = known
        schema = self._adopted(pair, source.document, source.paths[0])
        properties = self._draft.node((*pair.holder, "properties"))
        earlier = pair.theirs.names[: pair.theirs.names.index(name)]
        entries = list(properties.items())
        index = max(
            (i for i, (k, _) in enumerate(entries, 1) if k in earlier), default=0
        )
        properties.clear()
        properties.update([*entries[:index], (name, schema), *entries[index:]])
        if name in pair.theirs.required:
            self._set_required(pair, name, True)
        return "added." if source is known else "added, with no description."

    def remove_field(self, drift: Drift) -> str:
        pair, name = drift.pair, drift.subject
        for path, node in pair.ours.nodes.items():
            if name in node.get("properties", ()):
                self._check_holds_nothing_own((*path, "properties", name))
                self._draft.remove((*path, "properties", name))
        self._set_required(pair, name, False)
        return "removed."

    def flip_optionality(self, drift: Drift) -> str:
        is_required = drift.subject in drift.pair.theirs.required
        self._set_required(drift.pair, drift.subject, is_required)
        return "made required." if is_required else "made optional."

    def _set_required(self, pair: Pair, name: str, is_required: bool) -> None:
        if is_required:
            self._draft.node(pair.holder).setdefault("required", []).append(name)
            return
        for path, node in pair.ours.nodes.items():
            if name in node.get("required", ()):
                self._draft.node(path)["required"].remove(name)
                if node["required"] == [name]:
                    self._draft.remove((*path, "required"))

    def change_members(self, drift: Drift) -> str:
        members, adds = drift.subject, drift.code == "member-missing"
        lists = {
            path: node.get("enum", [node.get("const")])
            for variant in drift.pair.ours.variants
            for path, node in variant.nodes.items()
            if "enum" in node or "const" in node
        }
        type_ = json_type(members[0])
        fitting = [p for p in lists if type_ in map(json_type, lists[p])]
        if not fitting:
            return self._add_branch(drift.pair, {"enum": members})
        for path in fitting[-1:] if adds else fitting:
            gone = set(map(quoted, members))
            listed = [member for member in lists[path] if quoted(member) not in gone]
            listed += members if adds else []
            if not listed and path[-2:-1] in (("anyOf",), ("oneOf",)):
                # One at a time, since this moves the branches after it.
                self._draft.remove(path)
                break
            if listed != lists[path]:
                self._draft.node(path).pop("const", None)
                self._draft.node(path)["enum"] = listed
        return f"{'added' if adds else 'removed'} {', '.join(map(quoted, members))}."

    def add_variant(self, drift: Drift) -> str:
        variant = drift.subject
        branch = self._adopted(drift.pair, variant.document, variant.paths[-1])
        return self._add_branch(drift.pair, branch)

    def remove_variant(self, drift: Drift) -> str:
        if drift.subject.paths == drift.pair.ours.paths:
            return self.replace_type(drift)
        self._check_holds_nothing_own(drift.subject.paths[-1])
        self._draft.remove(drift.subject.paths[-1])
        return "removed a variant."

    def change_type(self, drift: Drift) -> str:
        """Add or drop a branch where that is enough, which keeps the others' narrowings."""
        ours, theirs = drift.pair.ours, drift.pair.theirs
        if ours.types and set(kinds(ours)) & set(kinds(theirs)):
            for variant in ours.variants:
                is_branch = variant.paths != ours.paths
                if is_branch and not set(kinds(variant)) & set(kinds(theirs)):
                    self._check_holds_nothing_own(variant.paths[-1])
                    self._draft.remove(variant.paths[-1])
                    return f"no longer allows {described(variant)}."
            if set(kinds(ours)) < set(kinds(theirs)) and len(theirs.variants) > 1:
                variant = next(v for v in theirs.variants if _lacks(ours, v))
                branch = self._adopted(drift.pair, variant.document, variant.paths[-1])
                self._add_branch(drift.pair, branch)
                return f"also allows {described(variant)}."
            for path, node in ours.nodes.items():
                if isinstance(node.get("type"), list) and not _lacks(ours, theirs):
                    wanted = {*theirs.types, *("integer",) * ("number" in theirs.types)}
                    kept = [type_ for type_ in node["type"] if type_ in wanted]
                    if kept != node["type"]:
                        self._draft.node(path)["type"] = kept if kept[1:] else kept[0]
                        return f"changed to {described(theirs)}."
        return self.replace_type(drift)

    def replace_type(self, drift: Drift) -> str:
        pair = drift.pair
        place, source = _named_alike(pair)
        if pair.ours.paths:
            self._check_holds_nothing_own(place, itself=False)
        if not pair.theirs.paths:
            self._draft.remove(place)
            return "now allows any value."
        schema = self._adopted(pair, pair.theirs.document, source)
        node = self._draft.node(place)
        dropped = _take_assertions(node)
        if {"string", "number"} & set(pair.ours.types) & set(pair.theirs.types):
            node.update({k: v for k, v in dropped.items() if k in _SCALAR_NARROWINGS})
        node.update(schema)
        return f"changed from {described(pair.ours)} to {described(pair.theirs)}."

    def _add_branch(self, pair: Pair, branch: Json) -> str:
        node = self._draft.node(_named_alike(pair)[0])
        asserted = [keyword for keyword in node if not keywords.is_annotation(keyword)]
        if asserted not in (["anyOf"], ["oneOf"]):
            node["anyOf"] = [_take_assertions(node)]
        node.get("anyOf", node.get("oneOf")).append(branch)
        return "added a variant."

    def _check_holds_nothing_own(self, place: JsonPath, itself: bool = True) -> None:
        for path, node in reachable(self._draft.document.value, place):
            if node.get("x-own") and (itself or path != place):
                raise ByHand(
                    f"It holds your own field {quoted(path[-1])}. Move that elsewhere, "
                    'or mark the whole field "x-own": true.'
                )

    def _adopted(self, pair: Pair, source: Document, start: JsonPath) -> Json:
        """A copy of a schema from another document, with the definitions that it needs."""
        draft = self._draft
        ours = draft.document.value
        followed = {value_at(ours, place)["$ref"] for place in pair.route}
        links = {"#": draft.link(pair.holder, ())}

        def relink(node: Json, _: JsonPath) -> Json:
            if FOREIGN in node:
                raise ByHand(f"It holds a {node[FOREIGN]}, which JSON cannot hold.")
            ref = node.get("$ref")
            if ref and ref not in links:
                target = ref_target(ref)
                if target[-1] in ours.get("$defs", ()) and (
                    ref in followed
                    or not record_drift(draft.document.at(target), source.at(target))
                ):
                    links[ref] = draft.link(pair.holder, target)
                else:
                    body: Json = {}
                    links[ref] = draft.define(pair.holder, str(target[-1]), body)
                    body.update(
                        keywords.rewrite(value_at(source.value, target), relink)
                    )
            return node | {"$ref": links[ref]} if ref else node

        return keywords.rewrite(value_at(source.value, start), relink)


_SCALAR_NARROWINGS = frozenset(
    {"minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"}
    | {"minLength", "maxLength", "pattern"}
)


def _lacks(ours: View, theirs: View) -> bool:
    return not set(kinds(theirs)) <= set(kinds(ours))


def _take_assertions(node: Json) -> Json:
    """Move all but the annotations out of a schema."""
    asserted = [keyword for keyword in node if not keywords.is_annotation(keyword)]
    return {keyword: node.pop(keyword) for keyword in asserted}


def _named_alike(pair: Pair) -> tuple[JsonPath, JsonPath]:
    """Our place and upstream's for a type: its definition if both use one name."""
    place, source = pair.place, next(iter(pair.theirs.paths), ())
    ref = pair.theirs.nodes.get(source, {}).get("$ref", "#")
    if ref != "#" and pair.ours.nodes.get(place, {}).get("$ref") == ref:
        return ref_target(ref), ref_target(ref)
    return place, source
