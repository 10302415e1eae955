"""How `open` finds, checks and creates tables in PostgreSQL."""

from collections.abc import Sequence

from ..catalog import MIGRATIONS_TABLE, Catalog
from .blocks import only_if

# Names are found in the query's snapshot. to_regclass answers from a cache, which may be
# older or newer than that, so a table that is being created would seem to be half there.
# What the role may not read counts as absent: it need have no rights on the migrations table.
_FAULTS = """\
WITH wanted AS (
  SELECT name, key, columns, (
    SELECT c.oid FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
    WHERE relname = w.name::name AND nspname = ANY (schemas)
    ORDER BY array_position(schemas, nspname) LIMIT 1
  ) AS id
  FROM json_to_recordset($1::text::json) AS w(name text, path text, key jsonb, columns json),
    parse_ident(path) parts,
    coalesce(nullif(parts[:cardinality(parts) - 1]::name[], '{}'), current_schemas(true)) schemas
)
SELECT name, 'absent' AS fault, '' AS "column", '' AS type FROM wanted
WHERE id IS NULL OR name = 'runstore_migrations' AND NOT has_table_privilege(id, 'SELECT')
UNION ALL
SELECT name, CASE WHEN type IS NULL THEN 'column' ELSE 'type' END, need.key, coalesce(type, '')
FROM wanted CROSS JOIN json_each_text(columns) need LEFT JOIN LATERAL (
  SELECT CASE typtype WHEN 'd' THEN format_type(typbasetype, typtypmod) ELSE format_type(atttypid, atttypmod) END AS type
  FROM pg_attribute JOIN pg_type t ON t.oid = atttypid
  WHERE attrelid = id AND attname = need.key::name AND NOT attisdropped
) live ON true
WHERE id IS NOT NULL AND (type IS NULL OR type <> ALL (CASE need.value
  WHEN 'text' THEN ARRAY['text', 'character varying']
  WHEN 'integer' THEN ARRAY['bigint']
  WHEN 'int32' THEN ARRAY['bigint', 'integer']
  WHEN 'int16' THEN ARRAY['bigint', 'integer', 'smallint']
  WHEN 'real' THEN ARRAY['double precision']
  WHEN 'boolean' THEN ARRAY['boolean']
  ELSE ARRAY['json', 'jsonb', 'text', 'character varying'] END))
UNION ALL
SELECT name, 'key', '', '' FROM wanted WHERE id IS NOT NULL AND key <> '[]' AND (
  SELECT bool_and(indimmediate) FROM pg_index
  WHERE indrelid = id AND indisunique AND indisvalid AND indpred IS NULL
    AND indnkeyatts = jsonb_array_length(key) AND key <@ (
      SELECT jsonb_agg(attname) FROM pg_attribute
      WHERE attrelid = id AND attnum = ANY ((indkey::int2[])[0:indnkeyatts - 1]))
) IS NOT TRUE"""


class PostgresqlCatalog(Catalog):
    has_schemas = True
    faults = _FAULTS

    def before_creating(self) -> list[str]:
        schema = "rtrim('{schema}', '.')"
        # IF NOT EXISTS would ask for the right to create a schema even where there is one.
        is_absent = (
            """'{schema}' <> ALL (SELECT '"' || nspname || '".' FROM pg_namespace) """
            "AND '{schema}' <> ''"
        )
        return [
            "SET LOCAL client_min_messages = warning",
            f"SELECT pg_advisory_xact_lock(hashtext('{MIGRATIONS_TABLE.name}'))::text",
            only_if(is_absent, [f"EXECUTE 'CREATE SCHEMA IF NOT EXISTS ' || {schema}"]),
            *super().before_creating(),
        ]

    def unless_it_exists(
        self, recording: Sequence[str], creating: Sequence[str]
    ) -> list[str]:
        # Even with IF NOT EXISTS, CREATE INDEX locks a table that others are using by now.
        return [
            only_if(
                """to_regclass('{schema}"{table}"') IS NULL""", [*recording, *creating]
            )
        ]
