"""The solver page with a listed game."""

import pathlib
import subprocess
import sys

from browsers import native, only_chromium
from solver import SolverTest

GAMES = pathlib.Path(__file__).parents[2] / "tools/dev/games.py"
PASTED = "case\todd\tbig one\na\tyes\tno way\nb\tno\tno way\nc\tyes\tyes\nd\tno\tyes\n"


def example(words):
    return subprocess.check_output([sys.executable, GAMES, *words.split()], text=True)


class GameTest(SolverTest):
    def enter(self, table, address="", phone=False):
        self.open(address, phone)
        self.script("arguments[0].closest('details').open = true", self.field("game"))
        self.paste(self.field("game"), table)
        self.click("solve")

    def test_a_pasted_table_is_solved_played_proved_and_kept_in_the_address(self):
        self.enter(PASTED, "coins=12", phone=True)
        self.expect("summary", "Feasible in 2 tests")
        self.expect("task", "odd")
        self.assertFalse(self.field("coins").is_displayed() or self.shown("view-challenge"))
        self.step(self.select("#outcomes button")[1].click)
        self.assertEqual(self.texts("#outcomes button"), ["yes", "no way"])
        self.assert_fits_the_width()
        self.open(self.script("return location.hash.slice(1)"))
        self.expect("task", "big one")
        self.step(self.select("#outcomes button")[1].click)
        self.assertEqual(self.text("heading"), "Answer: b")
        self.expect("notes", "There are 4 different answers")
        self.assertEqual(self.download("json"),
                         native("solve --game - --format json", PASTED).stdout)
        self.click("prove")
        self.expect("files-status", "Verified: In the listed game of 4 cases")
        self.click("view-check")
        self.paste(self.element("solution"), "odd")
        self.click("run-check")
        self.expect("check-status", "incomplete")

    def test_a_fault_of_the_table_is_shown_at_its_field(self):
        self.enter(PASTED.replace("b\tno", "b\t"))
        self.expect("refusal", "row 3, column 2 ('odd'): the cell is empty")
        self.assertTrue(self.has_focus(self.field("game")))

    @only_chromium
    def test_a_long_file_is_opened_and_stays_out_of_the_address(self):
        path = self.folder / "mastermind.csv"
        path.write_text(example("mastermind 3 5"), encoding="utf-16")
        self.open()
        self.script("arguments[0].closest('details').open = true", self.field("game"))
        self.element("table-file").send_keys(str(path))
        self.wait_until(lambda: "mastermind.csv" in self.field("game").get_property("value"))
        self.click("solve")
        self.expect("summary", "Feasible in 5 tests")
        self.assertLess(len(self.address()), 100)
        self.browser.refresh()
        self.expect("refusal", "Open it again")

    def test_the_page_reads_and_writes_as_the_command_does(self):
        tables = [example(one) for one in ("batteries 7 4", "cycling 5", "cube 5", "broken 4 3")]
        tables += ['\ufeffTitle\r\n\r\n;"a;""b""\nc";weight\r\n x ;1 ;2\r\n"é";2;1\r\n;;\r\n',
                   'case,t\na,"1\n', "case,t\na,1,2\n", "case,t\ra,1\rb,1"]
        asked = [(table, options) for table in tables for options in ("", "--minimise average")]
        self.open()
        replies = self.ask_all([(f"--game '{table}' {options}", "write", {"format": "json"})
                                for table, options in asked])
        for (table, options), reply in zip(asked, replies, strict=True):
            ran = native(f"solve --game - --format json {options}", table, check=False)
            self.assertIn(reply["text"], ran.stdout or ran.stderr, table)
