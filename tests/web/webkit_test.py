"""Three faults of WebKit 2.50.

host.hpp and pad in tools/web/wasm, and tools/web/page/verdict.js, say what they are.
"""

import platform
import unittest
import urllib.parse

from browsers import BROWSER, native
from solver import ENDLESS, SolverTest

STOP_AGAIN_AND_AGAIN = """
    const [options, job, request, done] = arguments;
    (async () => {
      for (let wait = 0; wait < 40; wait += 4) {
        const engine = new Engine(options);
        engine.ask(job, request).catch(() => {});
        await engine.worker;
        await new Promise((resolve) => setTimeout(resolve, wait));
        engine.stop("enough");
      }
    })().then(done);"""

# Changes one verdict on its way to the page, and keeps the worker that gave each.
MISCALCULATE = """
    const [spoiled, change] = arguments;
    const ask = Engine.prototype.ask;
    window.workers = [];
    Engine.prototype.ask = async function (job, request) {
      const reply = await ask.call(this, job, request);
      const spoil = job === "solve" && workers.push(await this.worker) === spoiled;
      return spoil ? { ...reply, ...change } : reply;
    };"""

MISCALCULATES = BROWSER == "webkit" and platform.machine() == "x86_64"


class MiscalculationTest(SolverTest):
    def test_only_that_browser_has_the_warning(self):
        self.play("coins=12")
        self.assertEqual(self.shown("miscalculates"), MISCALCULATES)

    @unittest.skipUnless(MISCALCULATES, "a fault of WebKit")
    def test_a_verdict_of_only_one_search_is_not_shown(self):
        changes = ({"verdict": "impossible", "summary": "Impossible."},
                   {"notes": "The least average is 4."})
        for spoiled, change in enumerate(changes, 1):
            self.open()
            self.script(MISCALCULATE, spoiled, change)
            self.script("location.hash = 'coins=12'")
            self.expect("summary", "Unknown: the browser miscalculated")
            self.script("document.getElementById('form').requestSubmit()")
            self.expect("summary", "Feasible in 3")
            self.assertEqual(self.script("return workers.map((it) => it === workers[0])"),
                             [True, True, False, False])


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
