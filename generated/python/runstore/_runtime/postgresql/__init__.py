# Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
"""The PostgreSQL drivers. Importing them needs the `postgresql` extra."""

from ..location import require_psycopg

require_psycopg()
