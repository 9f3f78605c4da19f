"""The solver page on other scales."""

from browsers import native
from solver import SolverTest


class ScalesTest(SolverTest):
    def test_bags_on_a_spring_scale_are_solved_played_and_proved(self):
        self.open("coins=3&kind=light&scale=spring&bags=2", phone=True)
        self.expect("summary", "Feasible in 1 weighing")
        self.expect("heading", "Weighing 1")
        self.assertEqual(self.field("bags").get_property("value"), "2")
        self.assertFalse(self.shown("view-challenge"))
        self.assertEqual(self.texts("#outcomes button"), ["-2", "-1", "0"])
        self.assert_fits_the_width()
        self.step(self.select("#outcomes button")[0].click)
        self.expect("heading", "2 light")
        self.click("prove")
        self.expect("files-status", "in bags of 2, on 1 spring scale")

    def test_the_page_writes_what_the_command_does(self):
        asked = ["--coins 13 --fakes 2 --kind light --scale spring",
                 "--coins 8 --fakes 2 --kind light --scale detector --fixed",
                 "--coins 20 --scales 2 --lies 1",
                 "--coins 5 --fakes 0,2 --scale difference --minimise average",
                 "--weights 1..5 --shuffled --pan-limit 1 --goal rank:3",
                 "--weights 1..5 --shuffled --truth 'as listed'",
                 "--coins 3 --case '1 light = a' --case '2 3 heavy = b'"]
        self.open()
        replies = self.ask_all([(options, "write", {"format": "json"}) for options in asked])
        for options, reply in zip(asked, replies, strict=True):
            self.assertEqual(reply["text"], native(f"solve {options} --format json").stdout)
