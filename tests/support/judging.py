"""Hold the generated models and validators to a validator's verdicts."""

import json
import shutil

from pydantic import ValidationError

import runstore_gen
from runstore_gen.parse import load_record

from .node import type_errors, typescript_verdicts
from .projects import import_package, run_python, write_files, write_schema
from .randomness import same_json


def python_faults(model, test):
    loaders = {
        "json": lambda: model.model_validate_json(json.dumps(test["data"])),
        "python": lambda: model.model_validate(test["data"]),
    }
    for mode, load in loaders.items():
        try:
            dumped = json.loads(load().model_dump_json(warnings="error"))
        except ValidationError:
            if test["valid"]:
                yield f"{mode} refused"
        else:
            if not test["valid"] or not same_json(dumped, test["data"]):
                yield f"{mode} gave {dumped}"


def wrong_answers(folder, groups):
    """Each group is also held to the fixtures that were derived for it."""
    faults, outputs = [], []
    for number, group in enumerate(groups):
        targets = ["python", "typescript", "fixtures", "docs"]
        name = group.get("file", "thing.schema.json")
        path = write_schema(folder / str(number), group["schema"], name)
        output = path.with_name("generated")
        write_files(output, runstore_gen.generate(path, targets=targets))
        tests = list(group["tests"])
        for verdict in ("valid", "invalid"):
            cases = json.loads((output / f"fixtures/{verdict}.json").read_text())[
                "cases"
            ]
            tests += [{"data": c["record"], "valid": verdict == "valid"} for c in cases]
        outputs.append((output, tests))
        package = import_package(output / "python/runstore")
        model = getattr(package, load_record(path).name)
        if not group.get("is_too_deep_for_pydantic_to_describe"):
            model.model_json_schema()
        faults += [
            (group["description"], test["data"], fault)
            for test in tests
            for fault in python_faults(model, test)
        ]
    answers = typescript_verdicts(
        [(out, [t["data"] for t in tests]) for out, tests in outputs]
    )
    for group, (_, tests), verdicts in zip(groups, outputs, answers, strict=True):
        for test, verdict in zip(tests, verdicts, strict=True):
            changed = verdict["valid"] and not same_json(verdict["value"], test["data"])
            if verdict["valid"] != test["valid"] or changed:
                faults.append((group["description"], test["data"], verdict))
    return faults


def assert_tools_leave_it_alone(folder):
    run_python(
        "-m",
        "ruff",
        "check",
        "--isolated",
        "--no-cache",
        "--target-version=py311",
        folder,
    )
    run_python("-m", "ruff", "format", "--isolated", "--no-cache", "--diff", folder)


def assert_types_check(folder, python="", typescript=""):
    """Run mypy and tsc on what `wrong_answers` left, with programs that use package `pN`."""
    checked = folder / "checked"
    for output in folder.glob("*/generated"):
        name = f"p{output.parent.name}"
        shutil.copytree(output / "python/runstore", checked / name)
        shutil.copytree(output / "typescript/src", checked / name, dirs_exist_ok=True)
    write_files(checked, {"use.py": python, "use.ts": typescript})
    run_python("-m", "mypy", "--strict", ".", cwd=checked)
    assert type_errors(checked) == ""
