"""The solver page speaks its own language, and keeps the next thing to press in view."""

import time
from pathlib import Path

from browsers import only_chromium
from solver import SolverTest

# The lines on which each long number or run of the player stands.
LINES_OF_NUMBERS = """
    const walker = document.createTreeWalker(document.getElementById("game"), NodeFilter.SHOW_TEXT);
    const lines = [];
    while (walker.nextNode()) {
      for (const found of walker.currentNode.data.matchAll(/\\d+\\u2013\\d+|\\d{4,}/g)) {
        const range = document.createRange();
        range.setStart(walker.currentNode, found.index);
        range.setEnd(walker.currentNode, found.index + found[0].length);
        lines.push(new Set([...range.getClientRects()].map((box) => Math.round(box.top))).size);
      }
    }
    return lines;"""


class OwnWordsTest(SolverTest):
    def solve(self, **values):
        self.open()
        for name, value in values.items():
            self.paste(self.field(name), value)
        self.click("solve")

    def test_a_refusal_names_and_focuses_a_field(self):
        for address, field, words in (
                ("coins=12&reference=x", "reference", "“Reference coins”"),
                ("coins=12&goal=detect", "fakes", "“Fakes”"),
                ("coins=30&letters", "letters", "“Call the coins A, B, C”"),
                ("coins=9&method=rotation&minimise=average", "minimise", "“Minimise”"),
                ("weighings=3", "coins", "“Coins”"),
                ("coins=9&after=x --coins", "after", "'x --coins'")):
            self.open(address)
            self.expect("refusal", words)
            self.assertNotRegex(self.text("refusal"), r"(?<!'x )--[a-z]|assay ")
            self.assertTrue(self.has_focus(self.field(field)), address)
        self.assertNotIn("spare", self.text("question").lower())

    def test_the_page_has_the_notices_of_its_libraries(self):
        self.open()
        self.assertEqual(self.select("#notices pre")[0].get_attribute("textContent"),
                         (Path(__file__).parents[2] / "NOTICES").read_text())

    def test_advice_names_no_command(self):
        for address, text, words in (
                ("coins=9&kind=light", "1 2 3 v 4 5 6\n  < 1 v 2", "Weighings already made"),
                ("coins=13&weighings=3", "1 v 2\n3 v 4\n5 v 6", "Solution"),
                ("coins=12", "1-3 v 4-6", "3-5 means")):
            self.open(address + "&view=check")
            self.wait_until(lambda: self.shown("check"))
            self.paste(self.element("solution"), text)
            self.click("run-check")
            self.wait_until(lambda: words in self.text("check-status") + self.text("check-details"),
                            lambda: self.text("check"))
            self.assertNotRegex(self.text("check"), r"--[a-z]|assay ")
        self.assertTrue(self.has_focus(self.element("dashes")))

    def test_numbers_are_taken_as_people_write_them(self):
        self.solve(coins="1,000,000")
        self.expect("rules", "Among 1000000 coins")
        for fakes in ("1–4", "1 to 4", "1-4"):
            self.solve(coins="5", fakes=fakes, kind="light")
            self.expect("command", "--fakes 1..4")
        self.solve(coins="200", after="100,101 < 1 to 2")
        self.expect("command", "'100,101 < 1..2'")

        self.play("coins=1000000&view=challenge")
        self.paste(self.element("left-field"), "1 to 333,333")
        self.paste(self.element("right-field"), "333,334–666,666")
        self.step(lambda: self.click("weigh"))
        self.assertRegex(self.address(), r"tried=1\.\.333333.+333334\.\.666666$")

    def test_a_chip_works_when_its_puzzle_is_open(self):
        self.play("coins=12&weighings=3", phone=True)
        self.paste(self.field("coins"), "99")
        self.script("scrollTo(0, 0)")
        self.select("#classics a")[0].click()
        self.wait_until(lambda: self.shown("game") and self.on_screen("outcomes"))
        self.assertEqual(self.field("coins").get_attribute("value"), "12")

    def test_the_recipe_is_shown_and_checked(self):
        self.play("coins=39")
        self.script("arguments[0].open = true", self.element("recipe"))
        self.expect("recipe-text", "S1: 39 may be either")
        recipe = self.text("recipe-text")
        self.click("view-check")
        self.paste(self.element("solution"), recipe)
        self.click("run-check")
        self.expect("check-status", "is valid")

    def test_a_download_is_refused_at_once_or_says_what_it_lacks(self):
        self.play("coins=1000000")
        self.wait_until(lambda: self.shown("files") and not self.shown("busy"))
        for form, words in (("json", "too large for a page"), ("svg", "download the recipe")):
            self.click(f"save-{form}")
            self.expect("files-status", words)
            self.assertNotRegex(self.text("files-status"), r"--[a-z]|assay ")
        self.play("coins=300&fixed")
        self.download("svg")
        self.assertIn("It is shortened", self.text("files-status"))
        self.download("text")
        self.assertNotIn("shortened", self.text("files-status"))

    def test_stopping_a_download_leaves_the_board_alone(self):
        self.play("coins=100000")
        self.wait_until(lambda: self.shown("files") and "Working" not in self.text("notes"))
        self.step(lambda: self.script("for (const it of arguments) it.click()",
                                      *map(self.element, ("save-json", "lighter", "stop"))))
        self.expect("files-status", "stopped")
        self.assertFalse(self.shown("trouble"))

    def screen(self, width, height):
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": width, "height": height, "deviceScaleFactor": 1, "mobile": width < 500})
        self.browser.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": True})
        self.addCleanup(self.browser.execute_cdp_cmd, "Emulation.clearDeviceMetricsOverride", {})
        self.addCleanup(self.browser.execute_cdp_cmd, "Emulation.setTouchEmulationEnabled",
                        {"enabled": False})

    def tap(self, element, times=1):
        """Where it stands, without scrolling to it."""
        x, y = self.script("const box = arguments[0].getBoundingClientRect();"
                           "return [box.x + box.width / 2, box.y + box.height / 2]", element)
        for kind, points in [("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])] * times:
            self.browser.execute_cdp_cmd("Input.dispatchTouchEvent",
                                         {"type": kind, "touchPoints": points})
        time.sleep(0.5)  # or the next tap would count as part of this one

    @only_chromium
    def test_the_next_thing_to_press_is_in_view_by_touch(self):
        for size in ((390, 720), (1280, 800)):
            self.screen(*size)
            for address in ("coins=12&fixed", "coins=1000000&lies=1&reference=2&goal=identify"):
                self.play(address)
                for _ in range(2):
                    self.assertTrue(all(map(self.on_screen, ("heading", "outcomes", "back"))), size)
                    self.step(lambda: self.tap(self.element("lighter")))
                    self.assertLessEqual(max(self.script(LINES_OF_NUMBERS), default=1), 1)
                self.step(lambda: self.tap(self.element("back"), 2), -1)
                self.assertEqual(self.moves(), 1)
            self.assertGreater(len(self.script(LINES_OF_NUMBERS)), 3)

            self.play("coins=12&view=challenge")
            for coin in (0, 1, 1):
                self.tap(self.select("#tray button")[coin])
            self.assertTrue(all(map(self.on_screen, ("heading", "weigh", "back"))), size)
            self.step(lambda: self.tap(self.element("weigh")))
            self.assertIn("tried=1+", self.address())
