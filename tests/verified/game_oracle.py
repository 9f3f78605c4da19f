"""Judges the claim of a file about a small listed game, by brute force."""

import functools
import math


class TooLarge(Exception):
    pass


class Game:
    def __init__(self, puzzle: dict) -> None:
        table = puzzle["game"]
        self.rows = {row["name"]: row for row in table["cases"]}
        self.cells = {(name, test): [(move["shows"], move.get("becomes", name))
                                     for move in table["cells"][int(cell)]]
                      for name, row in self.rows.items()
                      for test, cell in zip(table["tests"], row["row"].split(), strict=True)}
        self.tests = table["tests"]
        self.can_win = any(shows[-1] == "!" for cell in self.cells.values() for shows, _ in cell)
        self.fixed = puzzle.get("fixed", False)
        self.reports = functools.cache(self.reports)
        # The case, the case in which it began, the lies that are left, and the true case.
        self.start = frozenset((name, name, puzzle.get("lies", 0), puzzle.get("truth"))
                               for name, row in self.rows.items() if row["weight"])
        for record in puzzle.get("after", []):
            reports = self.reports(self.start, record["test"])
            self.start = reports.get(record["outcome"], frozenset())

    def reports(self, states: frozenset, test: str) -> dict:
        column = {shows for name in self.rows for shows, _ in self.cells[name, test]}
        found: dict = {}
        for case, began, lies, truth in states:
            for shows, becomes in self.cells[case, test]:
                for real, next_truth in self.cells[truth, test] if truth else [(shows, None)]:
                    if real == shows:
                        found.setdefault(shows, set()).add((becomes, began, lies, next_truth))
                for lie in column - {shows} if lies else []:
                    found.setdefault(lie, set()).add((becomes, began, lies - 1, None))
        return {shows: frozenset(left) for shows, left in found.items() if shows[-1] != "!"}

    def settled(self, states: frozenset) -> bool:
        answers = [set(self.rows[case]["answers"]) for case, *_ in states]
        return not states or (not self.can_win and bool(set.intersection(*answers)))

    def least_budget(self) -> float:
        def position(blocks):
            return frozenset(block for block in blocks if not self.settled(block))
        choices, waiting = {frozenset(): []}, [position([self.start])]
        while waiting:
            if (here := waiting.pop()) in choices:
                continue
            if len(choices) > 1000:
                raise TooLarge
            choices[here] = []
            for test in self.tests:
                blocks = [left for block in here for left in self.reports(block, test).values()]
                choices[here].append([position(blocks)] if self.fixed
                                     else [position([block]) for block in blocks])
                waiting += choices[here][-1]
        won, budget = {frozenset()}, 0
        while position([self.start]) not in won:
            more = {here for here, tests in choices.items() if any(map(won.issuperset, tests))}
            if more <= won:
                return math.inf
            won, budget = won | more, budget + 1
        return budget

    def weight(self, states: frozenset) -> int:
        return sum(self.rows[began]["weight"] for _, began, *_ in states)

    def least_total(self, budget: int) -> float:
        @functools.cache
        def least(states, left):
            if self.settled(states) or left == 0:
                return 0 if self.settled(states) else math.inf
            return self.weight(states) + min(
                sum(least(block, left - 1) for block in self.reports(states, test).values())
                for test in self.tests)
        return least(self.start, min(budget, 16))


def holds(head: dict) -> bool:
    game, budget = Game(head["puzzle"]), head["weighings"]
    least = game.least_budget()
    if head["verdict"] == "impossible":
        return least == math.inf if budget is None else least > budget
    if average := head.get("average"):
        total = average["total"]
        is_least = ("least_within" not in average
                    or game.least_total(average["least_within"]) == total)
        return (game.least_total(budget) <= total and is_least
                and game.weight(game.start) == average["cases"])
    return least == budget if head.get("least") else least <= budget
