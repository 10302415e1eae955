"""Sources that go into an app, with imports that its tools resolve."""

import re
from pathlib import Path

_RELATIVE_IMPORT = re.compile(
    r'^((?:import|export|\}).* from "\.[\w./-]+)\.js";$', re.MULTILINE
)


def embedded(sources: dict[str, str], folder: Path | None) -> dict[str, str]:
    """Node needs `./store.js`, which most bundlers take too. Next.js does not."""
    if folder and _only_a_bundler_runs(folder):
        return {p: _RELATIVE_IMPORT.sub(r'\1";', text) for p, text in sources.items()}
    return sources


def _only_a_bundler_runs(folder: Path) -> bool:
    """Going by the nearest folder that has an app's settings."""
    for app in folder.resolve().parents:
        manifest, settings = _text(app / "package.json"), _text(app / "tsconfig.json")
        if re.search(r'"next"\s*:', manifest) or any(app.glob("next.config.*")):
            return True
        if re.search(r'(?i)"moduleResolution"\s*:\s*"bundler"', settings):
            return re.search(r'"noEmit"\s*:\s*true', settings) is not None
        if manifest or (app / ".git").exists():
            break
    return False


def _text(file: Path) -> str:
    """Without the lines that are comments."""
    text = file.read_text("utf-8-sig", "replace") if file.is_file() else ""
    return re.sub(r"(?m)^\s*/[/*].*", "", text)
