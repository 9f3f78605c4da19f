"""The solver page, as its tests handle it."""

import os
import pathlib
import platform
import shlex

from selenium.webdriver.common.by import By

from browsers import BROWSER, BrowserTest

PAGE = pathlib.Path(os.environ["ASSAY_PAGE"]).resolve()

# There the page shows only what two workers agree on, so no interval of a stopped search.
MISCALCULATES = BROWSER == "webkit" and platform.machine() == "x86_64"

# It stays undecided, with 4 weighings not refuted and a strategy in 5.
ENDLESS = "coins=21&fakes=0..3&kind=light&goal=count"

# Firefox runs a driver's script apart from the page's own names.
ASK_ALL = """
    const [requests, done] = arguments;
    const script = document.createElement("script");
    script.textContent = `window.askAll = async (requests) => {
      const replies = [];
      for (const [options, job, request] of requests) {
        const engine = new Engine(options);
        replies.push(await engine.ask(job, request).catch(({ message }) => ({ text: message })));
        engine.close();
      }
      return replies;
    }`;
    document.body.append(script);
    window.askAll(requests).then(done);"""


def as_options(command):
    options = []
    for word in shlex.split(command):
        if word.startswith("--"):
            options.append([word[2:], ""])
        else:
            options[-1][1] = word
    return options


class SolverTest(BrowserTest):
    def open(self, address="", phone=False):
        self.load(f"{PAGE.as_uri()}#{address}", phone)

    def play(self, address, phone=False):
        self.open(address, phone)
        self.wait_until(lambda: self.shown("game"))

    def ask_all(self, requests):
        """The engine's replies. A request has options as on a command line, a job and its input."""
        return self.browser.execute_async_script(
            ASK_ALL, [[as_options(command), *rest] for command, *rest in requests])

    def address(self):
        return self.script("return decodeURIComponent(location.hash.slice(1))")

    def field(self, name):
        return self.browser.find_element(By.NAME, name)

    def click(self, name):
        self.script("arguments[0].scrollIntoView({block: 'center'})", self.element(name))
        self.element(name).click()

    def paste(self, element, text):
        self.script("arguments[0].value = arguments[1];"
                    "arguments[0].dispatchEvent(new Event('input', {bubbles: true}));"
                    "arguments[0].dispatchEvent(new Event('change'))", element, text)

    def download(self, form):
        """Takes the file from the link that the page clicks."""
        self.wait_until(lambda: self.shown("files"))
        self.script("""
            const create = URL.createObjectURL;
            URL.createObjectURL = (file) => create(window.file = file);
            HTMLAnchorElement.prototype.click = () => { URL.createObjectURL = create; };""")
        self.click(f"save-{form}")
        self.expect("files-status", "Wrote")
        return self.browser.execute_async_script("window.file.text().then(arguments[0])")
