"""Real processes that start their work at the same moment."""

import multiprocessing
import traceback

FORK = multiprocessing.get_context("fork")


def race(count, work):
    """Each process's result of `work(number, wait_for_the_others)`, in order."""
    barrier, results = FORK.Barrier(count), FORK.Queue()

    def run(number):
        try:
            results.put((number, work(number, lambda: barrier.wait(60)), None))
        except Exception:  # noqa: BLE001
            barrier.abort()
            results.put((number, None, traceback.format_exc()))

    processes = [FORK.Process(target=run, args=(n,), daemon=True) for n in range(count)]
    for process in processes:
        process.start()
    outcomes = sorted(results.get(timeout=120) for _ in processes)
    for process in processes:
        process.join()
    assert [failure for _, _, failure in outcomes if failure] == []
    return [result for _, result, _ in outcomes]
