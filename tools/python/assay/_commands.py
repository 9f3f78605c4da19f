"""The commands, as functions."""

import contextlib
import json
import os
import subprocess
from collections.abc import Sequence
from decimal import Decimal
from numbers import Integral
from typing import Any

from ._game import Game
from ._keywords import documented, refuse_those_of_text, words_of
from ._native import FOLDER, OPTIONS, Session, Status, Stopped
from ._results import Check, Count, FilePath, Result, Text, Verification

_PARTIAL = (Status.UNDECIDED,)


def _as_file(text: str, files: contextlib.ExitStack) -> str:
    file = files.enter_context(open(os.memfd_create("assay"), "w", encoding="utf-8",
                                    errors="surrogateescape", newline=""))
    file.write(text)
    file.flush()
    return f"/proc/self/fd/{file.fileno()}"


def _ask(session: Session, command: str, options: dict[str, Any], allowed: Sequence[Status],
         strategies: Sequence[FilePath] = (), request: str = "") -> tuple[Status, str]:
    uses_files = any(not isinstance(it, str) for it in strategies) or any(
        OPTIONS[command].get(name, {}).get("file") and not isinstance(it, (Game, dict, type(None)))
        for name, it in options.items())
    with contextlib.ExitStack() as files:
        if isinstance(game := options.get("game"), Game):
            options = game._in_names(options) | {"game": _as_file(game.to_csv(), files)}
        if isinstance(puzzle := options.get("puzzle"), dict):
            text = json.dumps(puzzle, default=lambda it: int(it) if isinstance(it, Integral)
                              else repr(it))
            options = options | {"puzzle": _as_file(text, files)}
        paths = [_as_file(it, files) if isinstance(it, str) else os.path.abspath(it)
                 for it in strategies]
        told = session.ask([request or command, *words_of(command, options), *paths], allowed,
                           uses_files)
    return told


def _json(command: str, options: dict[str, Any]) -> dict[str, Any]:
    refuse_those_of_text(command, options)
    return dict(json.loads(_ask(Session(), command, options | {"format": "json"}, _PARTIAL)[1]))


@documented
def solve(game: Game | FilePath | None = None, **options: Any) -> Result:
    """Decides one puzzle. Without `weighings` it finds the least budget.

    `game` is a `Game`, or the file of a table. A limit that ends the search gives the verdict
    "unknown", with an interval and the best strategy.

    >>> solve(coins=22, fakes=2, kind="light").weighings
    5
    """
    refuse_those_of_text("solve", options)
    showing = {name: options.get(name) for name in ("format", "blank", "no_strategy")}
    if options.get("output") in (None, False):
        options["no_strategy"] = True
    session = Session()
    _, summary = _ask(session, "solve", options | {"game": game}, _PARTIAL, request=":solve")
    return Result(session, game if isinstance(game, Game) else None, summary, showing)


@documented
def table(**options: Any) -> list[dict[str, Any]]:
    """A row for each cell, with the columns of the CSV.

    With `weighings` a cell is a verdict. Without, it is the least budget for a number of coins.

    >>> table(coins=range(12, 14), weighings=3)[1]["verdict"]
    'impossible'
    """
    told = _json("table", options)
    return list(told["cells" if "cells" in told else "rows"])


@documented
def capacity(**options: Any) -> list[dict[str, Any]]:
    """The most coins for each budget, as rows with the columns of the CSV.

    >>> [row["coins"] for row in capacity(weighings=range(2, 5))]
    [3, 12, 39]
    """
    return list(_json("capacity", options)["rows"])


@documented
def explain(game: Game | FilePath | None = None, **options: Any) -> str:
    """Says why a puzzle can or cannot be solved. A limit that ends it raises `Stopped`."""
    refuse_those_of_text("explain", options)
    return Text(_ask(Session(), "explain", options | {"game": game}, ())[1])


@documented
def solutions(game: Game | FilePath | None = None, **options: Any) -> dict[str, Any]:
    """The winning `openings`, and the number of `strategies` or the fixed `plans`, as in JSON.

    >>> solutions(coins=3, weighings=2)["strategies"]
    24
    """
    told = _json("solutions", options | {"game": game})
    if told.get("strategies") is not None:
        told["strategies"] = Count(Decimal(told["strategies"]))
    return told


@documented
def verify(strategy: FilePath, game: Game | FilePath | None = None,
           **options: Any) -> Verification:
    """Checks a strategy as it was written. A string is its text, and a `Path` is its file.

    Text that cannot be read raises `ValueError`, and a limit that ends the check `Stopped`.

    >>> verify("1 v 2", coins=3, kind="light").valid
    True
    """
    refuse_those_of_text("verify", options)
    if not isinstance(strategy, (str, os.PathLike)):
        raise ValueError("the strategy must be text, such as result.to_json(), or a Path")
    status, report = _ask(Session(), "verify", options | {"game": game}, [Status.WRONG], [strategy])
    return Verification(status == Status.OK, report)


def check(path: FilePath) -> Check:
    """Has `assay-check`, which shares no code with the search, judge a certificate or a result.

    A file that it cannot read raises `ValueError`.
    """
    name = os.path.abspath(path)
    ran = subprocess.run([FOLDER / "assay-check", name], capture_output=True, encoding="utf-8",
                         errors="replace", check=False)
    text = (ran.stdout + ran.stderr).strip().removeprefix("assay-check: ")
    if ran.returncode == Status.BAD_INPUT:
        raise ValueError(text)
    if ran.returncode not in (Status.OK, Status.WRONG):
        raise Stopped(f"assay-check was ended by signal {-ran.returncode}")
    return Check(ran.returncode == Status.OK, text.removeprefix(f"{name}: "))


def run(command: str, *strategies: FilePath, **options: Any) -> str:
    """The text that a command prints, in any of its formats. `strategies` are as for `verify`.

    >>> run("capacity", weighings=range(2, 5), format="bfile").split()
    ['2', '3', '3', '12', '4', '39']
    """
    if command not in OPTIONS:
        raise ValueError(f"{command!r} is none of {', '.join(OPTIONS)}")
    allowed = [Status.UNDECIDED, Status.WRONG] if command == "verify" else _PARTIAL
    return Text(_ask(Session(), command, options, allowed, strategies)[1])
