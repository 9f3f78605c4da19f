"""Drives the page in headless Chromium. Usage: browser_test.py PATH_TO_ASSAY"""

import json
import os
import pathlib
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
        subprocess.run([ASSAY, *command.split(), "-o", self.page], input=typed.encode(), check=True)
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
        self.press(Keys.TAB, Keys.TAB, Keys.TAB, Keys.ENTER, "=", "<")
        self.assertEqual(self.text("heading"), "Coin 2 is heavy.")
        self.press(Keys.TAB, Keys.SPACE)
        self.assertEqual(self.text("heading"), "Weighing 3")

    def test_fixed_plan_is_listed_in_advance(self):
        self.open("verify --coins 3 -", "1 v 2\n1 v 3\n")
        self.assertEqual(self.text("plan-list").splitlines(), ["1 v 2", "1 v 3"])
        self.play_every_case(3)

    def test_phone_width(self):
        self.open("table --coins 12..14,120 --weighings 3,5")
        metrics = {"width": 320, "height": 640, "deviceScaleFactor": 1, "mobile": False}
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
        self.addCleanup(self.browser.execute_cdp_cmd, "Emulation.clearDeviceMetricsOverride", {})
        for coins, budget in ((12, 3), (13, 3), (120, 5)):
            self.choose("coins", coins)
            self.choose("budget", budget)
            width = self.browser.execute_script("return document.documentElement.scrollWidth")
            self.assertLessEqual(width, 320)

    def test_title_stays_text(self):
        title = "Mine </script><!-- <b id=bold>&amp;</b> \\u0041"
        self.open("verify --coins 3 --kind light -", title + "\n1 v 2\n")
        self.assertIn(title, self.text("summary"))
        self.assertEqual(self.browser.find_elements(By.ID, "bold"), [])


if __name__ == "__main__":
    unittest.main()
