"""Two faults of WebKit 2.50 that the build keeps clear of.

tools/web/wasm/host.hpp and tools/web/wasm/pad say what they are.
"""

import os
import unittest
import urllib.parse
from unittest import mock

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


@unittest.skipUnless(BROWSER == "webkit", "a fault of WebKit")
class EndedWorkerTest(SolverTest):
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

    @classmethod
    def setUpClass(cls):
        cls.enterClassContext(mock.patch.dict(os.environ, JSC_useBBQJIT="0", JSC_useOMGJIT="0"))
        super().setUpClass()

    def test_a_search_that_is_cut_short_unwinds_rightly(self):
        rules = "--coins 8 --fakes 2..4 --goal count --pan-limit 1"
        self.open()
        replies = self.ask_all([(f"{rules} --memory-limit {limit}", "write", {"format": "json"})
                                for limit in range(500, 508)])
        self.assertEqual({reply["text"] for reply in replies},
                         {native(f"solve {rules} --format json").stdout})
