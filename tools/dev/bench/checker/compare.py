"""Usage: compare.py BIN_FOLDER [SEED]. Times assay-check beside the search, on random puzzles.

Each figure is the processor time of a whole process, on one thread. The search is timed without
its certificate. The status is 1 if a check is too slow, or does not accept its certificate.
"""

import collections
import os
import shlex
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

PUZZLES = 1000  # whose certificates are checked
SEARCH_LIMIT = 0.2  # processor seconds; a puzzle that is not decided by then is left out
WRITE_LIMIT = 5
CHECK_LIMIT = 5
STOPPED = -signal.SIGPROF

Check = collections.namedtuple("Check", "seconds search accepted options")


def run(limit, *command):
    """Its exit status, which is STOPPED at the limit, and its processor seconds."""
    child = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL,
                             preexec_fn=lambda: signal.setitimer(signal.ITIMER_PROF, limit))
    _, status, usage = os.wait4(child.pid, 0)
    child.returncode = os.waitstatus_to_exitcode(status)
    return child.returncode, usage.ru_utime + usage.ru_stime


def measure(folder, options, proof):
    """A Check, or else why there is none."""
    solve = [folder / "assay", "solve", *shlex.split(options), "--no-strategy", "--threads", "1"]
    status, search = run(SEARCH_LIMIT, *solve)
    if status != 0:
        return {2: "bad rules", 3: "undecided", STOPPED: "undecided"}[status]
    status, _ = run(WRITE_LIMIT, *solve, "--certificate", proof)
    if status != 0:
        return {2: "not written", 3: "not written", STOPPED: "not written"}[status]
    status, seconds = run(CHECK_LIMIT, folder / "assay-check", proof)
    return Check(seconds, search, status == 0, options)


def share_of_allowance(check):
    return check.seconds / (10 * check.search + 0.1)


def main(folder, seed="1"):
    checks = collections.defaultdict(list)  # by size
    others = collections.defaultdict(list)  # by size and cause
    draw = subprocess.Popen([folder / "draw-puzzles", seed], stdout=subprocess.PIPE, text=True)
    with draw, tempfile.TemporaryDirectory() as scratch:
        while sum(map(len, checks.values())) < PUZZLES:
            size, options = draw.stdout.readline().strip().split("\t")
            result = measure(folder, options, Path(scratch, "proof.jsonl"))
            if isinstance(result, Check):
                checks[size].append(result)
            else:
                others[size, result].append(options)

    print("| Classes | Checked | Search s | Check s | Too slow | Undecided | Not written |")
    print("|---|" + "--:|" * 6)
    for size, some in sorted(checks.items()):
        print(f"| {size} | {len(some)} | {sum(check.search for check in some):.1f} "
              f"| {sum(check.seconds for check in some):.1f} "
              f"| {sum(share_of_allowance(check) > 1 for check in some)} |",
              *(f"{len(others[size, cause])} |" for cause in ("undecided", "not written")))

    worst = sorted(sum(checks.values(), []), key=share_of_allowance, reverse=True)
    failed = [check for check in worst if share_of_allowance(check) > 1 or not check.accepted]
    print("\n| Nearest to 10 times the search plus 0.1 s | Search s | Check s | Share of that |\n"
          "|---|--:|--:|--:|")
    for check in failed or worst[:3]:
        print(f"| `{check.options}`{'' if check.accepted else ' (not accepted)'} "
              f"| {check.search:.3f} | {check.seconds:.3f} | {share_of_allowance(check):.2f} |")
    for size in sorted(checks):
        for options in others[size, "not written"]:
            print(f"\nNot written in {WRITE_LIMIT} s: `{options}`")
    return 1 if failed else 0


sys.exit(main(Path(sys.argv[1]), *sys.argv[2:]))
