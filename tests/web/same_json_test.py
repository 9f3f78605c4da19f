"""The engine in the page writes the bytes that the native program writes."""

import concurrent.futures
import pathlib
import shlex

from browsers import native
from solver import PAGE, SolverTest

DATA = pathlib.Path(__file__).parents[1] / "data"

# Too large for the tables, and so they reach the climbs, the tactics and the wide counts.
LARGER = ("--coins 595 --fakes 2 --kind light --weighings 11",
          "--coins 20 --fakes 2 --kind mixed --goal identify",
          "--coins 16 --fakes 0..3 --kind light --goal count",
          "--coins 39 --fixed", "--coins 40 --minimise average",
          "--coins 14000000000000 --weighings 28", "--coins 105000000000 --fakes 9 --weighings 40")

WRITE_ALL = """
    const [puzzles, done] = arguments;
    const script = document.createElement("script");
    script.textContent = `window.writeAll = async (puzzles) => {
      const files = [];
      for (const options of puzzles) {
        const engine = new Engine(options);
        files.push(await engine.ask("write", { format: "json" }).then(({ text }) => text, String));
        engine.close();
      }
      return files;
    }`;
    document.body.append(script);
    window.writeAll(puzzles).then(done);"""


def as_options(command):
    options = []
    for word in shlex.split(command):
        if word.startswith("--"):
            options.append([word[2:], ""])
        else:
            options[-1][1] = word
    return options


class SameJsonTest(SolverTest):
    def test_on_every_row_of_the_tables(self):
        commands = [row.split("\t")[0] for table in ("small.tsv", "further.tsv")
                    for row in (DATA / table).read_text().splitlines()[1:]]
        self.assertGreater(len(commands), 800)
        commands += LARGER
        self.open()
        with concurrent.futures.ThreadPoolExecutor(1) as beside:
            expected = beside.map(lambda rules: native(f"solve {rules} --format json"), commands)
            written = self.browser.execute_async_script(WRITE_ALL, list(map(as_options, commands)))
            for command, text, ran in zip(commands, written, expected, strict=True):
                self.assertEqual(text, ran.stdout, command)

    def test_the_page_is_small(self):
        self.assertLessEqual(PAGE.stat().st_size, 1.5 * 2**20)
