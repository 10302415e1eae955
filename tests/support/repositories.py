"""Git repositories in temporary folders."""

from .projects import run


def commit(folder, *paths):
    """Commit some paths, or everything. The first call makes the repository."""
    identity = ("-c", "user.name=Test", "-c", "user.email=test@example.com")
    options = ("--allow-empty", "--no-gpg-sign", "--message=Change")
    run("git", "init", cwd=folder)
    run("git", "add", "--all", *paths, cwd=folder)
    run("git", *identity, "commit", *options, cwd=folder)
