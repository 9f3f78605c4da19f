"""Both checkers accept the files of small listed games, and neither accepts a false claim."""

import concurrent.futures
import copy
import json
import os
import random

from game_oracle import Game, TooLarge, holds
from programs import ROOT, CheckerTest, run, text_of

SEED = int(os.environ.get("ASSAY_SEED", "1"))


def random_game(draw: random.Random) -> tuple[str, list[str]]:
    """Cases and tests lie on a ring, and where `turns`, a turn of it is a symmetry."""
    def one_in(odds):
        return draw.randrange(odds) == 0
    average, changes, can_win, overlap, turns = (one_in(odds) for odds in (4, 4, 4, 5, 3))
    lies = 0 if average or not one_in(4) else 1
    size = draw.randint(2, 4 if lies or changes else 7)
    cases = size * (2 if changes else 1)
    tests = size * draw.randint(1, 2) if turns else draw.randint(1, 6)
    signs = "<=>"[:draw.randint(2, 3)]

    def move():
        shows = "won!" if can_win and one_in(3) else draw.choice(signs + "<")
        return shows, changes and one_in(2)
    moves = [[[move() for _ in range(2 if not average and one_in(12) else 1)] for _ in range(tests)]
             for _ in range(cases)]
    kinds = size if turns else draw.randint(2, size)
    lines = ["case,answer,weight," + ",".join(f"t{test}" for test in range(tests))]
    for case in range(cases):
        answers = [case % size % kinds, *[(case % size + 1) % kinds] * overlap]
        weight = 1 if turns or case == 0 else draw.choice([0, 1, 1, 1, 2, 7])
        cells = [moves[case - case % size + (case - test) % size][test - test % size] if turns
                 else moves[case][test] for test in range(tests)]
        lines.append(f"c{case},{'|'.join(map(str, answers))},{weight}," + ",".join(
            "|".join(shows + f" -> c{(case + size) % cases}" * goes for shows, goes in cell)
            for cell in cells))
    options = ["--minimise=average"] * average + [f"--lies={lies}"]
    if not average and one_in(3):
        options.append("--fixed" if lies or not one_in(3) else "--truth=c0")
    if one_in(8) and lines[1].split(",")[3][0] != "w":
        options.append(f"--after=t0 = {lines[1].split(',')[3][0]}")
    if one_in(3):
        options.append(f"--weighings={draw.randint(0, 4)}")
    return "\n".join(lines), options


def places(value, path=()):
    if isinstance(value, (dict, list)):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield (*path, key)
            yield from places(value[key], (*path, key))


def spoil(lines: list, draw: random.Random) -> None:
    """Changes one thing anywhere: in the proof, the claim or the game itself."""
    *way, last = draw.choice([path for path in places(lines) if path[-1] != "format"])
    holder = lines
    for key in way:
        holder = holder[key]
    value = holder[last]
    if last == "row":
        cells = value.split()
        cells[draw.randrange(len(cells))] = draw.choice(cells)
        holder[last] = " ".join(cells)
    elif isinstance(value, int) and draw.randrange(4):
        holder[last] = max(0, value + draw.choice([-1, 1]))
    elif isinstance(value, str) and last in ("shows", "becomes", "answer", "outcome"):
        holder[last] = draw.choice(["<", "=", "won!", "c0", "c1", "0", "1"])
    elif way or len(lines) > 1:
        del holder[last]


def overclaim(lines: list, draw: random.Random) -> None:
    """Claims a little more, and shifts the numbers of the proof to match."""
    head = lines[0]
    step = draw.choice([-1, 1])
    if "average" in head and draw.randrange(2):
        head["average"]["total"] += step
        for line in lines[1:]:
            line.update({"total": line["total"] + 1} if "total" in line else {})
    elif head["weighings"] is not None and draw.randrange(4):
        head["weighings"] = max(0, head["weighings"] + step)
        for line in lines[1:]:
            line.update({"within": max(0, line["within"] + step)} if "within" in line else {})
    else:
        head["puzzle"].update(draw.choice([{"lies": 0}, {"lies": 1}, {"fixed": True},
                                           {"fixed": False}, {"after": []}, {"truth": "c1"}]))


def bare_loss(lines: list, draw: random.Random) -> None:
    """Keeps the lower end alone, and says that it refutes one budget more, or every budget."""
    ends = [at for at, line in enumerate(lines) if "start" in line]
    if ends and "average" not in lines[0]:
        del lines[ends[0] + 1:]
        never = draw.randrange(3) == 0 or lines[0]["weighings"] is None
        budget = None if never else lines[0]["weighings"] + (not lines[0].pop("least", False))
        lines[0].update(verdict="impossible", weighings=budget, least=False)
        for line in lines[1:]:
            if "within" in line:
                line.pop("within") if never else line.update(within=line["within"] + 1)


def total_of(head: dict, steps: list) -> int:
    game = Game(head["puzzle"])

    def total(states, step):
        return 0 if game.settled(states) else game.weight(states) + sum(
            total(left, steps[step]["next"].get(shown))
            for shown, left in game.reports(states, game.tests[steps[step]["test"]]).items())
    return total(game.start, steps[-1]["strategy"])


class GamesTest(CheckerTest):
    def files_of(self, number: int) -> list:
        table, options = random_game(random.Random(f"{SEED} {number}"))
        proof, result = (self.folder / f"{name}{number}.json" for name in "pr")
        solved = run("assay", "solve", "--threads=1", "--game=-", *options,
                     f"--certificate={proof}",
                     "--format=json", text=table)
        self.assertEqual(solved.returncode, 0, f"{table} {options}: {solved.stderr}")
        result.write_text(solved.stdout)
        return [proof, result] if '"feasible"' in solved.stdout else [proof]

    def accepted_by_either(self, files: list[list]) -> list[list]:
        accepted = self.accepted(files)
        for first in range(0, len(files), 1000):
            paths = {self.new_path(): lines for lines in files[first:first + 1000]}
            for path, lines in paths.items():
                path.write_text(text_of(lines))
            checked = run("assay-check", *paths)
            self.assertEqual((checked.stdout + checked.stderr).count("\n"), len(paths))
            accepted += [lines for path, lines in paths.items() if f"{path}: ver" in checked.stdout]
        return accepted

    def test_small_games(self) -> None:
        with concurrent.futures.ThreadPoolExecutor(2) as pool:
            paths = [path for own in pool.map(self.files_of, range(2000)) for path in own]
        self.expect_verified(paths)
        draw = random.Random(SEED)
        files = []
        for path in paths:
            text = path.read_text()
            documents = [text] if path.name[0] == "r" else text.splitlines()
            lines = [json.loads(one) for one in documents]
            for changes in ([], [spoil], [overclaim], [bare_loss], [bare_loss, spoil],
                            [overclaim, spoil]):
                if len(lines) > 1 or len(changes) < 2:
                    files.append(copy.deepcopy(lines))
                    for change in changes:
                        change(files[-1], draw)
        accepted = self.accepted_by_either(files)
        self.assertGreater(2 * len(files) - len(accepted), 10_000)
        judged = 0
        for head in {json.dumps(lines[0]) for lines in accepted}:
            try:
                self.assertTrue(holds(json.loads(head)), head)
                judged += 1
            except TooLarge:
                pass
        self.assertGreater(judged, 4000)

    def test_a_good_strategy_does_not_pass_for_the_best(self) -> None:
        draw = random.Random(SEED)
        forged = []
        for game in ["mastermind 3 3", "mastermind 5 2", "batteries 7 3", "cube 5", "cycling 5",
                     *(f"drawn 12 8 3 2 9 {seed}" for seed in range(30))]:
            table = self.new_path()
            table.write_text(run("python3", ROOT / "tools/dev/games.py", *game.split()).stdout)
            best, greedy = ([json.loads(line) for line in self.certificate(
                [f"--game={table}", "--weighings=12", *more]).read_text().splitlines()]
                for more in (["--minimise=average"], []))
            excess = ("average" in best[0]
                      and total_of(best[0], greedy[1:]) - best[0]["average"]["total"])
            for _ in range(30 if excess else 0):
                lines = copy.deepcopy([one for one in best if not {"test", "strategy"} & set(one)])
                lines[0]["average"]["total"] += excess
                odds = draw.random()
                for line in lines:
                    if "total" in line and (line is lines[-2] or draw.random() < odds):
                        line["total"] += excess
                proof = lines[1:]
                if draw.randrange(2):
                    spoil(proof, draw)
                forged.append([lines[0], *proof, *greedy[1:]])
        self.assertGreater(len(forged), 300)
        self.assertEqual(self.accepted_by_either(forged), [])

    def test_published_games(self) -> None:
        paths = []
        for game, *options in (["batteries 8 4"], ["cycling 7"], ["cube 7", "--fixed"],
                               ["broken 7 3"],
                               ["mastermind 3 5"], ["mastermind 3 5", "--minimise=average"],
                               ["races 5 2 2", "--minimise=average"], ["ring 7 2", "--lies=1"],
                               ["drawn 30 20 3 1 9 1", "--minimise=average"]):
            table = self.new_path()
            table.write_text(run("python3", ROOT / "tools/dev/games.py", *game.split()).stdout)
            paths.append(self.certificate([f"--game={table}", *options]))
        self.expect_verified([*paths, *(ROOT / "tests/data/formats/v2").glob("*.json*")])
