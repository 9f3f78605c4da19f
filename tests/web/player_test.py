"""The pages of --format html."""

import unittest

from selenium.webdriver.common.keys import Keys

from browsers import BrowserTest, native, only_chromium


class PlayerTest(BrowserTest):
    def open(self, command, typed="", phone=False):
        page = self.folder / f"{self.id()}.html"
        native(f"{command} -o {page}", typed)
        self.load(page.as_uri(), phone)

    def choose(self, axis, value):
        self.select(f"[name={axis}][value='{value}'] + span")[0].click()

    def test_twelve_coins(self):
        self.open("solve --coins 12 --weighings 3")
        self.play_every_case(12)

    def test_a_listed_game_keeps_its_names(self):
        self.open("solve --game -", "case,<b>1 2</b>,other\n1 2..5,</script>,a\nb,no,a\nc,no,z\n")
        self.assertEqual(self.text("task"), "<b>1 2</b>")
        self.assertFalse(self.shown("balance"))
        self.step(self.select("#outcomes button")[0].click)
        self.assertEqual(self.text("heading"), "Answer: 1 2..5")
        self.assertIn("</script>", self.text("history"))

    def test_table_plays_thirteen_with_a_reference_and_explains_without(self):
        self.open("table --coins 1..14 --weighings 3 --reference 0,1")
        self.assertFalse(self.shown("game"))
        self.choose("coins", 13)
        self.assertIn("Impossible", self.text("summary"))
        self.assertIn("5 v 5", self.text("notes"))
        self.assertFalse(self.shown("game"))
        self.choose("reference", 1)
        self.play_every_case(13)

    def test_keyboard_alone(self):
        self.open("solve --coins 12 --method rotation")
        self.press("=", "=", "=")
        self.assertIn("No case gives", self.text("possible"))
        self.press(Keys.BACKSPACE, Keys.BACKSPACE)
        self.assertEqual(self.text("heading"), "Weighing 1")
        self.press(Keys.TAB, Keys.TAB, Keys.TAB, Keys.TAB, Keys.ENTER, "=", "<")
        self.assertEqual(self.text("heading"), "Coin 2 is heavy.")
        self.press(Keys.TAB, Keys.TAB, Keys.SPACE)
        self.assertEqual(self.text("heading"), "Weighing 3")

    def test_fixed_plan_is_listed_in_advance(self):
        self.open("verify --coins 3 -", "1 v 2\n1 v 3\n")
        self.assertEqual(self.texts("#plan-list li"), ["1 v 2", "1 v 3"])
        self.play_every_case(3)

    def test_phone_width(self):
        self.open("table --coins 12..14,120 --weighings 3,5", phone=True)
        for coins, budget in ((12, 3), (13, 3), (120, 5)):
            self.choose("coins", coins)
            self.choose("budget", budget)
            self.assert_fits_the_width()

    def test_no_button_moves_under_the_pointer(self):
        self.open("solve --coins 22 --fakes 2 --kind light", phone=True)
        places = self.places(*self.select("#back, #lighter"))
        self.play_to_an_answer()
        self.assertRegex(self.text("heading"), r"^Coins \d+, \d+ are light")
        steps = self.moves()
        self.double_click("back")
        self.assertEqual(self.text("heading"), f"Weighing {steps}")
        self.assertEqual(self.places(*self.select("#back, #lighter")), places)

    def test_a_double_click_or_a_held_key_answers_once(self):
        self.open("solve --coins 120")
        self.double_click("balanced")
        self.assertTrue(self.hold("=") and self.hold("Enter"))
        self.assertEqual(self.text("heading"), "Weighing 2")

    def test_the_game_stays_on_a_phone_s_screen(self):
        self.open("solve --coins 1000", phone=True)
        self.press(Keys.TAB)
        focus = self.browser.switch_to.active_element
        self.press(Keys.BACKSPACE)
        self.assertEqual(self.browser.switch_to.active_element, focus)
        for _ in range(5):
            self.press("<")
            self.assertTrue(all(map(self.on_screen, ("task", "outcomes", "controls"))))

    def test_a_lie_is_pointed_out(self):
        self.open("verify --coins 3 --kind light --lies 1 -", "1 v 2\n" * 3)
        self.assertEqual(self.texts("#key li"), ["light?"])
        self.press("<", ">", "<")
        self.assertEqual(self.text("heading"), "Coin 1 is light.")
        self.assertEqual(self.text("task"), "The outcome of weighing 2 was false.")

    def test_what_the_records_leave_comes_before_the_game(self):
        self.open("solve --coins 12 --after '1 2 3 4 < 5 6 7 8'")
        self.assertIn("8 cases", self.text("puzzle"))
        self.assertFalse(self.shown("notes"))
        self.assertIn("12 coins", self.browser.title)

    def test_an_impossible_puzzle_is_explained(self):
        self.open("solve --coins 13 --weighings 3")
        self.assertIn("5 v 5", self.text("notes"))

    def test_a_table_shows_its_verdicts_and_plays_its_last_cells(self):
        self.open("table --coins 1..130 --weighings 1..5 --reference 0,1")
        self.choose("budget", 5)
        struck = map(int, self.texts(".choices .impossible"))
        self.assertEqual(list(struck), [1, 2, *range(121, 131)])
        self.choose("coins", 120)
        self.assertEqual(self.text("heading"), "Weighing 1")

    def test_genuine_coins_stand_out_as_an_answer(self):
        self.open("solve --coins 4 --fakes 2 --kind light --goal genuine:1")
        self.play_to_an_answer()
        found = self.texts(".found")
        self.assertIn(" " + ", ".join(found) + " ", self.text("heading"))

    def test_paper_keeps_the_balance_and_the_selection(self):
        self.open("table --coins 12 --weighings 3")
        self.choose("coins", 12)
        for part in self.select("#balance, :checked + span"):
            self.assertEqual(self.script("const style = getComputedStyle(arguments[0]); return "
                                         "style.printColorAdjust || style.webkitPrintColorAdjust",
                                         part), "exact")

    @only_chromium
    def test_forced_colours_keep_the_balance(self):
        self.open("solve --coins 12")
        self.emulate(features=[{"name": "forced-colors", "value": "active"}])
        beam = self.select(".beam")[0]
        self.assertEqual(beam.value_of_css_property("background-color"), "rgba(0, 0, 0, 1)")

    def test_title_stays_text(self):
        title = "Mine </script><!-- <b id=bold>&amp;</b> \\u0041"
        self.open("verify --coins 3 --kind light -", title + "\n1 v 2\n")
        self.assertIn(title, self.text("summary"))
        self.assertEqual(self.select("#bold"), [])


if __name__ == "__main__":
    unittest.main()
