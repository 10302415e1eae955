"""The work that `generate` does on other cores, and the layout that spares it some."""

import random
import sys

import pytest
from support.projects import run_python

from runstore_gen.targets.python.data_layout import data_module
from runstore_gen.targets.python.formatting import call, literal

# In a process of its own, as pytest's may have threads, and then nothing forks.
WORKERS = """
import os, time
from runstore_gen.targets.background import Worker

with Worker(lambda text: (os.getpid(), text * 2), True) as worker:
    worker.submit("x" * 1_000_000)
    pid, text = worker.result()
assert pid != os.getpid() and len(text) == 2_000_000

with Worker(lambda n: 1 / n, True) as worker:
    worker.submit(0)
    try:
        worker.result()
    except ZeroDivisionError:
        print("raised here")

with Worker(str, True, prepare=lambda: os._exit(1)) as worker:
    os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOWAIT)
    worker.submit(1)
    print("done here", worker.result())

with Worker(str, True, prepare=lambda: time.sleep(600)):
    pass
try:
    os.wait()
except ChildProcessError:
    print("none left")
"""


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux forks.")
def test_a_worker_gives_its_result_or_its_error_and_leaves_no_process():
    lines = run_python("-c", WORKERS, timeout=120).stdout.splitlines()
    assert lines == ["raised here", "done here 1", "none left"]


def random_data(rng, depth):
    if depth == 0 or rng.random() < 0.25:
        text = "".join(rng.choices("abc '\"\\\n", k=rng.choice([3, 12, 90])))
        return rng.choice([text, text, None, 1.5, -7])
    items = [random_data(rng, depth - 1) for _ in range(rng.randrange(4))]
    named = {f"key{n}": item for n, item in enumerate(items)}
    return rng.choice([items, tuple(items), named, call("dict", **named)])


def test_data_is_laid_out_as_ruff_would(tmp_path):
    rng = random.Random(5)
    for number in range(150):
        value = {"data": random_data(rng, 4), "more": 1}
        text = data_module("Header", "Summary.", "DATA", value, {})
        (tmp_path / f"m{number}.py").write_text(text)
        exec(text, namespace := {})  # noqa: S102
        assert namespace["DATA"] == eval(literal(value))
    run_python("-m", "ruff", "format", "--isolated", "--no-cache", "--diff", tmp_path)
