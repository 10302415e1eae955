# Generated from the schemas by `runstore-gen generate`. Do not edit.
"""The package's commands: `python -m` it with `--help`."""

from ._runtime.commands import main

if __name__ == "__main__":
    raise SystemExit(main())
