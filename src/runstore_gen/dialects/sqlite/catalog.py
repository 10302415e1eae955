"""How `open` finds, checks and creates tables in SQLite."""

from collections.abc import Sequence

from ..catalog import Catalog

# A column converts values to its affinity, which follows from words in its declared type.
_FAULTS = """\
WITH wanted AS MATERIALIZED (
  SELECT name, json_extract(value, '$.key') AS parts, json_extract(value, '$.columns') AS needs,
    EXISTS (SELECT 1 FROM sqlite_master m WHERE m.name = j.name COLLATE NOCASE) AS present
  FROM (SELECT json_extract(value, '$.name') AS name, value FROM json_each(?)) j
), checked AS MATERIALIZED (
  SELECT * FROM wanted WHERE present AND parts <> '[]'
), live AS MATERIALIZED (
  SELECT w.name AS owner, lower(c.name) AS name, c.pk, lower(c.type) AS type, CASE
    WHEN lower(c.type) GLOB '*int*' THEN 'integer'
    WHEN lower(c.type) GLOB '*char*' OR lower(c.type) GLOB '*clob*' OR lower(c.type) GLOB '*text*' THEN 'text'
    WHEN lower(c.type) GLOB '*blob*' OR c.type = '' THEN 'none'
    WHEN lower(c.type) GLOB '*real*' OR lower(c.type) GLOB '*floa*' OR lower(c.type) GLOB '*doub*' THEN 'real'
    ELSE 'numeric' END AS affinity
  FROM checked w, pragma_table_info(w.name) c
)
SELECT name, 'absent' AS fault, '' AS "column", '' AS type FROM wanted WHERE NOT present
UNION ALL
SELECT w.name, iif(c.name IS NULL, 'column', 'type'), need.key, coalesce(c.type, '')
FROM checked w JOIN json_each(w.needs) need
  LEFT JOIN live c ON c.owner = w.name AND c.name = lower(need.key)
WHERE c.name IS NULL OR CASE
  WHEN need.value IN ('text', 'json') THEN affinity NOT IN ('text', 'none')
  WHEN need.value = 'document' THEN affinity IN ('integer', 'real')
  ELSE affinity = 'text' OR affinity = 'real' AND need.value <> 'real' END
UNION ALL
SELECT w.name, 'key', '', '' FROM checked w WHERE NOT EXISTS (
  SELECT 1 FROM (
    SELECT l.name AS holder, coalesce(lower(i.name), '') AS part
    FROM pragma_index_list(w.name) l, pragma_index_info(l.name) i WHERE l."unique" AND NOT l.partial
    UNION ALL SELECT '', name FROM live WHERE owner = w.name AND pk
  ) GROUP BY holder HAVING count(*) = json_array_length(w.parts)
    AND min(part IN (SELECT lower(value) FROM json_each(w.parts)))
)"""
_IS_ABSENT = (
    "NOT EXISTS (SELECT 1 FROM sqlite_master WHERE name = '{table}' COLLATE NOCASE)"
)


class SqliteCatalog(Catalog):
    has_schemas = False
    faults = _FAULTS

    def unless_it_exists(
        self, recording: Sequence[str], creating: Sequence[str]
    ) -> list[str]:
        return [*(f"{sql} AND {_IS_ABSENT}" for sql in recording), *creating]
