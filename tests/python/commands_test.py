"""The functions give what the commands give."""

import contextlib
import csv
import doctest
import io
import json
import random
import re
import subprocess
import sys
import tempfile
import unittest
from importlib import metadata
from pathlib import Path

import assay

ROOT = Path(__file__).parents[2]


def command(name, options):
    words = [f"--{key.replace('_', '-')}" + ("" if value is True else f"={value}")
             for key, value in options.items()]
    return subprocess.run(["assay", name, *words], capture_output=True, text=True)


def drawn(draw):
    options = {"coins": draw.randint(1, 6)}
    for key, values in dict(
            fakes=[2, "0..1", "0..2", "0,2"], kind=["light", "heavy", "mixed"], reference=[1, 2],
            goal=["identify", "count", "genuine", "fake"], weighings=[1, 2, 3, 4], pan_limit=[1, 2],
            fixed=[True], letters=[True], seed=[3], scale=["spring", "detector"], after=["1 < 2"],
            minimise=["average"], method=["rotation"] + ["search"] * 3).items():
        if draw.random() < 0.2:
            options[key] = draw.choice(values)
    return options


def walked(node):
    """As in JSON, but for the keys of the outcomes."""
    if node.answer is not None:
        return node.answer
    return [node.left, node.right, [walked(node[outcome]) for outcome in node.outcomes]]


def as_walked(tree):
    if "answer" in tree:
        return tree["answer"]
    children = tree.get("outcomes") or {key: tree[key] for key in list(tree)[2:]}
    return [tree["left"], tree.get("right"), [as_walked(it) for it in children.values() if it]]


class Solve(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def test_json_has_the_bytes_of_the_command_on_200_drawn_puzzles(self):
        draw, compared = random.Random(29), 0
        while compared < 200:
            options = drawn(draw)
            ran = command("solve", options | {"format": "json"})
            with self.subTest(**options):
                if ran.returncode == 2:
                    self.assertRaises(ValueError, assay.solve, **options)
                    continue
                compared += 1
                result, told = assay.solve(**options), json.loads(ran.stdout)
                if "strategy" in told and compared % 2:  # walking first changes nothing
                    self.assertEqual(walked(result.strategy), as_walked(told["strategy"]))
                self.assertEqual(result.to_json(), ran.stdout)
                self.assertEqual(str(result), command("solve", options).stdout)

    def test_so_has_that_of_longer_work(self):
        for options in [dict(coins=3000), dict(coins=115, fakes=2, kind="light", seed=7),
                        dict(coins=35, fakes=3, kind="light"), dict(coins=24, lies=1),
                        dict(coins=38, fakes=2, kind="light", scale="spring")]:
            for format in ("json", "recipe"):
                self.assertTrue(assay.solve(**options).to_text(format)
                                == command("solve", options | {"format": format}).stdout, options)

    def test_a_result_has_its_ends_and_its_proof(self):
        for options, expected in [
                (dict(coins=22, fakes=2, kind="light"), ("feasible", 5, 5)),
                (dict(coins=13, weighings=3), ("impossible", 3, None)),
                (dict(coins=3, kind="light", minimise="average"), ("feasible", 1, 1)),
                (dict(coins=2), ("impossible", None, None)),
                (dict(weights=range(1, 5), shuffled=True, pan_limit=1), ("feasible", 5, 5))]:
            result = assay.solve(**options)
            self.assertEqual((result.verdict, result.weighings, result.at_most), expected)
            self.assertEqual(result.strategy is None, result.at_most is None)
            result.write_certificate(self.folder / "p.jsonl")
            self.assertTrue(assay.check(self.folder / "p.jsonl").valid)

    def test_a_false_claim_is_not_valid(self):
        told = json.loads(assay.solve(coins=12).to_json())
        told["strategy"]["left"][0] = 9
        (self.folder / "r.json").write_text(json.dumps(told))
        self.assertFalse(assay.check(self.folder / "r.json").valid)
        self.assertRaisesRegex(ValueError, "cannot open", assay.check, self.folder / "none")

    def test_a_strategy_unfolds_as_it_is_walked(self):
        node, steps = assay.solve(coins=3**12, kind="light").strategy, 0
        while node.answer is None:
            node, steps = node["<"], steps + 1
        self.assertEqual((steps, len(node.answer["light"])), (12, 1))
        root = assay.solve(coins=2, kind="light").strategy
        self.assertIsNone(root["="])
        self.assertRaises(KeyError, lambda: root["?"])
        self.assertRaises(KeyError, lambda: root["<"]["<"])
        self.assertEqual(assay.solve(coins=10**9).weighings, 20)
        large = assay.solve(coins=3 * 10**8, kind="light",
                            after="1..100000000 < 100000001..200000000")
        self.assertEqual(large.weighings, 17)
        self.assertRaisesRegex(ValueError, "limit", large.to_json)

    def test_files_are_written_and_stores_kept(self):
        assay.solve(coins=12, weighings=3, output=self.folder / "t.svg",
                    certificate=self.folder / "p.jsonl", store=self.folder / "cells")
        self.assertIn("<svg", (self.folder / "t.svg").read_text())
        self.assertTrue(assay.check(self.folder / "p.jsonl"))
        self.assertTrue(list(self.folder.glob("cells/**/*.cell")))
        self.assertRaises(OSError, assay.solve(coins=3).write, self.folder / "no/such.json")

    def test_no_file_is_lost_or_made_by_a_slip(self):
        table = self.folder / "g.txt"
        table.write_text("case,look\na,1\nb,2\n")
        for options in (dict(game=table), dict(coins=3, certificate=table)):
            self.assertRaisesRegex(ValueError, "be lost", assay.solve, output=table, **options)
        with contextlib.chdir(self.folder):
            assay.solve(coins=3, certificate=False, store=False, output=False)
        self.assertEqual([file.read_text()[:4] for file in self.folder.iterdir()], ["case"])
        assay.solve(coins=3, format="json").write(table.with_suffix(".svg"))
        self.assertIn("<svg", table.with_suffix(".svg").read_text())

    def test_bad_input_names_the_keyword(self):
        for options, cause in [
                (dict(coins=-1), "^coins"), (dict(coins=2.5), "^coins"),
                (dict(coins=True), "^coins"), (dict(coins=3, fixed="no"), "True or False"),
                (dict(coins=3, kind="blue"), "kind"), (dict(coins=3, pan_limit="x"), "^pan_limit"),
                (dict(coin=3), "did you mean 'coins'"),
                (dict(coins=[]), "coins is empty"), (dict(coins="3\0"), "NUL"), ({}, "coins"),
                (dict(game="none.csv"), "none.csv"), (dict(coins=3, shard="1/2"), "assay.run")]:
            self.assertRaisesRegex(ValueError, cause, assay.solve, **options)
        self.assertRaisesRegex(AssertionError, "expected feasible",
                               assay.solve, coins=13, weighings=3, expect="feasible")


class Others(unittest.TestCase):
    def test_rows_are_those_of_the_csv(self):
        for name, options in [("table", dict(coins="1..14", weighings=3, reference="0,1")),
                              ("table", dict(coins="1..14")),
                              ("capacity", dict(weighings="2..5", fakes=2, kind="light"))]:
            text = command(name, options | {"format": "csv"}).stdout
            self.assertEqual(assay.run(name, format="csv", **options), text)
            self.assertEqual([[(key, "" if value is None else str(value).lower())
                               for key, value in row.items()]
                              for row in getattr(assay, name)(**options)],
                             [list(row.items()) for row in csv.DictReader(io.StringIO(text))])

    def test_ranges_and_lists_are_numbers(self):
        for coins in (range(3, 6), [3, 4, 5], (n for n in (3, 4, 5)), range(5, 2, -1), "3..5"):
            self.assertEqual([row["coins"] for row in assay.table(coins=coins)], [3, 4, 5])
        self.assertEqual(assay.solve(coins=12, after=["1 2 3 4 < 5 6 7 8"]).weighings, 2)
        self.assertEqual(assay.solve(puzzle={"coins": 9, "kind": "light"}).weighings, 2)

    def test_explain_and_solutions(self):
        self.assertEqual(assay.explain(coins=13, weighings=3),
                         command("explain", dict(coins=13, weighings=3)).stdout)
        self.assertEqual(assay.solutions(coins=9, kind="light")["strategies"], 63577052280)
        self.assertEqual(len(assay.solutions(coins=12, weighings=3, fixed=True)["plans"]), 7)

    def test_verify(self):
        right = assay.verify("1 v 2", coins=3, kind="light")
        self.assertEqual((right.valid, right.verdict, right.weighings), (True, "valid", 1))
        wrong = assay.verify("1 v 2\n < 2 light\n = 3 light\n > 1 light", coins=3, kind="light")
        self.assertEqual((wrong.valid, wrong.verdict, wrong.weighings), (False, "wrong", None))
        self.assertIn("2 faults", str(wrong))
        self.assertTrue(assay.verify(assay.solve(coins=12).to_json()))
        self.assertRaisesRegex(ValueError, "^no weighing", assay.verify, "hello", coins=3)


class Package(unittest.TestCase):
    def test_the_docstrings_and_the_manual_hold(self):
        for module in (assay, assay._commands, assay._game):
            self.assertEqual(doctest.testmod(module, extraglobs={"assay": assay}).failed, 0)
        self.assertIn("pan_limit=", assay.solve.__doc__)
        pages = (ROOT / "README.md").read_text() + (ROOT / "docs/python.md").read_text()
        code = "".join(re.findall(r"```python\n(.*?)```", pages, re.S))
        with tempfile.TemporaryDirectory() as folder:
            subprocess.check_output([sys.executable, "-c", code], cwd=folder)

    def test_a_type_checker_knows_the_keywords(self):
        code = ("import assay\nassay.solve(coins=3, kind='light', fixed=True).to_json().upper()\n"
                "assay.table(coins=range(3))[0]['coins']\nassay.solve(coin=3)\n")
        said = subprocess.run([sys.executable, "-m", "mypy", "--strict", "--cache-dir=/dev/null",
                               "-c", code], capture_output=True, text=True).stdout
        self.assertEqual(re.findall(r":(\d+): error", said), ["4"], said)

    def test_the_wheel_has_the_commands_and_the_notices(self):
        files = {file.name: file for file in metadata.files("assay-solver")}
        self.assertIn("Niels Lohmann", files["NOTICES"].read_text())
        for program in ("assay", "assay-check"):
            said = subprocess.check_output([Path(sys.prefix, "bin", program), "--version"])
            self.assertEqual(said.decode(), f"{program} {assay.__version__}\n")
