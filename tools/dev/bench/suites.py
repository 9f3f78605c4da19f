"""Usage: suites.py SUITE [ARGUMENT]. Prints a Markdown table. The programs must be on the PATH."""

import json
import re
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import geometric_mean

from measure import HERE, in_turn, league, mebibytes, puzzles, run

Table = Iterator[list[object]]  # the headings come first


def solve(options: str, threads: int = 2, limit: float = 10) -> str:
    return f"assay solve --no-strategy --threads {threads} --time-limit {limit} {options}"


def shown(options: str) -> str:
    return "`" + re.sub(r"(--group \S+ )\1+", r"\1... ", options) + "`"


def numbers(options: str) -> list[str]:
    return re.findall(r"\d+", options)


def classic() -> Table:
    yield ["Command", "ms", "Ratio to the first", "MiB"]
    commands = [f"assay {words}" for words in puzzles("classic")]
    costs = in_turn(*commands, seconds=5)
    for command, cost in zip(commands, costs):
        yield [shown(command), 1000 * cost.seconds, cost.seconds / costs[0].seconds,
               mebibytes(command)]


def baseline() -> Table:
    yield ["Fakes, coins, weighings", "Baseline s", "1 thread s", "2 threads s",
           "Baseline over 1 thread", "1 thread over 2", "Baseline MiB", "MiB"]
    for options in puzzles("baseline"):
        other = "trisect " + " ".join(numbers(options))
        base = run(other).seconds
        one, two = (cost.seconds for cost in in_turn(solve(options, 1), solve(options), seconds=3))
        yield [", ".join(numbers(options)), base, one, two, base / one, one / two,
               mebibytes(other), mebibytes(solve(options))]


def growth() -> Table:
    yield ["Fakes", "Coins in 12", "s", "Coins in 14", "s", "Time ratio", "Memory ratio"]
    for small, large in zip(puzzles("growth")[::2], puzzles("growth")[1::2]):
        one, other = (cost.seconds for cost in in_turn(solve(small), solve(large)))
        yield [*numbers(small)[:2], one, numbers(large)[1], other, other / one,
               mebibytes(solve(large)) / mebibytes(solve(small))]


def refutation() -> Table:
    yield ["Refuted", "1 thread s", "2 threads s", "Ratio"]
    for options in puzzles("refutation"):
        one, two = in_turn(solve(options, 1), solve(options), seconds=10)
        yield [shown(options), one.seconds, two.seconds, one.seconds / two.seconds]


def plans() -> Table:
    yield ["Coins", "Weighings", "Verdict", "assay s", "CaDiCaL s", "Ratio"]
    for options in puzzles("plans"):
        coins, weighings = numbers(options)[:2]
        with tempfile.NamedTemporaryFile("w", buffering=1) as formula:
            formula.write(run(f"plan-cnf {coins} {weighings} 2 2").output)
            peer = run(f"cadical -q {formula.name}")
        verdict = "impossible" if "UNSATISFIABLE" in peer.output else "feasible"
        own, = in_turn(solve(f"{options} --expect {verdict}", 1))
        yield [coins, weighings, verdict, own.seconds, peer.seconds, peer.seconds / own.seconds]


def answers(suite: str) -> Table:
    yield ["Puzzle", "Verdict", "Weighings", "ms", "Times the 12-coin run"]
    for options in puzzles(suite):
        unit, cost = in_turn(solve("--coins 12 --weighings 3"), solve(f"{options} --format json"),
                             seconds=0.5)
        result = json.loads(cost.output)
        budget = " to ".join(str(result[key]) for key in ("weighings", "at_most") if key in result)
        yield [shown(re.sub(r" --(expect|weighings) \w+", "", options)), result["verdict"], budget,
               1000 * cost.seconds, cost.seconds / unit.seconds]


def scales() -> Table:
    yield ["Puzzle", "Least budget", "s", "With its certificate, s", "`assay-check` s", "MB"]
    for options in puzzles("scales"):
        with tempfile.TemporaryDirectory() as folder:
            proof = Path(folder) / "proof.jsonl"
            plain = run(solve(f"{options} --format json", limit=60))
            proved = run(solve(f"{options} --certificate {proof}", limit=60))
            yield [shown(options), json.loads(plain.output)["weighings"], plain.seconds,
                   proved.seconds, run(f"assay-check {proof}").seconds, proof.stat().st_size / 1e6]


def drawn(seed: str = "1") -> Table:
    yield ["Seed", "Puzzles", "Decided", "Without a strategy", "Width of the other intervals"]
    costs = [run(solve(f"{options} --format json", 1, 2)) for options in league(int(seed))]
    left = [json.loads(cost.output) for cost in costs if not cost.decided]
    widths = [one["at_most"] / max(one["weighings"], 1) for one in left if "at_most" in one]
    yield [seed, len(costs), len(costs) - len(left), len(left) - len(widths),
           geometric_mean(widths or [1])]


def ideas(names: str = "") -> Table:
    """Without an idea that it misses, a puzzle is refused or takes twice its time plus 0.1 s."""
    yield ["Idea", "Puzzles that miss it", "Of the league", "The quickest of them"]
    suites = "baseline", "plans", "frontier", "posed", "ideas"
    pool = [options for suite in suites for options in puzzles(suite)] + league(1)
    costs = {options: run(solve(options, 1, 2)) for options in pool}
    quick = sorted((cost.seconds, options) for options, cost in costs.items() if cost.decided)
    listed = re.findall(r"--without IDEA([^:]*):", run("assay solve --help").output)[0]
    for name in re.findall(r"[a-z-]+", names or listed):
        missing = [options for seconds, options in quick if not run(
            solve(f"{options} --without {name}", 1, 0.1 + 2 * seconds), (2, 3)).decided]
        yield [name, len(missing), len(set(missing) & set(league(1))),
               shown(missing[0]) if missing else ""]


def beside(other: str) -> Table:
    """Another build of assay, in turn with this one. Under 1, this one is faster."""
    yield ["Suite", "Time over the other's, geometric mean", "At most", "On"]
    for suite in "classic baseline growth refutation plans frontier posed ideas".split():
        ratios = {}
        for options in puzzles(suite):
            command = f"assay {options}" if suite == "classic" else solve(options)
            own, its = in_turn(command, other + command.removeprefix("assay"))
            ratios[options] = own.seconds / its.seconds
        worst = max(ratios, key=ratios.__getitem__)
        yield [suite, geometric_mean(ratios.values()), ratios[worst], shown(worst)]


def games(seed: str = "1") -> Table:
    """Those that take the baseline 0.3 to 30 s. SEED stands for the seed of a drawn table."""
    yield ["Game", "Baseline s", "1 thread s", "Baseline over 1 thread"]
    ratios = []
    for words in puzzles("games"):
        game, _, average = words.replace("SEED", seed).partition(" --")
        with tempfile.NamedTemporaryFile("w") as table:
            print(run(f"python3 {HERE}/../games.py {game}").output, end="", file=table, flush=True)
            other = run(f"timeout 30 listed-baseline {table.name} {average}", undecided=(124,))
            if not other.decided or other.seconds < 0.3:
                continue
            options = f"--game {table.name} {average and '--minimise average'}"
            [own] = in_turn(solve(options, threads=1, limit=30), seconds=0.3)
        if not re.search(rf"\b(in|is) {other.output.strip()}\b", own.output):
            raise RuntimeError(f"{game}: {other.output} against {own.output}")
        ratios.append(other.seconds / own.seconds)
        yield [shown(game) + (average and ", average"), other.seconds, own.seconds, ratios[-1]]
    yield [f"Geometric mean of {len(ratios)}", "", "", geometric_mean(ratios)]


def cell(value: object) -> str:
    if not isinstance(value, float):
        return str(value)
    return f"{value:.0f}" if value >= 100 else f"{value:.3g}"


SUITES: dict[str, Callable[..., Table]] = {
    "classic": classic, "baseline": baseline, "growth": growth, "refutation": refutation,
    "plans": plans, "frontier": lambda: answers("frontier"), "posed": lambda: answers("posed"),
    "league": drawn, "games": games, "scales": scales, "ideas": ideas, "beside": beside}


def main(suite: str, *arguments: str) -> None:
    table = SUITES[suite](*arguments)
    for number, row in enumerate(table):
        print("|", " | ".join(map(cell, row)), "|", flush=True)
        if number == 0:
            print("|" + "---|" * len(row))


main(*sys.argv[1:])
