"""The work of `init`: the files that start a project, or add stores to one."""
