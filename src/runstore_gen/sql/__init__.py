"""SQL for a table: its DDL and its statements, in each dialect."""
