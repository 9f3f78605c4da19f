"""Drives the page in headless Chromium. Usage: browser_test.py PATH_TO_ASSAY"""

import json
import os
import pathlib
import shlex
import shutil
import subprocess
import sys
import tempfile
import unittest

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys

ASSAY = sys.argv.pop(1)
BUTTONS = {-1: "lighter", 0: "balanced", 1: "heavier"}


def start_chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for flag in ("headless", "disable-gpu", "disable-quic", "no-first-run", "disable-sync",
                 "disable-background-networking", "disable-component-update",
                 "disable-dev-shm-usage"):
        options.add_argument("--" + flag)
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    options.set_capability("goog:loggingPrefs", {"performance": "ALL", "browser": "ALL"})
    return webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)


class PageTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = pathlib.Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.browser = cls.enterClassContext(start_chromium())

    def open(self, command, typed=""):
        self.page = self.folder / f"{self.id()}.html"
        subprocess.run([ASSAY, *shlex.split(command), "-o", self.page], input=typed.encode(),
                       check=True)
        self.browser.get("about:blank")
        self.browser.get_log("performance")
        self.browser.get(self.page.as_uri())

    def tearDown(self):
        """The page itself is the only thing ever loaded, and nothing was blocked or went wrong."""
        events = [json.loads(entry["message"])["message"]
                  for entry in self.browser.get_log("performance")]
        requests = [event["params"]["request"]["url"] for event in events
                    if event["method"] == "Network.requestWillBeSent"]
        self.assertEqual([url for url in requests if url != "data:,"], [self.page.as_uri()])
        self.assertEqual(self.browser.get_log("browser"), [])

    def element(self, name):
        return self.browser.find_element(By.ID, name)

    def text(self, name):
        return self.element(name).text

    def press(self, *keys):
        webdriver.ActionChains(self.browser).send_keys(*keys).perform()

    def choose(self, axis, value):
        self.browser.find_element(By.CSS_SELECTOR, f"[name={axis}][value='{value}'] + span").click()

    def use_a_phone(self):
        metrics = {"width": 320, "height": 640, "deviceScaleFactor": 1, "mobile": False}
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
        self.addCleanup(self.browser.execute_cdp_cmd, "Emulation.clearDeviceMetricsOverride", {})

    def on_screen(self, name):
        return self.browser.execute_script(
            "const box = arguments[0].getBoundingClientRect();"
            "return box.top >= -1 && box.bottom <= innerHeight + 1", self.element(name))

    def play_to_an_answer(self):
        while self.text("heading").startswith("Weighing"):
            self.browser.find_element(By.CSS_SELECTOR, "#outcomes [aria-disabled=false]").click()

    def play_every_case(self, coins):
        """Answers as a balance would, from the coins that the page draws on its pans."""
        for fake in map(str, range(1, coins + 1)):
            for way, weight in (("heavy", 1), ("light", -1)):
                for _ in range(3):
                    left, right = self.text("left").split(), self.text("right").split()
                    if not left:
                        break
                    self.assertEqual(len(left), len(right))
                    self.element(BUTTONS[weight * ((fake in left) - (fake in right))]).click()
                self.assertEqual(self.text("heading"), f"Coin {fake} is {way}.")
                self.element("restart").click()

    def test_twelve_coins(self):
        self.open("solve --coins 12 --weighings 3")
        self.play_every_case(12)

    def test_table_plays_thirteen_with_a_reference_and_explains_without(self):
        self.open("table --coins 1..14 --weighings 3 --reference 0,1")
        self.assertFalse(self.element("game").is_displayed())
        self.choose("coins", 13)
        self.assertIn("Impossible", self.text("summary"))
        self.assertIn("5 v 5", self.text("notes"))
        self.assertFalse(self.element("game").is_displayed())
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
        self.assertEqual(self.text("plan-list").splitlines(), ["1 v 2", "1 v 3"])
        self.play_every_case(3)

    def test_phone_width(self):
        self.open("table --coins 12..14,120 --weighings 3,5")
        self.use_a_phone()
        for coins, budget in ((12, 3), (13, 3), (120, 5)):
            self.choose("coins", coins)
            self.choose("budget", budget)
            width = self.browser.execute_script("return document.documentElement.scrollWidth")
            self.assertLessEqual(width, 320)

    def test_no_button_moves_under_the_pointer(self):
        self.open("solve --coins 22 --fakes 2 --kind light")
        self.use_a_phone()
        places = [self.element(name).rect for name in ("back", "lighter")]
        self.play_to_an_answer()
        self.assertRegex(self.text("heading"), r"^Coins \d+, \d+ are light")
        steps = len(self.text("history").splitlines())
        webdriver.ActionChains(self.browser).double_click(self.element("back")).perform()
        self.assertEqual(self.text("heading"), f"Weighing {steps - 1}")
        self.assertEqual([self.element(name).rect for name in ("back", "lighter")], places)

    def test_a_double_click_or_a_held_key_answers_once(self):
        self.open("solve --coins 120")
        webdriver.ActionChains(self.browser).double_click(self.element("balanced")).perform()
        for key, text in (("=", "="), ("Enter", "\r")):
            self.browser.execute_cdp_cmd("Input.dispatchKeyEvent", {
                "type": "keyDown", "key": key, "text": text, "autoRepeat": True})
        self.assertEqual(self.text("heading"), "Weighing 2")

    def test_the_game_stays_on_a_phone_s_screen(self):
        self.open("solve --coins 1000")
        self.use_a_phone()
        self.press(Keys.TAB)
        focus = self.browser.switch_to.active_element
        self.press(Keys.BACKSPACE)
        self.assertEqual(self.browser.switch_to.active_element, focus)
        for _ in range(5):
            self.press("<")
            self.assertTrue(all(map(self.on_screen, ("task", "outcomes", "controls"))))

    def test_a_lie_is_pointed_out(self):
        self.open("verify --coins 3 --kind light --lies 1 -", "1 v 2\n" * 3)
        self.assertEqual(self.text("key").splitlines(), ["light?"])
        self.press("<", ">", "<")
        self.assertEqual(self.text("heading"), "Coin 1 is light.")
        self.assertEqual(self.text("task"), "The outcome of weighing 2 was false.")

    def test_what_the_records_leave_comes_before_the_game(self):
        self.open("solve --coins 12 --after '1 2 3 4 < 5 6 7 8'")
        self.assertIn("8 cases", self.text("puzzle"))
        self.assertFalse(self.element("notes").is_displayed())
        self.assertIn("12 coins", self.browser.title)

    def test_an_impossible_puzzle_is_explained(self):
        self.open("solve --coins 13 --weighings 3")
        self.assertIn("5 v 5", self.text("notes"))

    def test_a_table_shows_its_verdicts_and_plays_its_last_cells(self):
        self.open("table --coins 1..130 --weighings 1..5 --reference 0,1")
        self.choose("budget", 5)
        struck = self.browser.find_elements(By.CSS_SELECTOR, ".choices .impossible")
        self.assertEqual([int(count.text) for count in struck], [1, 2, *range(121, 131)])
        self.choose("coins", 120)
        self.assertEqual(self.text("heading"), "Weighing 1")

    def test_a_table_warns_of_cells_that_cannot_be_played(self):
        self.open("solve --coins 3")
        command = [ASSAY, *"table --coins 20000 --weighings 10 --format html".split()]
        ran = subprocess.run(command, capture_output=True)
        self.assertIn(b"lacks the strategy of 1", ran.stderr)

    def test_genuine_coins_stand_out_as_an_answer(self):
        self.open("solve --coins 4 --fakes 2 --kind light --goal genuine:1")
        self.play_to_an_answer()
        found = [coin.text for coin in self.browser.find_elements(By.CSS_SELECTOR, ".found")]
        self.assertIn(" " + ", ".join(found) + " ", self.text("heading"))

    def test_forced_colours_keep_the_balance(self):
        self.open("solve --coins 12")
        self.browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {
            "features": [{"name": "forced-colors", "value": "active"}]})
        self.addCleanup(self.browser.execute_cdp_cmd, "Emulation.setEmulatedMedia",
                        {"features": []})
        beam = self.browser.find_element(By.CLASS_NAME, "beam")
        self.assertEqual(beam.value_of_css_property("background-color"), "rgba(0, 0, 0, 1)")

    def test_title_stays_text(self):
        title = "Mine </script><!-- <b id=bold>&amp;</b> \\u0041"
        self.open("verify --coins 3 --kind light -", title + "\n1 v 2\n")
        self.assertIn(title, self.text("summary"))
        self.assertEqual(self.browser.find_elements(By.ID, "bold"), [])


if __name__ == "__main__":
    unittest.main()
