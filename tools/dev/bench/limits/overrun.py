"""Usage: overrun.py ASSAY [SEED [COUNT]]. Does assay keep to --time-limit on large puzzles?

Each command is drawn from all the rules and gets 0.2 s. Its figure is the processor time of the
whole process, divided by its threads. The status is 1 if one takes too long, or crashes.
"""

import os
import random
import shlex
import signal
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

TIME_LIMIT = 0.2
ALLOWED = 0.5
WRITING = 1.0  # more, for the best strategy of a stopped search
KILLED_AT = 4.0


class Run(NamedTuple):
    seconds: float  # less the time for writing, where that is granted
    status: int
    command: list[str]


def size(rng: random.Random, least: int, most: int) -> int:
    """Log-uniform."""
    return int(round(least * (most / least) ** rng.random()))


def draw_suspects(rng: random.Random) -> tuple[int, list[str]]:
    way = rng.random()
    if way < 0.2:
        sizes = [size(rng, 1, rng.choice([4, 1000]))] * size(rng, 2, 120)
        options = []
        for coins in sizes:
            fakes = rng.choice(["1", "1", "0..1", "0..2"])
            options += ["--group", f"{coins}:{fakes}:{rng.choice(['light', 'heavy', 'either'])}"]
        return sum(sizes), options
    if way < 0.3:
        coins = size(rng, 10, 1000)
        return coins, ["--weights", f"1..{coins}"]
    if way < 0.4:
        counts = [size(rng, 1, 1000) for _ in range(size(rng, 2, 40))]
        metal = rng.choice(["", "m"])
        runs = (f"{metal}{number}:{count}" for number, count in enumerate(counts, 1))
        return sum(counts), ["--weights", ",".join(runs)]
    coins = size(rng, 20, rng.choice([100, 1000, 10**6, 10**15]))
    return coins, ["--coins", str(coins), "--reference", rng.choice(["0", "0", "1", str(coins)])]


def draw_rules(rng: random.Random) -> tuple[int, list[str]]:
    coins, options = draw_suspects(rng)
    fakes = size(rng, 1, min(coins, rng.choice([3, 10, 255, 2000])))
    kind = rng.choice(["light", "light", "heavy", "unknown", "mixed", "opposed"])
    if options[0] != "--group":
        low = rng.choice([0, 1, fakes, fakes])
        options += ["--fakes", f"{low}..{fakes}", "--kind", kind]
    goal = rng.choice(["full", "full", "identify", "direction", "detect", "count", "any",
                       f"exactly:{size(rng, 1, fakes)}", f"fake:{size(rng, 1, fakes)}",
                       f"genuine:{size(rng, 1, coins)}", "unequal",
                       f"{rng.choice(['equal', 'unequal'])}:{size(rng, 1, max(1, coins // 2))}"])
    pan = size(rng, 1, max(1, coins // 2))
    further = [["--fixed"], ["--lies", str(size(rng, 1, 20))], ["--uses", str(size(rng, 1, 20))],
               ["--pan-limit", str(size(rng, 1, coins))], ["--ties", "arbitrary"],
               ["--sizes", "unknown"], ["--truth", f"1..{fakes} light"],
               ["--after", f"1..{pan} {rng.choice('<=>')} {pan + 1}..{2 * pan}"]]
    return coins, sum(rng.sample(further, rng.choice([0, 0, 1, 1, 2, 3])),
                      [*options, "--goal", goal])


def draw_command(rng: random.Random, scratch: Path) -> list[str]:
    coins, rules = draw_rules(rng)
    name = rng.choice(["solve"] * 4 + ["explain", "play", "table", "capacity", "verify"])
    command = [name, *rules, "--threads", rng.choice("12"), "--time-limit", str(TIME_LIMIT)]
    if name == "capacity" or rng.random() < 0.5:
        command += ["--weighings", str(size(rng, 2, 200))]
    if name in ("table", "capacity"):
        command += ["--total-time-limit", str(TIME_LIMIT)]
    if name == "solve":
        command += rng.choice([[], ["--no-strategy"], ["--minimise", "average"],
                               ["--format", rng.choice(["json", "svg", "html", "latex"])],
                               ["--certificate", os.devnull], ["-o", str(scratch / "out.txt")]])
    if name == "verify":
        pans = [size(rng, 1, max(1, coins // 2)) for _ in range(size(rng, 1, 8))]
        plan = "".join(f"1..{pan} v {coins - pan + 1}..{coins}\n" for pan in pans)
        (scratch / "plan.txt").write_text(plan)
        command.append(str(scratch / "plan.txt"))
    return command


def run(assay: str, command: list[str], scratch: Path) -> Run:
    with open(scratch / "printed", "w+b") as printed:
        child = subprocess.Popen(
            [assay, *command], stdin=subprocess.DEVNULL, stdout=printed, stderr=printed,
            preexec_fn=lambda: signal.setitimer(signal.ITIMER_PROF, KILLED_AT))
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
    written = b""
    for path in [scratch / "printed", *scratch.glob("out.*")]:
        with open(path, "rb") as file:
            written += file.read(1 << 20)
        path.unlink()
    wrote_best = any(sign in written for sign in (b"best that was", b'"best_', b"best strategy"))
    seconds = (usage.ru_utime + usage.ru_stime) / int(command[command.index("--threads") + 1])
    return Run(seconds - (WRITING if wrote_best else 0), child.returncode, command)


def main(assay: str, seed: str = "2026", count: str = "1000") -> int:
    rng = random.Random(seed)
    runs: list[Run] = []
    with tempfile.TemporaryDirectory() as scratch:
        while len(runs) < int(count):
            one = run(assay, draw_command(rng, Path(scratch)), Path(scratch))
            if one.status != 2 or one.seconds > ALLOWED:  # a quick refusal shows nothing
                runs.append(one)
    runs.sort(reverse=True)
    failed = [one for one in runs if one.seconds > ALLOWED or one.status < 0]
    stopped = sum(one.status == 3 for one in runs)
    print(f"Of {len(runs)} commands, {stopped} ended as unknown, and {len(failed)} crashed or "
          f"took over {ALLOWED} s.\n\n| Slowest | Status | s |\n|---|--:|--:|")
    for one in failed or runs[:3]:
        print(f"| `{shlex.join(one.command)}` | {one.status} | {one.seconds:.2f} |")
    return 1 if failed else 0


sys.exit(main(*sys.argv[1:]))
