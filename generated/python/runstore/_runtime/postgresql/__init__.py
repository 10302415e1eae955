# Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
"""PostgreSQL. All but `errors` needs the `postgresql` extra."""
