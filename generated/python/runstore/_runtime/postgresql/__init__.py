# Generated from the schemas by `runstore-gen generate`. Do not edit.
"""PostgreSQL. All but `errors` needs the `postgresql` extra."""
