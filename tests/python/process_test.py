"""Living in somebody else's process: signals, threads, memory and the terminal."""

import contextlib
import copy
import io
import os
import signal
import threading
import time
import unittest
from concurrent.futures import ThreadPoolExecutor

import assay

TOO_HARD = dict(coins=40, fakes=range(11), kind="light", goal="genuine")


class Terminal(io.StringIO):
    def isatty(self):
        return True


class Process(unittest.TestCase):
    def test_ctrl_c_from_a_thread_that_runs_meanwhile_stops_each_search(self):
        for function, options in [(assay.solve, {}), (assay.explain, {}), (assay.table, {}),
                                  (assay.solutions, {"weighings": 3})]:
            threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGINT)).start()
            self.assertRaises(KeyboardInterrupt, function, **TOO_HARD, **options)
            for thread in set(threading.enumerate()) - {threading.current_thread()}:
                thread.join()  # which would never end, if the search went on
            self.assertEqual(assay.solve(coins=12).weighings, 3)

    def test_a_limit_gives_unknown_with_its_best_strategy(self):
        with contextlib.redirect_stderr(Terminal()) as terminal:
            result = assay.solve(**TOO_HARD, time_limit=2)
        self.assertIn("positions/s", terminal.getvalue())
        self.assertEqual((result.verdict, result.stopped_by), ("unknown", "time"))
        self.assertLess(result.weighings, result.at_most)
        self.assertTrue(result.strategy.left)
        self.assertRaises(assay.Stopped, result.write_certificate, os.devnull)
        self.assertRaises(assay.Stopped, assay.explain, **TOO_HARD, weighings=3, time_limit=0.1)
        with self.assertWarnsRegex(UserWarning, "unfinished"):
            row, = assay.table(**TOO_HARD, weighings=3, time_limit=0.1)
        self.assertEqual(row["verdict"], "unknown")

    def test_the_limits_begin_anew_and_leave_out_pythons_own_memory(self):
        ballast = bytearray(b"x") * (200 << 20)
        result = assay.solve(coins=120, memory_limit=64, time_limit=1)
        time.sleep(1.1)
        self.assertIn('"strategy"', result.to_json())
        del ballast

    def test_threads_keep_their_own_names_and_results(self):
        def text(job):
            return str(assay.solve(coins=3 + job % 20, letters=job % 2 == 0))

        with ThreadPoolExecutor(4) as pool:
            self.assertEqual(list(pool.map(text, range(200))), list(map(text, range(200))))

    def test_a_solver_is_never_copied(self):
        self.assertRaisesRegex(TypeError, "to_json", copy.deepcopy, assay.solve(coins=3))
