"""The solver page beside one native thread, on the puzzles of the suite `baseline`.

tests/web/browsers.py says how the browser and the programs are chosen.
"""

import os
import pathlib
import statistics
import sys
import time
import urllib.parse

from selenium.webdriver.remote.webdriver import WebDriver

sys.path.insert(0, str(pathlib.Path(__file__).parents[4] / "tests/web"))
import browsers  # noqa: E402

Options = dict[str, object]

RECORDS: list[Options] = [{"kind": "light", "fakes": fakes, "coins": coins, "weighings": 13}
                          for fakes, coins in ((2, 1786), (3, 213), (4, 79), (5, 47))]
ROUNDS = 3

# From a new address to the verdict on the page.
SOLVE = """
    const [address, done] = arguments;
    const summary = document.getElementById("summary");
    const start = performance.now();
    new MutationObserver((_, observer) => {
      if (!summary.className) return;
      observer.disconnect();
      done([summary.className, (performance.now() - start) / 1000]);
    }).observe(summary, { attributes: true });
    location.hash = address;"""


def rest() -> None:
    time.sleep(1)


def page_seconds(browser: WebDriver, options: Options) -> float:
    browser.execute_script("location.hash = ''")
    rest()
    verdict, seconds = browser.execute_async_script(SOLVE, urllib.parse.urlencode(options))
    if verdict != "feasible":
        sys.exit(f"{options} is {verdict}")
    rest()  # while the page explains it
    return seconds


def native_seconds(options: Options) -> float:
    words = " ".join(f"--{name} {value}" for name, value in options.items())
    rest()
    start = time.perf_counter()
    browsers.native(f"solve {words} --threads 1 --no-strategy --expect feasible")
    return time.perf_counter() - start


def measure(browser: WebDriver, options: Options) -> list[float]:
    """The median times of the native program, of a page's first search, and of its second."""
    rounds = []
    for _ in range(ROUNDS):
        browser.get("about:blank")
        browser.get(pathlib.Path(os.environ["ASSAY_PAGE"]).as_uri())
        first, second = (page_seconds(browser, options) for _ in range(2))
        rounds.append((native_seconds(options), first, second))
    return [statistics.median(times) for times in zip(*rounds)]


def main() -> None:
    with browsers.start_browser() as browser:
        times = [measure(browser, options) for options in RECORDS]
        name = f"{browsers.BROWSER} {browser.capabilities['browserVersion']}"
    for search, label in ((1, "first"), (2, "second")):
        cells = [f"{1000 * row[search]:.0f} / {1000 * row[0]:.0f}" for row in times]
        mean = statistics.geometric_mean(row[search] / row[0] for row in times)
        print(f"| {name} | {label} | {' | '.join(cells)} | {mean:.1f} |")


if __name__ == "__main__":
    main()
