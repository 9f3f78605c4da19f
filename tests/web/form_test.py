"""The solver page: stating a puzzle, its address, and the search."""

import base64
import gzip
import http.server
import re
import shlex
import threading
import unittest
import urllib.parse

from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys

from browsers import native
from solver import ENDLESS, MISCALCULATES, PAGE, SolverTest

IT_TAKES = "" if MISCALCULATES else " It takes"


class FormTest(SolverTest):
    def test_it_has_every_rule_and_every_choice(self):
        self.open()
        rules = native("solve --help").stdout.split("Rules:")[1].split("Question:")[0]
        for name in set(re.findall(r"^  --([a-z-]+)", rules, re.MULTILINE)) - {"puzzle"}:
            self.assertTrue(self.select(f"#form [name={name}]"), name)
        for name, default in (("kind", ""), ("goal", "full"), ("sizes", "equal"),
                              ("ties", "balance"), ("method", "search")):
            refusal = native(f"solve --coins 3 --{name} x", check=False).stderr
            choices = set(re.findall(r"\b[a-z]+\b", refusal.split("one of")[1]))
            offered = {option.get_attribute("value") or default
                       for option in self.select(f"[name={name}] option")}
            self.assertEqual(offered - {""}, choices)

    def test_the_form_gives_the_verdict_the_address_and_the_command(self):
        self.open()
        self.field("coins").send_keys("22")
        self.field("fakes").send_keys(" 2 ")
        self.paste(self.field("kind"), "light")
        self.field("fakes").send_keys(Keys.ENTER)
        self.expect("summary", "Feasible in 5 weighings")
        self.assertEqual(self.address(), "coins=22&fakes=2&kind=light")
        self.assertEqual(self.text("command"), "assay solve --coins 22 --fakes 2 --kind light")
        self.assertIn("Among 22 coins, exactly 2 are fake", self.text("rules"))
        self.assertIn("22 coins", self.browser.title)

    def test_an_address_fills_the_form_and_its_command_does_the_same(self):
        for address in (
                "fakes=1..2&kind=mixed&goal=genuine:2&reference=N&lies=1&pan-limit=2"
                "&after=1+<+2&after=3+=+4&group=3:0..1:light&group=3:1:either",
                "coins=4&kind=light&goal=identify&fixed&uses=3&weights=gold:4&seed=7&letters",
                "coins=5&fakes=0..2&kind=light&goal=count&truth=1+2+light&time-limit=99",
                "coins=4&kind=heavy&ties=arbitrary&sizes=unknown&memory-limit=64",
                "coins=13&minimise=average", "coins=12&method=rotation"):
            self.open(address)
            self.wait_until(lambda: self.shown("views"))
            self.click("solve")
            self.wait_until(lambda: self.shown("views"))
            self.assertCountEqual(*(urllib.parse.parse_qsl(query, keep_blank_values=True)
                                    for query in (address, self.address())))
            words = self.text("command").removeprefix("assay ")
            said = " ".join(native(words).stdout.replace("#", "").split())
            self.assertIn(self.text("summary"), said)

    def test_every_classic_is_one_click_away(self):
        self.open()
        verdicts = {}
        for link in self.select("#classics a"):
            self.script("arguments[0].scrollIntoView()", link)
            self.script("document.getElementById('summary').textContent = ''")
            link.click()
            self.expect("summary", " in ")
            verdicts[link.text] = self.text("summary")
        self.assertIn("Impossible in 3", verdicts.pop("13 coins"))
        self.assertIn("Feasible in 14", verdicts["A million"])
        self.assertTrue(all(verdict.startswith("Feasible") for verdict in verdicts.values()))

    def test_a_flag_may_have_a_value(self):
        for value, fixed in (("true", True), ("1", True), ("0", False)):
            self.play(f"coins=12&reference=&fixed={value}")
            self.assertEqual(self.shown("plan"), fixed)

    def test_bad_input_gets_the_command_line_s_message_beside_its_field(self):
        for name, value in (("fakes", "1+2"), ("fakes", "13"), ("after", "1 2 < 3"),
                            ("lies", "<b id=bold>\u202e")):
            self.open(phone=True)
            self.paste(self.field("coins"), "12")
            self.paste(self.field(name), value)
            self.click("solve")
            message = native(f"solve --coins 12 --{name} {shlex.quote(value)}", check=False).stderr
            for words in re.split(r"^assay: |--[a-z]+", message):
                self.expect("refusal", words.strip())
            label = self.element("refusal").find_element(By.XPATH, "preceding-sibling::*[1]")
            self.assertTrue(self.has_focus(label.find_element(By.NAME, name)))
            self.assertTrue(self.on_screen("refusal"))
            self.assertFalse(self.shown("result") or self.select("#bold"))

    def test_text_from_the_address_stays_text(self):
        text = "<img/id=bold/src=x>&amp;"
        for name, place in ((text, "refusal"), ("outcomes", "trouble"), ("tried", "trouble")):
            view = "challenge" if name == "tried" else text
            self.open("coins=3&" + urllib.parse.urlencode({name: text, "view": view}))
            self.expect(place, text)
            self.assertEqual(self.select("#bold"), [])

    def test_weights_are_read_as_the_command_reads_them(self):
        self.open()
        lists = ("1,\u00a02,\u200b3,5", "rose\u00a0gold,rose gold,E\u0301a,\u00c9a",
                 "\u00c9a,\u00e9a", "wei\u00df,WEISS", "\u0661,\u0662")
        commands = [f"--goal identify --weights '{weights}'" for weights in lists]
        replies = self.ask_all([(command, "write", {"format": "json"}) for command in commands])
        for command, reply in zip(commands, replies):
            ran = native(f"solve {command} --format json", check=False)
            self.assertEqual(reply["text"], ran.stdout or ran.stderr[len("assay: "):-1].replace(
                "--weights", "\u201cWeights of the genuine coins\u201d"))

    @unittest.skipIf(MISCALCULATES, "it shows no interval")
    def test_stop_gives_unknown_with_the_interval_and_the_page_goes_on(self):
        self.open(ENDLESS, phone=True)
        self.expect("so-far", "it takes 4 to 5 weighings")
        self.assertTrue(self.on_screen("stop"))
        self.element("stop").click()
        self.expect("summary", "Unknown: the search was stopped. It takes 4 to 5 weighings.")
        self.assertFalse(self.shown("busy") or self.shown("files"))
        self.click("best")
        self.expect("summary", "Feasible in 5 weighings.")

    def test_another_puzzle_ends_the_search(self):
        self.open(ENDLESS)
        self.wait_until(lambda: self.shown("stop"))
        self.select("#classics a")[3].click()
        self.expect("summary", "Feasible in 2 weighings")

    def test_a_limit_gives_unknown(self):
        self.open(ENDLESS + "&time-limit=0.3")
        self.expect("summary", "Unknown: the time limit was reached." + IT_TAKES)
        self.open("coins=300&fakes=6&kind=mixed&lies=2&memory-limit=16")
        self.expect("summary", "Unknown: the memory limit was reached." + IT_TAKES)
        self.select("#classics a")[0].click()
        self.expect("summary", "Feasible in 3")

    def test_a_crash_gives_unknown(self):
        self.open(ENDLESS)
        self.expect("so-far", "positions" if MISCALCULATES else "it takes")
        self.script("const script = document.createElement('script');"
                    "script.textContent = 'current.engine.hear(0, {crash: \"out of memory\"})';"
                    "document.body.append(script)")
        self.expect("summary", "Unknown: the browser ended the search (out of memory)." + IT_TAKES)

    def test_a_browser_that_cannot_compile_the_engine_says_so(self):
        later = base64.b64encode(gzip.compress(b"\0asm\xff\0\0\0")).decode()
        page = self.folder / "later.html"
        page.write_text(re.sub(r'(<script id="wasm".*?>)[^<]*', rf"\g<1>{later}", PAGE.read_text()))
        self.load(page.as_uri())
        self.select("#classics a")[0].click()
        self.expect("refusal", "this browser cannot run the engine, and may be too old")
        self.forgive()

    def test_no_request_can_leave_the_page(self):
        asked = []

        class Listener(http.server.BaseHTTPRequestHandler):
            def do_GET(self):
                asked.append(self.path)
                self.send_error(404)

        server = self.enterContext(http.server.HTTPServer(("127.0.0.1", 0), Listener))
        threading.Thread(target=server.serve_forever).start()
        self.addCleanup(server.shutdown)
        self.play("coins=12")
        self.script("const script = document.createElement('script');"
                    "script.textContent = `fetch('${arguments[0]}').catch(() => {})`;"
                    "document.body.append(script)", f"http://127.0.0.1:{server.server_port}/")
        self.wait_until(lambda: self.script("return window.faults.length") == 1)
        self.assertEqual(asked, [])
        self.forgive()
