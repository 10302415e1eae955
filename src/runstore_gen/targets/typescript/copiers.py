"""The functions of `copiers.ts`, with which a parser copies each object type."""

from ...ir import shapes as ir
from ...ir.project import Project
from .syntax import scalar

Copiers = dict[str, dict[str, str]]

_SCALARS = (ir.Null, ir.Boolean, ir.Number, ir.String, ir.Choice)


def copier_fields(project: Project) -> Copiers:
    """For each type, its keys, each with the expression that copies its value.

    Where a library validates, the copy is a small part of the time, and there are none.
    """
    definitions = project.definitions

    def object_in(shape: ir.Shape) -> str | None:
        seen = set()
        while shape not in seen:
            seen.add(shape)
            if isinstance(shape, ir.Array):
                shape = shape.items
            elif isinstance(shape, ir.Ref):
                if isinstance(definitions[shape.name].shape, ir.Object):
                    return shape.name
                shape = definitions[shape.name].shape
        return None

    def copied(shape: ir.Shape) -> str:
        # The check that follows refuses anything else where a scalar belongs.
        if isinstance(project.resolve(shape), _SCALARS):
            return "member"
        if inner := object_in(shape):
            pending.append(inner)
        return f"copying.plainCopy(member, depth{f', copy{inner}' if inner else ''})"

    copiers: Copiers = {}
    pending = [record.name for record in project.records if record.exact]
    for name in pending:
        shape = definitions[name].shape
        if name not in copiers and isinstance(shape, ir.Object):
            copiers[name] = {
                scalar(field.name): copied(field.shape)
                for field in shape.fields
                if field.name != "__proto__"
            }
    return copiers
