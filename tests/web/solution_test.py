"""The solver page: the strategy, the explanation, the files and the checks."""

from selenium.webdriver.common.keys import Keys

from browsers import native, only_chromium
from solver import SolverTest


class SolutionTest(SolverTest):
    def test_twelve_coins(self):
        self.play("coins=12")
        self.play_every_case(4)
        self.expect("notes", "Impossible in 2 weighings")

    def test_an_impossible_puzzle_is_explained(self):
        self.open("coins=13&weighings=3", phone=True)
        self.expect("notes", "5 v 5")
        self.assertFalse(self.shown("game"))
        self.assert_fits_the_width()

    def test_reload_back_and_a_link_keep_the_outcomes(self):
        self.play("coins=12")
        for name in ("lighter", "balanced"):
            self.step(lambda: self.click(name))
        self.assertEqual(self.address(), "coins=12&outcomes=<=")
        task = self.text("task")
        self.step(lambda: self.script("history.back()"), -1)
        self.step(lambda: self.script("history.forward()"))
        self.browser.refresh()
        self.expect("task", task)
        self.play("coins=12&outcomes=<=")
        self.assertEqual(self.text("task"), task)

    def test_outcomes_that_cannot_occur_are_pointed_out(self):
        self.play("coins=12&method=rotation&outcomes====")
        self.assertEqual(self.moves(), 2)
        self.assertIn("no case gives", self.text("possible"))

    def test_repeated_clicks_and_keys_answer_nothing_unseen(self):
        self.play("coins=22&fakes=2&kind=light", phone=True)
        self.step(lambda: self.double_click("balanced"))
        self.assertTrue(self.hold("=") and self.hold("Enter"))
        self.step(lambda: self.script("for (const _ of [1, 2]) arguments[0].click()",
                                      self.element("lighter")))
        places = self.places(*self.select("#back, #lighter"))
        self.play_to_an_answer()
        self.assertRegex(self.text("heading"), r"^Coins \d+, \d+ are light")
        self.step(lambda: self.double_click("back"), -1)
        self.assertEqual(self.places(*self.select("#back, #lighter")), places)

    def test_a_million_coins_by_keyboard_on_a_phone(self):
        self.play("coins=1000000", phone=True)
        while self.text("heading").startswith("Weighing"):
            self.assertLess(len(self.select(".coin")), 150)
            sign = "<" if self.select("#lighter[aria-disabled=false]") else "="
            self.step(lambda: self.press(sign))
            self.assertTrue(all(map(self.on_screen, ("heading", "outcomes", "controls"))))
            self.assert_fits_the_width()
        self.assertRegex(self.text("heading"), r"^Coin \d+ is")
        self.step(lambda: self.press(Keys.BACKSPACE), -1)

    def test_typing_in_the_form_does_not_play(self):
        self.play("coins=12&outcomes=<")
        self.field("fakes").send_keys("2=", Keys.BACKSPACE)
        self.assertEqual(self.field("fakes").get_attribute("value"), "2")
        self.assertEqual(self.address(), "coins=12&outcomes=<")

    def test_a_lie_is_pointed_out(self):
        self.play("coins=2&kind=light&lies=1&outcomes=<><")
        self.assertIn("weighing 2 was false", self.text("task"))

    def test_the_files_are_those_of_the_command_line(self):
        self.open("coins=20&weighings=5")
        rules = "solve --coins 20 --weighings 5"
        for form in ("json", "svg", "text", "recipe", "latex"):
            saved = self.folder / form
            native(f"{rules} --format {form} -o {saved}")
            self.assertEqual(self.download(form), saved.read_text())
        self.assertIn("verified", native("-", self.download("certificate"), "assay-check").stdout)

    @only_chromium
    def test_a_download_is_saved(self):
        self.browser.execute_cdp_cmd("Browser.setDownloadBehavior",
                                     {"behavior": "allow", "downloadPath": str(self.folder)})
        self.play("coins=12")
        self.click("save-json")
        saved = self.folder / "12-coins-result.json"
        self.wait_until(lambda: saved.exists() and saved.stat().st_size > 0)
        self.assertIn("verified", native(str(saved), program="assay-check").stdout)

    def test_the_checker_judges_the_proof_and_a_forgery(self):
        self.open("coins=13&weighings=3")
        proof = self.download("certificate")
        self.click("prove")
        self.expect("files-status", "Verified")
        self.click("view-check")
        self.check(proof, "Verified")
        self.check(proof.replace('"coins":13', '"coins":12'), "The proof is wrong")

    def check(self, text, verdict):
        self.wait_until(lambda: self.shown("check"))
        self.paste(self.element("solution"), text)
        self.click("run-check")
        self.expect("check-status", verdict)

    def test_a_pasted_solution_is_checked(self):
        self.open("coins=3&view=check", phone=True)
        self.check("Mine <b id=bold>\n1 v 2\n1 v 3", "The strategy is valid")
        self.check(native("solve --coins 3 --format json").stdout, "The strategy is valid")
        self.check("1 v 2\n1 v 2", "The strategy is wrong")
        self.assertIn("3 heavy and 3 light both give = =", self.text("check-details"))
        self.check("", "There is no verdict: ")
        self.assertEqual(self.select("#bold"), [])
        self.assert_fits_the_width()

    def test_a_reload_keeps_the_pasted_text(self):
        self.open("coins=3&view=check")
        self.check("1 v 2\n3 v 2", "valid")
        self.browser.refresh()
        self.assertEqual(self.element("solution").get_attribute("value"), "1 v 2\n3 v 2")

    def test_a_click_brings_the_next_weighing_into_view(self):
        self.play("coins=12", phone=True)
        self.step(lambda: self.click("lighter"))
        self.assertTrue(self.on_screen("task"))

    def test_no_report_outlives_its_text(self):
        self.open("coins=3&view=check")
        self.check("1 v 2\n1 v 3", "valid")
        self.script("arguments[0].click(); arguments[1].value = '1 v 2';"
                    "arguments[1].dispatchEvent(new Event('input', {bubbles: true}))",
                    self.element("run-check"), self.element("solution"))
        self.click("view-solution")
        self.wait_until(lambda: self.shown("game"))  # which the engine answers after the check
        self.assertEqual(self.element("check-status").get_attribute("textContent"), "")

    @only_chromium
    def test_paper_has_the_result_and_no_controls(self):
        self.play("coins=12")
        self.expect("notes", "Counting")
        self.emulate(media="print")
        self.assertTrue(all(map(self.shown, ("rules", "summary", "balance", "notes"))))
        self.assertFalse(any(map(self.shown, ("form", "views", "files", "outcomes"))))

    @only_chromium
    def test_every_control_has_a_name_for_a_screen_reader(self):
        controls = {"button", "checkbox", "combobox", "link", "textbox"}
        for view, part in (("solution", "files"), ("challenge", "tray"), ("check", "check")):
            self.open(f"coins=12&lies=0&seed=0&view={view}")
            self.wait_until(lambda: self.shown(part))
            nodes = self.browser.execute_cdp_cmd("Accessibility.getFullAXTree", {})["nodes"]
            names = [node["name"]["value"] for node in nodes
                     if not node["ignored"] and node["role"]["value"] in controls]
            self.assertGreater(len(names), 30)
            self.assertTrue(all(names))
