"""Find or get the package, and have the TypeScript compiler read its types."""

import json
import re
import shutil
import subprocess
import tempfile
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from ..diff.view import Document
from ..errors import UsageError, quoted
from ..jsondata import Json

PACKAGE = "@tanstack/ai"
RECORD_TYPE = "RunRecord"
STORE_TYPE = "RunStore"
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
    version: str
    document: Document
    """The record type. What JSON cannot hold is `{"x-typescript": "its name"}`."""
    methods: Mapping[str, Json]
    """Each method's signatures, whose types are definitions of `document`."""


def read_upstream(root: Path, version: str | None, folder: Path | None) -> Upstream:
    """From npm if a version is given, else from the folder, else the installed one."""
    if version is not None and not _VERSION_OR_TAG.fullmatch(version):
        raise UsageError(
            f"--version {quoted(version)} is not a version or a tag, such as 1.11.0 or "
            "latest. For a package on disk, use --package-dir."
        )
    node = _program("node")
    with tempfile.TemporaryDirectory(prefix="runstore-gen-") as scratch:
        if version is None:
            package = _given(folder) if folder else _installed_package(root)
        else:
            package = _install(PACKAGE, version, Path(scratch, "package"))
        found = _version_of(package)
        if found is None:
            raise UsageError(f"{package / 'package.json'}: This is not valid JSON.")
        compiler = _installed_compiler(root) or _install(
            "typescript", COMPILER_VERSION, Path(scratch, "compiler")
        )
        places = (_SCRIPT, compiler.resolve(), package.resolve())
        done = _run(node, *places, RECORD_TYPE, STORE_TYPE)
    if done.returncode:
        raise UsageError(
            f"Node could not read {PACKAGE} {found}. It must be Node 20 or later.\n"
            + done.stderr.strip()[-2000:]
        )
    answer = json.loads(done.stdout)
    if "refusal" in answer:
        raise UsageError(f"{PACKAGE} {found} {answer['refusal']}")
    return Upstream(found, Document(answer["schema"]), answer["methods"])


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
        if has_api and _USABLE_COMPILER.match(_version_of(compiler) or ""):
            return compiler
    return None


def _version_of(package: Path) -> str | None:
    try:
        manifest = json.loads((package / "package.json").read_text("utf-8-sig"))
        return str(manifest.get("version", "(no version)"))
    except (ValueError, AttributeError):
        return None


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
