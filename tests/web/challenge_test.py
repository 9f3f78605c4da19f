"""The solver page: playing against the engine. challenge_test.cpp tests the engine's side."""

from selenium.webdriver.common.keys import Keys

from solver import SolverTest


class ChallengeTest(SolverTest):
    def weigh(self, left, right):
        self.paste(self.element("left-field"), left)
        self.paste(self.element("right-field"), right)
        self.click("weigh")

    def follow_a_hint(self):
        self.click("hint")
        self.expect("possible", "Hint: weigh")
        self.step(lambda: self.click("weigh"))

    def test_coins_are_pressed_onto_the_pans_and_stay_under_the_pointer(self):
        self.play("coins=12&view=challenge", phone=True)
        coins = self.select("#tray button")
        places = self.places(*coins, self.element("weigh"))
        for coin in (1, 3, 2, 4, 9, 9, 9, 5, 5, 6, 6, 7, 7, 8, 8):
            coins[coin - 1].click()
        self.assertEqual(self.texts("#left .coin"), list("1234"))
        self.assertEqual(self.element("right-field").get_attribute("value"), "5, 6, 7, 8")
        self.assertEqual(self.places(*coins, self.element("weigh")), places)
        self.step(lambda: self.double_click("weigh"))
        self.assertIn("You can still win", self.text("task"))
        self.assertIn("8 cases", self.text("possible"))
        self.assert_fits_the_width()

    def test_it_tells_when_and_why_the_puzzle_was_lost(self):
        self.play("coins=12&view=challenge")
        self.step(lambda: self.weigh("1-3", "4..6"))
        self.step(lambda: self.weigh("7 8", "9, 10"))
        self.assertIn("Lost by weighing 1: it left 12 cases", self.text("task"))
        self.assertIn("9 outcomes", self.text("loss"))
        self.click("hint")
        self.expect("possible", "no weighing that wins from here")
        self.step(lambda: self.weigh("1", "2"))
        self.assertEqual(self.text("heading"), "No weighing is left")
        self.assertFalse(self.shown("weigh"))
        self.step(lambda: self.click("restart"), -3)
        self.assertFalse(self.shown("loss"))

    def test_hints_win(self):
        for address, weighings in (("coins=12&letters", 3), ("coins=12&fixed", 3),
                                   ("coins=1000000", 14)):
            self.play(address + "&view=challenge")
            while self.text("heading").startswith("Weighing"):
                self.follow_a_hint()
            self.assertIn(f"Solved in {weighings} weighings", self.text("task"))

    def test_an_illegal_weighing_is_refused_and_stays_on_the_pans(self):
        self.play("coins=12&view=challenge")
        self.weigh("1 2", "3")
        self.expect("possible", "unequal pans: 2 coins against 1")
        self.assertEqual((self.moves(), self.texts("#left .coin")), (0, ["1", "2"]))

    def test_by_keyboard_alone_and_after_a_reload(self):
        self.play("coins=3&kind=light&weighings=2&view=challenge")
        self.script("arguments[0].focus()", self.select("#tray button")[0])
        self.press(Keys.SPACE, Keys.TAB, Keys.ENTER, Keys.ENTER, Keys.TAB, Keys.TAB)
        self.step(lambda: self.press(Keys.ENTER))
        self.assertEqual(self.browser.switch_to.active_element, self.element("heading"))
        answer = self.text("heading")
        self.assertRegex(answer, r"^Coin \d is light")
        self.browser.refresh()
        self.expect("heading", answer)

    def test_typing_starts_again_at_the_left_pan(self):
        self.play("coins=12&view=challenge")
        self.element("left-field").click()
        for left, right in (("1-4", "5-8"), ("1 2 5", "3 4 6")):
            self.step(lambda: self.press(left, Keys.TAB, right, Keys.ENTER))
        self.assertEqual(self.address().split("tried=")[2], "1+2+5+<+3+4+6")

    def test_a_coin_shows_its_weight_its_state_and_its_uses(self):
        self.play("weights=1,2,3,5&uses=1&weighings=2&view=challenge&tried=1+2=3")
        self.assertEqual(self.texts("#tray button")[0], "1 weighs 1 is genuine used")
        self.play("weights=gold:2,silver:2&kind=light&view=challenge")
        self.assertEqual(self.texts("#tray button")[3], "4 silver may be light")

    def test_an_impossible_puzzle_can_be_tried(self):
        self.play("coins=13&weighings=3&view=challenge")
        self.assertIn("lost from the start", self.text("task"))
        self.step(lambda: self.weigh("1-4", "5-8"))
        self.assertIn("balanced", self.text("task"))

    def test_a_record_that_cannot_be_leaves_a_way_out(self):
        self.open("coins=12&view=challenge&tried=1<2&tried=1=2")
        self.expect("trouble", "No case allows the weighing '1=2'")
        self.click("afresh")
        self.expect("heading", "Weighing 1 of 3")
