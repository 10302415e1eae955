"""The package's commands: `python -m` it with `--help`."""

from ._runtime.commands import main

if __name__ == "__main__":
    raise SystemExit(main())
