"""The functions of `copiers.ts`, with which a parser copies each object type."""

from ...ir import shapes as ir
from ...ir.project import Project
from .syntax import scalar

Copiers = dict[str, dict[str, str | None]]


def copier_fields(project: Project) -> Copiers:
    """For each type, its keys, each with the type of the objects under it, if they have one.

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

    copiers: Copiers = {}
    pending = [record.name for record in project.records if record.exact]
    for name in pending:
        shape = definitions[name].shape
        if name not in copiers and isinstance(shape, ir.Object):
            copiers[name] = {
                scalar(field.name): object_in(field.shape)
                for field in shape.fields
                if field.name != "__proto__"
            }
            pending += filter(None, copiers[name].values())
    return copiers
