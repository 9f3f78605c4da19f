"""The engine in the page writes the bytes that the native program writes."""

import concurrent.futures
import pathlib
import shlex

from browsers import native
from solver import PAGE, SolverTest

DATA = pathlib.Path(__file__).parents[1] / "data"

# These reach the climbs, the tactics and the counts past 32 bits. Their text is cut short.
LARGER = ("--coins 595 --fakes 2 --kind light --weighings 11",
          "--coins 20 --fakes 2 --kind mixed --goal identify",
          "--coins 16 --fakes 0..3 --kind light --goal count",
          "--coins 30 --fakes 15 --kind light", "--coins 15 --fakes 2 --kind light --fixed",
          "--coins 40 --minimise average", "--coins 14000000000000", "--coins 5000000000 --lies 1")

WRITE_ALL = """
    const [puzzles, format, done] = arguments;
    const script = document.createElement("script");
    script.textContent = `window.writeAll = async (puzzles, format) => {
      const files = [];
      for (const options of puzzles) {
        const engine = new Engine(options);
        files.push(await engine.ask("write", { format }).then(({ text }) => text, String));
        engine.close();
      }
      return files;
    }`;
    document.body.append(script);
    window.writeAll(puzzles, format).then(done);"""


def as_options(command):
    options = []
    for word in shlex.split(command):
        if word.startswith("--"):
            options.append([word[2:], ""])
        else:
            options[-1][1] = word
    return options


class SameJsonTest(SolverTest):
    def assert_same(self, commands, form):
        self.open()
        with concurrent.futures.ThreadPoolExecutor(1) as beside:
            expected = beside.map(lambda rules: native(f"solve {rules} --format {form}"), commands)
            puzzles = list(map(as_options, commands))
            written = self.browser.execute_async_script(WRITE_ALL, puzzles, form)
            for command, text, ran in zip(commands, written, expected, strict=True):
                self.assertEqual(text, ran.stdout, command)

    def test_on_every_row_of_the_tables(self):
        commands = [row.split("\t")[0] for table in ("small.tsv", "further.tsv")
                    for row in (DATA / table).read_text().splitlines()[1:]]
        self.assertGreater(len(commands), 800)
        self.assert_same(commands, "json")

    def test_on_larger_puzzles(self):
        self.assert_same(LARGER, "text")

    def test_the_page_is_small(self):
        self.assertLessEqual(PAGE.stat().st_size, 1.5 * 2**20)
