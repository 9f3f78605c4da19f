"""Times the Python module beside the command, and its answer to Ctrl-C. Prints Markdown."""

import contextlib
import os
import random
import signal
import subprocess
import threading
import time
from collections.abc import Callable
from typing import Any

import assay

Options = dict[str, Any]


def by_command(options: Options, *words: str) -> str:
    given = [f"--{name}={value}" for name, value in options.items()]
    return subprocess.check_output(["assay", "solve", *given, "--format=json", *words], text=True)


def seconds(job: Callable[[Options], object], puzzles: list[Options]) -> float:
    start = time.perf_counter()
    for options in puzzles:
        job(options)
    return time.perf_counter() - start


def loops() -> None:
    draw = random.Random(1)
    puzzles = [{"coins": draw.randint(3, 40), "reference": draw.randint(0, 1),
                "kind": draw.choice(["light", "heavy", "unknown"])} for _ in range(1000)]
    print("| 1000 small puzzles | Module s | Command s | Ratio |\n|---|--:|--:|--:|")
    jobs: list[tuple[str, Callable[[Options], object], Callable[[Options], object]]] = [
        ("The verdict", lambda it: assay.solve(**it), lambda it: by_command(it, "--no-strategy")),
        ("The JSON", lambda it: assay.solve(**it).to_json(), by_command)]
    for name, module, command in jobs:
        own, other = seconds(module, puzzles), seconds(command, puzzles)
        print(f"| {name} | {own:.2f} | {other:.2f} | {other / own:.0f} |")


def lateness(job: Callable[[], object]) -> float:
    start = time.perf_counter()
    threading.Timer(1, os.kill, (os.getpid(), signal.SIGINT)).start()
    with contextlib.suppress(KeyboardInterrupt):
        job()
        raise RuntimeError("the job was over before the signal")
    return time.perf_counter() - start - 1


def interrupts() -> None:
    hard: Options = {"coins": 40, "fakes": "0..10", "kind": "light", "goal": "genuine"}
    draw = random.Random(1)
    game = assay.Game(range(300), range(300), lambda case, test: draw.random() < 0.1)
    jobs: list[Callable[[], object]] = [
        lambda: assay.solve(**hard), lambda: assay.table(**hard), lambda: assay.explain(**hard),
        lambda: assay.solutions(**hard), lambda: assay.solve(game, minimise="average"),
        lambda: assay.solve(coins=113, fakes=2, kind="light", scale="spring"),
        lambda: assay.solve(coins=30, fakes=2, kind="light", fixed=True)]
    slowest = max(map(lateness, jobs))
    print(f"\nThe slowest of {len(jobs)} searches ends {slowest:.3f} s after Ctrl-C.")


if __name__ == "__main__":
    loops()
    interrupts()
