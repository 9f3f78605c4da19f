"""The example notebook, and how results show in one."""

import unittest
from pathlib import Path

import nbclient
import nbformat

import assay


class Notebook(unittest.TestCase):
    def test_the_example_runs(self):
        book = nbformat.read(Path(__file__).parents[2] / "docs/example.ipynb", as_version=4)
        book.cells.append(nbformat.v4.new_code_cell(
            'assay.solve(coins=40, fakes="0..10", kind="light", goal="genuine", time_limit=2);'))
        nbclient.execute(book, kernel_name="python3")
        outputs = [output for cell in book.cells for output in cell.get("outputs", [])]
        kinds = {kind for output in outputs for kind in output.get("data", {})}
        self.assertLessEqual({"image/svg+xml", "image/png", "text/html"}, kinds)
        self.assertIn("positions/s", "".join(output.get("text", "") for output in outputs))

    def test_a_large_result_shows_as_its_recipe_and_text_stays_text(self):
        large = assay.solve(coins=10**6, kind="light")
        self.assertIsNone(large._repr_svg_())
        self.assertIn("S1: 1000000 may be light", large._repr_html_())
        for tests, shown in [(["<b>"], "_repr_svg_"), ([], "_repr_html_")]:
            game = assay.Game(["<b>", "<i>"], tests + ["dull"], lambda case, test: case == test)
            self.assertIn("&lt;b&gt;", getattr(assay.solve(game), shown)())
