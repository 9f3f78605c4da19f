"""The engine and the checker in the page say just what the native programs say."""

import concurrent.futures
import pathlib
import random
import re

from browsers import native
from solver import PAGE, SolverTest

DATA = pathlib.Path(__file__).parents[1] / "data"

# These reach the climbs, the tactics and the counts past 32 bits. Their text is cut short.
LARGER = ("--coins 595 --fakes 2 --kind light --weighings 11",
          "--coins 20 --fakes 2 --kind mixed --goal identify",
          "--coins 16 --fakes 0..3 --kind light --goal count",
          "--coins 30 --fakes 15 --kind light", "--coins 15 --fakes 2 --kind light --fixed",
          "--coins 40 --minimise average", "--coins 14000000000000", "--coins 5000000000 --lies 1")


class SameJsonTest(SolverTest):
    def assert_same(self, commands, form):
        self.open()
        with concurrent.futures.ThreadPoolExecutor(1) as beside:
            expected = beside.map(lambda rules: native(f"solve {rules} --format {form}"), commands)
            request = {"format": form, "whole": False}
            written = self.ask_all([(rules, "write", request) for rules in commands])
            for command, reply, ran in zip(commands, written, expected, strict=True):
                self.assertEqual(reply["text"], ran.stdout, command)

    def test_on_every_row_of_the_tables(self):
        commands = [row.split("\t")[0] for table in ("small.tsv", "further.tsv", "scales.tsv")
                    for row in (DATA / table).read_text().splitlines()[1:]]
        self.assertGreater(len(commands), 800)
        self.assert_same(commands, "json")

    def test_on_larger_puzzles(self):
        self.assert_same(LARGER, "text")

    def test_the_checker_on_proofs_with_a_digit_changed(self):
        draw = random.Random(1)
        proofs = []
        for sample in sorted((DATA / "formats/v1/proofs").glob("*.jsonl")):
            text = sample.read_text()
            digits = [digit.start() for digit in re.finditer(r"\d", text)]
            proofs.append(text)
            proofs += [f"{text[:at]}{draw.randrange(4)}{text[at + 1:]}"
                       for at in draw.choices(digits, k=15)]
        self.open()
        replies = self.ask_all([("--coins 3", "check", {"text": text, "dashes": ""})
                                for text in proofs])
        for text, reply in zip(proofs, replies, strict=True):
            ran = native("-", text, "assay-check", check=False)
            self.assertEqual({True: 0, False: 1, None: 2}[reply.get("valid")], ran.returncode, text)
        self.assertGreater(sum(reply.get("valid") is False for reply in replies), 100)

    def test_the_page_is_small(self):
        self.assertLessEqual(PAGE.stat().st_size, 1.5 * 2**20)
