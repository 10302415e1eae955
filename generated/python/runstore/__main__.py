# Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
"""The package's `migrate` command."""

from ._migrations import migrate
from ._runtime.migrate.command import main

if __name__ == "__main__":
    raise SystemExit(main(migrate, __package__))
