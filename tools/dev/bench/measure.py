"""The puzzles of the benchmarks, and the timing of whole processes."""

import os
import random
import re
import shlex
import statistics
import subprocess
import time
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).parent


class Cost(NamedTuple):
    seconds: float
    decided: bool
    output: str


def rows_of(path: Path) -> list[list[str]]:
    return [line.split("\t") for line in path.read_text().splitlines()[1:]]


def puzzles(suite: str) -> list[str]:
    if suite == "posed":
        return [f"{options} --weighings {budget} --expect {verdict}"
                for options, budget, verdict, *_ in rows_of(HERE / "../../../tests/data/posed.tsv")]
    return [options for name, options in rows_of(HERE / "puzzles.tsv") if name == suite]


def league(seed: int, each: int = 5) -> list[str]:
    """Sizes are log-uniform, one from each part of a family's range. {A..B} is drawn too."""
    drawn = []
    for family, fewest, most, template in rows_of(HERE / "families.tsv"):
        rng = random.Random(f"{seed} {family}")
        for part in range(each):
            coins = round(int(fewest) * (int(most) / int(fewest)) ** ((part + rng.random()) / each))
            ends = {"N-1": coins - 1, "N/3": coins // 3}
            options = re.sub(r"{(\d+)\.\.(.+?)}",
                             lambda m: str(rng.randint(int(m[1]), ends.get(m[2]) or int(m[2]))),
                             template.replace("{N}", str(coins)))
            drawn.append(f"--coins {coins} {options}")
    return drawn


def run(command: str, undecided: tuple[int, ...] = (3,)) -> Cost:
    """Status 3 is assay's "unknown", and 10 and 20 are CaDiCaL's verdicts."""
    words = shlex.split(command)
    with open(os.memfd_create("output"), "w+") as output:
        start = time.perf_counter()
        status = subprocess.call(words, stdout=output, stderr=output)
        seconds = time.perf_counter() - start
        output.seek(0)
        if status not in (0, 10, 20, *undecided):
            raise RuntimeError(f"{command}: {output.read()}")
        return Cost(seconds, status not in undecided, output.read())


def in_turn(*commands: str, seconds: float = 1.5) -> list[Cost]:
    """The median costs. The commands take turns, so that noise falls on all alike."""
    rounds = [[run(command) for command in commands]]
    while len(rounds) < 41 and sum(cost.seconds for costs in rounds for cost in costs) < seconds:
        rounds.append([run(command) for command in commands])
    return [costs[0]._replace(seconds=statistics.median(cost.seconds for cost in costs))
            for costs in zip(*rounds)]


def mebibytes(command: str) -> float:
    return int(run(f"time --format %M {command}").output.split()[-1]) / 1024
