"""Find or get the package, and have the TypeScript compiler read its types."""

import json
import re
import shutil
import subprocess
import tempfile
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from ..diff.view import Document
from ..errors import UsageError, quoted
from ..jsondata import Json
from .counterparts import Counterpart, correct

PACKAGE = "@tanstack/ai"
PERSISTENCE = "@tanstack/ai-persistence"
COMPILER_VERSION = "5.9.3"
TIMEOUT_SECONDS = 300

_SCRIPT = Path(__file__).with_name("extract.mjs")
# TypeScript 7 has no compiler API for JavaScript.
_USABLE_COMPILER = re.compile(r"5\.[1-9]\d*\.|6\.")
# npm takes anything else, and a name that ends like an archive, for a place to fetch.
_VERSION_OR_TAG = re.compile(
    r"(?!.*\.(tgz|tar|tar.gz)$)(v?\d+\.\d+\.\d+([-+][\w.+-]+)?|[a-z][\w-]*)",
    re.ASCII | re.IGNORECASE,
)


@dataclass(frozen=True)
class Upstream:
    """What was found of one counterpart."""

    counterpart: Counterpart
    document: Document
    """What JSON cannot hold is `{"x-typescript": "its name"}`."""
    has_record: bool = True
    """Whether the document's root is upstream's type for the whole record."""
    methods: Mapping[str, Json] | None = None
    """Each method's signatures, whose types are definitions of `document`."""
    types: Mapping[str, str] = field(default_factory=dict)
    """Without a record: the definition for each type that a field holds."""


@dataclass(frozen=True)
class Release:
    versions: Mapping[str, str]
    """Of the packages that were read."""
    upstreams: Mapping[str, Upstream]
    """By the name of our record."""


def read_release(
    wanted: Mapping[str, tuple[Counterpart, Collection[str]]],
    root: Path,
    version: str | None,
    folder: Path | None,
) -> Release:
    """From npm if a version is given, else from the folder, else the installed one.

    `wanted` has each record's counterpart, and the names of the types that it holds.
    """
    if version is not None and not _VERSION_OR_TAG.fullmatch(version):
        raise UsageError(
            f"--version {quoted(version)} is not a version or a tag, such as 1.11.0 or "
            "latest. For a package on disk, use --package-dir."
        )
    node = _program("node")
    with tempfile.TemporaryDirectory(prefix="runstore-gen-") as scratch:
        packages = _packages(root, version, folder, Path(scratch))
        if not any(each.package == PERSISTENCE for each, _ in wanted.values()):
            packages.pop(PERSISTENCE, None)
        versions = {name: _manifest(path, "version") for name, path in packages.items()}
        compiler = _installed_compiler(root) or _install(
            "typescript", COMPILER_VERSION, Path(scratch, "compiler")
        )
        request = {
            "packages": {name: str(path.resolve()) for name, path in packages.items()},
            "wanted": [
                {
                    "package": each.package,
                    "module": each.module,
                    "record": each.record,
                    "store": each.store,
                    "types": list(types),
                    "isEssential": each.is_essential,
                }
                for each, types in wanted.values()
            ],
        }
        done = _run(node, _SCRIPT, compiler.resolve(), json.dumps(request))
    if done.returncode:
        raise UsageError(
            f"Node could not read {PACKAGE} {versions[PACKAGE]}. It must be Node 20 or "
            f"later.\n{done.stderr.strip()[-2000:]}"
        )
    answer = json.loads(done.stdout)
    if "refusal" in answer:
        name = answer["package"]
        raise UsageError(f"{name} {versions[name]} {answer['refusal']}")
    upstreams = {}
    for (name, (counterpart, _)), found in zip(wanted.items(), answer, strict=True):
        correct(found["schema"]["$defs"])
        document = Document(found["schema"])
        upstreams[name] = Upstream(
            counterpart, document, found["hasRecord"], found["methods"], found["types"]
        )
    return Release(versions, upstreams)


def _packages(
    root: Path, version: str | None, folder: Path | None, scratch: Path
) -> dict[str, Path]:
    """The folder of @tanstack/ai, and of its persistence package if that is to be had."""
    given = _given(folder) if folder else None
    nearby = [*_installed(PERSISTENCE, root)]
    if given and _manifest(given, "name") == PERSISTENCE:
        nearby, given = [given], None
    elif given:
        nearby.insert(0, given.absolute().with_name(PERSISTENCE.partition("/")[2]))
    if version is not None:
        given = _install(PACKAGE, version, scratch / "package")
    packages = {PACKAGE: given or _installed_package(root)}
    for candidate in nearby:
        if (candidate / "package.json").is_file():
            return packages | {PERSISTENCE: candidate}
    return packages


def _given(folder: Path) -> Path:
    for candidate in (folder / "node_modules" / PACKAGE, folder):
        if (candidate / "package.json").is_file():
            return candidate
    raise UsageError(
        f"{folder}: There is no package.json here. Name the folder of {PACKAGE}."
    )


def _installed(name: str, root: Path) -> Iterator[Path]:
    for start in (Path.cwd(), root.resolve()):
        for folder in (start, *start.parents):
            if (folder / "node_modules" / name / "package.json").is_file():
                yield folder / "node_modules" / name


def _installed_package(root: Path) -> Path:
    for package in _installed(PACKAGE, root):
        return package
    raise UsageError(
        f"{PACKAGE} is not installed here. Install it, name its folder with "
        "--package-dir, or get one from npm with --version latest."
    )


def _installed_compiler(root: Path) -> Path | None:
    for compiler in _installed("typescript", root):
        has_api = (compiler / "lib/typescript.js").is_file()
        if has_api and _USABLE_COMPILER.match(_manifest(compiler, "version")):
            return compiler
    return None


def _manifest(package: Path, key: str) -> str:
    path = package / "package.json"
    try:
        return str(json.loads(path.read_text("utf-8-sig")).get(key, f"(no {key})"))
    except (ValueError, AttributeError):
        raise UsageError(f"{path}: This is not valid JSON.") from None


def _install(name: str, version: str, folder: Path) -> Path:
    folder.mkdir()
    (folder / "package.json").write_text("{}")
    flags = ("--ignore-scripts", "--no-audit", "--no-fund", "--global=false")
    wanted = f"{name}@{version}"
    done = _run(_program("npm"), "install", *flags, "--prefix", folder, "--", wanted)
    if done.returncode == 0:
        return folder / "node_modules" / name
    if "ETARGET" in done.stderr and wanted in done.stderr:
        raise UsageError(
            f"npm has no {name} {version}. `npm view {name} versions` lists them."
        )
    said = re.sub(r"(?<=://)[^/\s]*@", "", done.stderr.strip())
    raise UsageError(f"npm could not get {wanted}:\n{said[:2000]}")


def _program(name: str) -> str:
    if path := shutil.which(name):
        return path
    raise UsageError(
        f"`{name}` is not on the PATH. Reading the types of {PACKAGE} needs Node 20 "
        "or later, with npm. Install it."
    )


def _run(*command: str | Path) -> subprocess.CompletedProcess[str]:
    try:
        return subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=TIMEOUT_SECONDS,
            check=False,
        )
    except subprocess.TimeoutExpired:
        message = f"`{Path(command[0]).name}` took over {TIMEOUT_SECONDS} seconds."
        raise UsageError(f"{message} Check the network, and try again.") from None
