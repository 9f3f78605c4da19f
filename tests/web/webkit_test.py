"""Three faults of WebKit 2.50.

host.hpp and pad in tools/web/wasm, and tools/web/page/engine.js, say what they are.
"""

import unittest
import urllib.parse

from browsers import BROWSER, native
from solver import ENDLESS, MISCALCULATES, SolverTest

STOP_AGAIN_AND_AGAIN = """
    const [options, job, request, done] = arguments;
    (async () => {
      for (let wait = 0; wait < 40; wait += 4) {
        const engine = new Engine(options);
        engine.ask(job, request).catch(() => {});
        await Promise.all(engine.workers);
        await new Promise((resolve) => setTimeout(resolve, wait));
        engine.stop("enough");
      }
    })().then(done);"""

# Changes the first replies that have a key, as they come from the workers named.
MISCALCULATE = """
    const [workers, key, value] = arguments;
    const hear = Engine.prototype.hear;
    const left = new Set(workers);
    Engine.prototype.hear = function (number, message) {
      if (message.reply && key in message.reply && left.delete(number)) message.reply[key] = value;
      return hear.call(this, number, message);
    };"""


class MiscalculationTest(SolverTest):
    def test_only_that_browser_has_the_warning(self):
        self.play("coins=12")
        self.assertEqual(self.shown("miscalculates"), MISCALCULATES)

    @unittest.skipUnless(MISCALCULATES, "a fault of WebKit")
    def test_a_verdict_needs_both_workers_and_its_proof(self):
        for change, cause in ((([0], "verdict", "impossible"), "the results differ"),
                              (([1], "notes", "The least mean is 4."), "the results differ"),
                              (([0, 1], "valid", False), "no accepted proof")):
            self.open()
            self.script(MISCALCULATE, *change)
            self.script("location.hash = 'coins=12'")
            self.expect("summary", cause)
            self.script("document.getElementById('form').requestSubmit()")
            self.expect("summary", "Feasible in 3")

    @unittest.skipUnless(MISCALCULATES, "a fault of WebKit")
    def test_the_interval_of_a_stopped_search_is_not_shown(self):
        self.open(ENDLESS)
        self.expect("so-far", "2 s")
        self.assertNotIn("takes", self.text("so-far"))
        self.element("stop").click()
        self.expect("summary", "Unknown: the search was stopped.")
        self.assertNotIn("takes", self.text("summary"))

    @unittest.skipUnless(MISCALCULATES, "a fault of WebKit")
    def test_no_other_reply_of_only_one_worker_comes_out(self):
        self.open()
        for job, request, key in (("write", {"format": "json"}, "text"),
                                  ("explain", {"patient": True}, "text"),
                                  ("check", {"text": "1 v 2", "dashes": ""}, "valid")):
            self.script(MISCALCULATE, [1], key, "spoiled")
            spoiled, sound = self.ask_all([("--coins 3 --kind light", job, request)] * 2)
            self.assertIn("the results differ", spoiled["text"])
            self.assertNotIn("Unknown", str(sound))


@unittest.skipUnless(BROWSER == "webkit", "a fault of WebKit")
class EndedWorkerTest(SolverTest):
    """It depends on timing, so the browser compiles beside the search, as it does for users."""

    environment = {"JSC_useConcurrentJIT": "1"}

    def test_the_page_outlives_it(self):
        self.open()
        for address, job, request in ((ENDLESS, "solve", {}),
                                      ("coins=3000", "write", {"format": "json"})):
            options = urllib.parse.parse_qsl(address)
            self.browser.execute_async_script(STOP_AGAIN_AND_AGAIN, options, job, request)
        self.select("#classics a")[0].click()
        self.expect("summary", "Feasible in 3")


@unittest.skipUnless(BROWSER == "webkit", "a fault of WebKit")
class InterpreterTest(SolverTest):
    """Compiled code hides the fault, except when the compiler is late."""

    environment = {"JSC_useBBQJIT": "0", "JSC_useOMGJIT": "0"}

    def test_a_search_that_is_cut_short_unwinds_rightly(self):
        rules = "--coins 8 --fakes 2..4 --goal count --pan-limit 1"
        self.open()
        replies = self.ask_all([(f"{rules} --memory-limit {limit}", "write", {"format": "json"})
                                for limit in range(500, 508)])
        self.assertEqual({reply["text"] for reply in replies},
                         {native(f"solve {rules} --format json").stdout})
