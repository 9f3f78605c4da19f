"""Games that are stated by functions."""

import enum
import itertools
import subprocess
import unittest
from collections import OrderedDict
from pathlib import PurePath

import assay
from assay import Game


def play(node, outcome, case):
    while node.outcomes:
        node = node[outcome(case, node.test)]
    return node.answer


class Games(unittest.TestCase):
    def test_the_strategy_speaks_in_the_users_values(self):
        game = Game(cases=range(100), tests=range(100), outcome=lambda case, test: case < test)
        result = assay.solve(game)
        self.assertEqual(result.weighings, 7)
        self.assertEqual([play(result.strategy, lambda case, test: case < test, case)
                          for case in range(100)], list(range(100)))
        self.assertEqual(result.to_json(), subprocess.check_output(
            "assay solve --game - --format json".split(), input=game.to_csv(), text=True))
        self.assertEqual(assay.solve(game, after=[(50, True), (25, False)]).weighings, 5)
        self.assertEqual(assay.solve(game, after={50: True}).weighings, 6)
        self.assertEqual(assay.solve(game, truth=40).weighings, 2)
        self.assertTrue(assay.verify(str(result), game))
        self.assertEqual(len(assay.solutions(game)["openings"]), 29)  # tests 36 to 64
        self.assertIn("Impossible", assay.explain(game, weighings=6))

    def test_different_values_stay_different_whatever_their_text(self):
        odd = [1, "1", " 1", "", None, "a|b", "a", "b", "x -> 1", "x\N{RIGHTWARDS ARROW}1",
               "answer", "Weight", "\u00e9", "e\u0301", "a\u200b", "a\n", "a\0", 'q"', "a;b\t,",
               (1, 2), [1, 2], frozenset([1]), {"k": [1]}, "(2) 1", "=1+1"]
        with self.assertWarnsRegex(UserWarning, "count as different"):
            root = assay.solve(Game(odd, odd, lambda case, test: case)).strategy
        self.assertEqual([root[case].answer for case in odd], odd)

    def test_equal_values_are_one_outcome(self):
        game = Game([0, 1], ["look"], lambda case, test: [1, 1.0][case])
        self.assertEqual(assay.solve(game).verdict, "impossible")

    def test_only_a_string_that_ends_in_the_mark_wins(self):
        class Shot(str, enum.Enum):
            HIT = "hit!"

        for hit, tests in [("hit!", 3), (Shot.HIT, 3), ("hit! ", 2), (PurePath("hit!"), 2)]:
            game = Game(range(3), range(3), lambda case, test: hit if case == test else "miss")
            self.assertEqual(assay.solve(game).weighings, tests, hit)

    def test_sets_weights_wins_and_changes(self):
        pairs = list(itertools.combinations(range(8), 2))
        batteries = Game(itertools.combinations(range(8), 4), pairs,
                         lambda good, pair: "on!" if set(pair) <= set(good) else "off")
        self.assertEqual(assay.solve(batteries).weighings, 7)

        unsure = Game([0, 1], ["look"], lambda case, test: {0, case})
        self.assertEqual(assay.solve(unsure).verdict, "impossible")
        either = Game([0, 1], ["look"], lambda case, test: 0, answer=lambda case: {case, "any"})
        self.assertEqual(assay.solve(either).strategy.answer, "any")

        likely = Game(range(4), range(4), lambda case, test: case == test,
                      weight=lambda case: 2**case)
        self.assertEqual(assay.solve(likely, minimise="average").average,
                         {"total": 25, "cases": 15})

        # A die is turned after each look, and only a zero shows.
        turning = Game(itertools.product(range(4), repeat=2), ["look"],
                       lambda case, test: case[1] == 0, answer=lambda case: case[0],
                       weight=lambda case: case[0] == case[1],
                       after=lambda case, test: (case[0], (case[1] + 1) % 4))
        self.assertEqual(assay.solve(turning).weighings, 3)

    def test_the_users_exception_comes_through(self):
        error = KeyError("mine")

        def fail(*_):
            raise error

        for name in ("outcome", "answer", "weight", "after"):
            with self.assertRaises(KeyError) as caught:
                Game([1], [1], **{"outcome": max, name: fail})
            self.assertIs(caught.exception, error)

    def test_bad_games_name_the_cause(self):
        for changes, cause in [(dict(cases=[]), "no case"),
                               (dict(tests=[1, 1]), "1 is listed twice"),
                               (dict(outcome=lambda *_: set()), "empty set"),
                               (dict(outcome=lambda *_: (float("nan"),)), "cannot be compared"),
                               (dict(outcome=lambda *pair: iter(pair)), "cannot be compared"),
                               (dict(outcome=lambda *_: OrderedDict()), "cannot be compared"),
                               (dict(cases=5), "lists or ranges"),
                               (dict(after=lambda *_: 7), "7, which is no case"),
                               (dict(weight=lambda _: -1), "weight '-1'"),
                               (dict(cases=range(10**12), tests=range(10**4)), "limit")]:
            with self.assertRaisesRegex(ValueError, cause):
                assay.solve(Game(**dict(cases=[1, 2], tests=[1], outcome=max) | changes))
