"""What the tests of the pages share.

ASSAY_BROWSER is chromium (the default), firefox or webkit. ASSAY_BIN is the folder of the native
programs, and ASSAY_PAGE the solver page.
"""

import json
import os
import pathlib
import shlex
import shutil
import subprocess
import tempfile
import unittest
from unittest import mock

from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException, TimeoutException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

BROWSER = os.environ.get("ASSAY_BROWSER", "chromium")
BUTTONS = {-1: "lighter", 0: "balanced", 1: "heavier"}
PHONE = (320, 640)

only_chromium = unittest.skipUnless(BROWSER == "chromium", "only Chromium's driver can do this")


def native(command, typed="", program="assay", check=True):
    return subprocess.run([pathlib.Path(os.environ["ASSAY_BIN"]) / program, *shlex.split(command)],
                          input=typed, capture_output=True, text=True, check=check)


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
    service = webdriver.chrome.service.Service(shutil.which("chromedriver"))
    return webdriver.Chrome(service=service, options=options)


def start_firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    options.add_argument("-headless")
    options.set_preference("network.dns.disabled", True)  # for the browser's own services
    service = webdriver.firefox.service.Service(shutil.which("geckodriver"), log_path=os.devnull)
    return webdriver.Firefox(service=service, options=options)


def start_webkit():
    """It has no headless mode, so it needs a display such as xvfb-run gives."""
    os.environ["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"  # or it emulates a GPU on the same cores
    return webdriver.WebKitGTK(executable_path=shutil.which("WebKitWebDriver"),
                               options=webdriver.WebKitGTKOptions(), service_log_path=os.devnull)


def start_browser():
    browser = {"chromium": start_chromium, "firefox": start_firefox,
               "webkit": start_webkit}[BROWSER]()
    browser.set_window_size(1200, 900)
    browser.set_script_timeout(300)
    return browser


WATCH = """
    window.faults = [];
    addEventListener("error", (event) => faults.push(event.message));
    addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
    addEventListener("securitypolicyviolation", (event) => faults.push(event.blockedURI));"""


class BrowserTest(unittest.TestCase):
    environment = {}  # added to the browser's

    @classmethod
    def setUpClass(cls):
        cls.enterClassContext(mock.patch.dict(os.environ, cls.environment))
        cls.folder = pathlib.Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.browser = cls.enterClassContext(start_browser())

    def load(self, address, phone=False):
        """Not every browser has a window as small as a phone, so that is a frame."""
        self.browser.switch_to.default_content()
        self.browser.get("about:blank")
        if phone:
            frame = self.folder / "phone.html"
            frame.write_text(f'<iframe width={PHONE[0]} height={PHONE[1]} style="border: 0" '
                             f'src="{address}"></iframe>')
            self.browser.get(frame.as_uri())
            self.browser.switch_to.frame(0)
            self.script("focus()")
        else:
            self.browser.get(address)
        self.script(WATCH)

    def tearDown(self):
        """Nothing was fetched, nothing tried to be, and nothing went wrong."""
        fetched = self.script("return performance.getEntriesByType('resource').map((e) => e.name)")
        self.assertEqual(self.script("return window.faults || []"), [])
        if BROWSER == "chromium":
            events = [json.loads(entry["message"])["message"]
                      for entry in self.browser.get_log("performance")]
            fetched += [event["params"]["request"]["url"] for event in events
                        if event["method"] == "Network.requestWillBeSent"]
            self.assertEqual(self.browser.get_log("browser"), [])
        self.assertEqual([url for url in fetched
                          if not url.startswith(("file:///", "data:,", "blob:"))], [])

    def forgive(self):
        """For a test that provokes a fault."""
        self.script("window.faults = []")
        for log in ("performance", "browser") if BROWSER == "chromium" else ():
            self.browser.get_log(log)

    def script(self, source, *arguments):
        return self.browser.execute_script(source, *arguments)

    def element(self, name):
        return self.browser.find_element(By.ID, name)

    def select(self, selector):
        return self.browser.find_elements(By.CSS_SELECTOR, selector)

    def shown(self, name):
        return self.script("const it = document.getElementById(arguments[0]);"
                           "return it.getClientRects().length > 0 &&"
                           "getComputedStyle(it).visibility === 'visible'", name)

    def text(self, name):
        """The drivers differ in what they take for the text of an element."""
        return self.script("const it = document.getElementById(arguments[0]);"
                           "return it.getClientRects().length > 0 ? it.innerText.trim() : ''", name)

    def texts(self, selector):
        return self.script("return [...document.querySelectorAll(arguments[0])]"
                           ".filter((it) => it.getClientRects().length > 0)"
                           ".map((it) => it.textContent.trim())", selector)

    def wait_until(self, condition, failure=lambda: "it never happened"):
        try:
            WebDriverWait(self.browser, 60, 0.01, [StaleElementReferenceException]).until(
                lambda _: condition())
        except TimeoutException:
            self.fail(failure())

    def expect(self, name, words):
        self.wait_until(lambda: words in self.text(name),
                        lambda: f"{name} says {self.text(name)!r}, and not {words!r}")

    def press(self, *keys):
        webdriver.ActionChains(self.browser).send_keys(*keys).perform()

    def hold(self, key):
        """Whether the page keeps the repeats of a key from having their effect."""
        return not self.script("return document.activeElement.dispatchEvent(new KeyboardEvent("
                               "'keydown', {key: arguments[0], repeat: true, bubbles: true,"
                               "cancelable: true}))", key)

    def double_click(self, name):
        self.script("arguments[0].scrollIntoView({block: 'nearest'})", self.element(name))
        webdriver.ActionChains(self.browser).double_click(self.element(name)).perform()

    def emulate(self, **media):
        self.browser.execute_cdp_cmd("Emulation.setEmulatedMedia", media)
        self.addCleanup(self.browser.execute_cdp_cmd, "Emulation.setEmulatedMedia",
                        {"media": "", "features": []})

    def on_screen(self, name):
        return self.script("const box = arguments[0].getBoundingClientRect();"
                           "return box.top >= -1 && box.bottom <= innerHeight + 1",
                           self.element(name))

    def places(self, *elements):
        return self.script("return [...arguments].map((it) => it.getBoundingClientRect()).map("
                           "(box) => [box.x, box.y + scrollY, box.width].map(Math.round))",
                           *elements)

    def has_focus(self, element):
        return self.script("return document.activeElement === arguments[0]", element)

    def assert_fits_the_width(self):
        self.assertLessEqual(self.script("return document.documentElement.scrollWidth"), PHONE[0])

    def moves(self):
        return len(self.select("#history li"))

    def step(self, act, by=1):
        moves = self.moves() + by
        act()
        self.wait_until(lambda: self.moves() == moves, lambda: f"{self.moves()} moves, not {moves}")

    def play_to_an_answer(self):
        while self.text("heading").startswith("Weighing"):
            self.step(self.select("#outcomes [aria-disabled=false]")[0].click)

    def play_every_case(self, coins):
        """Answers as a balance would, from the coins that the page draws on its pans."""
        for fake in map(str, range(1, coins + 1)):
            for way, weight in (("heavy", 1), ("light", -1)):
                for _ in range(3):
                    left, right = self.texts("#left .coin"), self.texts("#right .coin")
                    if not left:
                        break
                    self.assertEqual(len(left), len(right))
                    tilt = weight * ((fake in left) - (fake in right))
                    self.step(lambda: self.script("arguments[0].click()",
                                                  self.element(BUTTONS[tilt])))
                self.assertEqual(self.text("heading"), f"Coin {fake} is {way}.")
                self.step(lambda: self.script("arguments[0].click()", self.element("restart")),
                          -self.moves())
