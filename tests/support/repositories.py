"""Git repositories in temporary folders."""

from .projects import run


def git(*arguments, **options):
    identity = ("-c", "user.name=Test", "-c", "user.email=test@example.com")
    return run("git", *identity, *arguments, **options)


def commit(folder, *paths):
    """Commit some paths, or everything. The first call makes the repository."""
    git("init", cwd=folder)
    git("add", "--all", *paths, cwd=folder)
    git("commit", "--allow-empty", "--no-gpg-sign", "--message=Change", cwd=folder)
