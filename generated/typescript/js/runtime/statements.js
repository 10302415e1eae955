// Generated from the schemas by `runstore-gen generate`. Do not edit.
// @ts-nocheck
const SLOT = /\{\{|\}\}|\{([^}]*)\}/g;

export function prepare(
  template,
  { dialect, slots, nameOf },
  form,
  fragments = {},
) {
  const bound = [];

  function fill(text) {
    return text.replace(SLOT, (found, slot) => {
      if (slot === undefined) return found.charAt(0);
      if (slot === "=" || slot === "+") return fill(fragments[slot] ?? "");
      if (!slot.startsWith(":")) return slots.get(slot);
      const name = slot.slice(1);
      if (dialect === "sqlite" || !bound.includes(name)) bound.push(name);
      return dialect === "sqlite" ? "?" : `$${bound.indexOf(name) + 1}`;
    });
  }

  const sql = fill(template);
  const names = bound.map(nameOf);
  const { gives, writes } = form;
  return (given) => ({ sql, values: bound.map((name) => given.get(name)), names, gives, writes });
}
