"""The PostgreSQL drivers. Importing them needs the `postgresql` extra."""

from ..location import require_psycopg

require_psycopg()
