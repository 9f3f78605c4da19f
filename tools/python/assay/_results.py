"""What the functions return."""

import html
import json
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from typing import Any

from ._game import Game
from ._keywords import words_of
from ._native import Session

FilePath = str | os.PathLike[str]

_CASES_IN_A_PICTURE = 81


class Node:
    """A step of a strategy. It unfolds as it is walked: `node["<"]` follows that outcome.

    left, right  The coins on the pans, from 1. A scale with one pan has no `right`.
    scales       With several scales, the pans of each.
    test         In a listed game, the test.
    outcomes     Those that can occur here. Any other that the test has leads to None.
    answer       At a leaf, as in JSON; None elsewhere.
    cases        How many cases are still possible.
    """

    def __init__(self, session: Session, game: Game | None, told: dict[str, Any]) -> None:
        self._session, self._game, self._number = session, game, str(told["number"])
        self._children: dict[str, Node | None] = {}
        self.left: list[int] | None = told.get("left")
        self.right: list[int] | None = told.get("right")
        self.scales: list[dict[str, list[int]]] | None = told.get("scales")
        self.test: Any = told.get("test")
        self.outcomes: list[Any] = told.get("outcomes", [])
        self.answer: Any = told.get("answer")
        self.cases: int = told["cases"]
        if game:
            self.test = game._tests.values.get(self.test)
            self.outcomes = [game._outcomes.values[name] for name in self.outcomes]
            self.answer = game._answers.values.get(self.answer, self.answer)

    def __getitem__(self, outcome: Any) -> "Node | None":
        name = self._game._outcomes.name(outcome) if self._game else str(outcome)
        if name not in self._children:
            told = json.loads(self._session.ask([":child", self._number, name])[1])
            if told == "no outcome":
                raise KeyError(outcome)
            self._children[name] = told and Node(self._session, self._game, told)
        return self._children[name]

    def __iter__(self) -> Iterator[Any]:
        return iter(self.outcomes)

    def __repr__(self) -> str:
        shown = ("left", "right", "scales", "test", "outcomes") if self.outcomes else ("answer",)
        fields = [(name, getattr(self, name)) for name in shown]
        return f"Node({', '.join(f'{name}={it!r}' for name, it in fields if it is not None)})"


class Result:
    """A verdict, with the solver that can tell its strategy and write its proof.

    verdict     "feasible", "impossible", or "unknown" when a limit ended the search.
    weighings   The budget that was given. Otherwise the least one; None when none suffices; or,
                when the verdict is unknown, the least that was not refuted.
    at_most     The least budget for which a strategy was found, or None.
    reason      Why, in a word, as in a table.
    stopped_by  When the verdict is unknown, the limit.
    average     With minimise="average": {"total": ..., "cases": ...}.
    """

    def __init__(self, session: Session, game: Game | None, summary: str,
                 showing: dict[str, Any]) -> None:
        self._session, self._game, self._showing = session, game, showing
        told = json.loads(summary)
        self.verdict: str = told["verdict"]
        self.weighings: int | None = told["weighings"]
        self.at_most: int | None = told["at_most"]
        self.reason: str = told["reason"]
        self.stopped_by: str | None = told["stopped_by"]
        self.average: dict[str, int] | None = told["average"]

    @cached_property
    def strategy(self) -> Node | None:
        """The first step of the strategy in `at_most` weighings, or None without one."""
        if self.at_most is None:
            return None
        return Node(self._session, self._game, json.loads(self._session.ask([":root"])[1]))

    def to_json(self) -> str:
        """The text that `assay solve --format json` writes."""
        return self.to_text("json", blank=False)

    def to_text(self, format: str | None = None, *, blank: bool | None = None) -> str:
        """As text, recipe, json, dot, svg, html or latex. With `blank`, as a worksheet."""
        return self._show(format=format or self._showing["format"], blank=blank)

    def write(self, path: FilePath, format: str | None = None, *,
              blank: bool | None = None) -> None:
        """Writes the file whole or not at all. The format comes from its name by default."""
        self._show(output=os.fspath(path), format=format, blank=blank)

    def write_certificate(self, path: FilePath) -> None:
        """Writes the proof of the verdict, for `check`."""
        self._session.ask([":prove", *words_of("solve", {"certificate": os.fspath(path)})],
                          uses_files=True)

    def _show(self, blank: bool | None, **options: Any) -> str:
        options = self._showing | options | ({} if blank is None else {"blank": blank})
        return self._session.ask([":show", *words_of("solve", options)],
                                 uses_files="output" in options)[1]

    def __str__(self) -> str:
        return self.to_text()

    def __repr__(self) -> str:
        return (f"Result(verdict={self.verdict!r}, weighings={self.weighings}, "
                f"at_most={self.at_most})")

    def _repr_svg_(self) -> str | None:
        small = self.at_most is not None and int(
            self._session.ask([":cases"])[1]) <= _CASES_IN_A_PICTURE
        return self.to_text("svg") if small else None

    def _repr_html_(self) -> str | None:
        return None if self._repr_svg_() else f"<pre>{html.escape(self.to_text('text'))}</pre>"


class Verification:
    """What `verify` found. It is true just if the strategy is valid, and `str` gives the report.

    valid      Whether the strategy settles every case within the budget.
    verdict    "valid", "incomplete" or "wrong".
    weighings  The most that a valid strategy takes, or None.
    report     The strategy as it was read, and each fault.
    """

    def __init__(self, valid: bool, report: str) -> None:
        *_, (verdict, number) = re.findall(r"^The strategy is (\w+):\D*(\d+)", report, re.MULTILINE)
        self.valid, self.report = valid, report
        self.verdict: str = verdict
        self.weighings: int | None = int(number) if valid else None

    def __bool__(self) -> bool:
        return self.valid

    def __str__(self) -> str:
        return self.report

    def __repr__(self) -> str:
        return f"Verification(valid={self.valid})"

    def _repr_html_(self) -> str:
        return f"<pre>{html.escape(self.report)}</pre>"


@dataclass(frozen=True)
class Check:
    """What `check` found: the claim that holds, or else the fault. It is true just if valid."""

    valid: bool
    text: str

    def __bool__(self) -> bool:
        return self.valid


class Text(str):
    """A string that a notebook shows as it would be printed."""

    def _repr_html_(self) -> str:
        return f"<pre>{html.escape(self)}</pre>"


class Count(int):
    """A number that prints however many digits it has."""

    def __repr__(self) -> str:
        return str(Decimal(self))
