"""The calls into the library, whose side is tools/python/native/."""

import ctypes
import enum
import json
import os
import re
import sys
import threading
import warnings
import weakref
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NoReturn

from ._progress import StatusLine

_MOMENT_MS = 10

FOLDER = Path(__file__).parent
_library = ctypes.CDLL(str(FOLDER / "libassay-python.so"))


def _function(name: str, result: Any, *parameters: Any) -> Any:
    return ctypes.CFUNCTYPE(result, *parameters)((f"assay_{name}", _library))


_open = _function("open", ctypes.c_void_p)
_close = _function("close", None, ctypes.c_void_p)
_ask = _function("ask", ctypes.c_int, ctypes.c_void_p, ctypes.c_char_p, ctypes.c_size_t,
                 ctypes.c_int)
_interrupt = _function("interrupt", None, ctypes.c_void_p)
_output = _function("output", ctypes.c_char_p, ctypes.c_void_p)
_messages = _function("messages", ctypes.c_char_p, ctypes.c_void_p)
_progress = _function("progress", ctypes.c_char_p, ctypes.c_void_p)
_name_in = _function("name_in", ctypes.c_char_p, ctypes.c_char_p)
_declared = json.loads(_function("declarations", ctypes.c_char_p)())

VERSION: str = _declared["version"]
MOST_CELLS: int = _declared["most_cells"]
# For each command, its options: `value` is empty for a flag.
OPTIONS: dict[str, dict[str, dict[str, Any]]] = _declared["commands"]


class Stopped(RuntimeError):
    """A limit on time or memory ended work that has no partial result."""


class Status(enum.IntEnum):
    INTERRUPTED = -1
    OK = 0
    WRONG = 1
    BAD_INPUT = 2
    UNDECIDED = 3
    NOT_WRITTEN = 4


def name_in(text: str) -> str:
    """The name that a cell with this text has in a listed game."""
    return str(_name_in(text.encode(errors="replace")).decode())


def _in_keywords(message: str) -> str:
    """Spells the options as keywords, outside the quotes that hold the user's own text."""
    message = re.sub(r"^/proc/self/fd/\d+: ", "", message)
    return re.sub(r"(?<!\w)'[^']*'|--([a-z][a-z-]*)",
                  lambda found: (found[1] or "").replace("-", "_") or found[0], message)


def _warn(message: str) -> None:
    """Names the user's line."""
    frame, level = sys._getframe(), 1
    while frame.f_back and Path(frame.f_code.co_filename).parent == FOLDER:
        frame, level = frame.f_back, level + 1
    warnings.warn(message.removeprefix("note: "), stacklevel=level)


class Session:
    """Runs requests one after another, and keeps the puzzle that it has solved."""

    def __init__(self) -> None:
        self._handle = _open()
        self._turn = threading.Lock()
        weakref.finalize(self, _close, self._handle).atexit = False

    def __reduce__(self) -> NoReturn:
        raise TypeError("a result holds a running solver: pickle or copy its to_json() instead")

    def ask(self, words: Sequence[str], allowed: Sequence[Status] = (),
            uses_files: bool = False) -> tuple[Status, str]:
        """The status and the output. Any status but OK and those allowed is an exception.

        Starting a thread takes longer than most requests. So one that touches no file of the user,
        and is thus safe to repeat, first gets a moment on this thread.
        """
        if any("\0" in word for word in words):
            raise ValueError("a value holds the character NUL")
        request = os.fsencode("\0".join(words))
        with self._turn:
            status = (Status.INTERRUPTED if uses_files
                      else Status(_ask(self._handle, request, len(request), _MOMENT_MS)))
            if status == Status.INTERRUPTED:
                status = self._wait_for(request)
            output: str = _output(self._handle).decode(errors="replace")
            said = _messages(self._handle).decode(errors="replace")
        messages = [_in_keywords(line) for line in said.split("\n") if line]
        if status != Status.OK and not (status in allowed and output):
            error = {Status.WRONG: AssertionError, Status.UNDECIDED: Stopped,
                     Status.NOT_WRITTEN: OSError}.get(status, ValueError)
            raise error("\n".join(messages))
        for message in messages:
            _warn(message)
        return status, output

    def _wait_for(self, request: bytes) -> Status:
        """The request has a thread of its own, so that this one is free for Ctrl-C."""
        statuses: list[int] = []
        busy = threading.Lock()

        def work() -> None:
            try:
                statuses.append(_ask(self._handle, request, len(request), 0))
            finally:
                busy.release()

        busy.acquire()
        worker = threading.Thread(target=work, name="assay")
        line = StatusLine()
        try:
            worker.start()
            while not busy.acquire(timeout=0.2):
                line.show(_progress(self._handle).decode(errors="replace"))
        finally:
            # A further Ctrl-C must not free the session while the library still works in it.
            while worker.ident and not statuses and worker.is_alive():
                try:
                    _interrupt(self._handle)
                    busy.acquire(timeout=0.02)
                except KeyboardInterrupt:
                    pass
            line.show("")
        return Status(statuses[0])
