"""PostgreSQL. All but `errors` needs the `postgresql` extra."""
