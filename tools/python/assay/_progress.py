"""Shows how far long work has come."""

import sys


class StatusLine:
    """One line that is written over, in a terminal or a notebook. Elsewhere it shows nothing."""

    def __init__(self) -> None:
        self._shown = ""

    def show(self, text: str) -> None:
        if text == self._shown or not sys.stderr:
            return
        if "ipykernel" in sys.modules or sys.stderr.isatty():
            sys.stderr.write("\r" + text.ljust(len(self._shown)) + ("" if text else "\r"))
            sys.stderr.flush()
            self._shown = text
