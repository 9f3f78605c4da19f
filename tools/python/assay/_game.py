"""A listed game, stated by functions."""

import csv
import io
import itertools
import re
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from typing import Any

from ._native import MOST_CELLS, name_in

# In a cell these mean "or" and "becomes".
_SIGNS = {"|": "\N{BROKEN BAR}", "->": "\N{RIGHTWARDS DOUBLE ARROW}",
          "\N{RIGHTWARDS ARROW}": "\N{RIGHTWARDS DOUBLE ARROW}"}


def _key(value: Any) -> Hashable:
    """Two keys are equal just if the values are."""
    if type(value) in (str, int, bool):
        return (value,)
    equality: object = type(value).__eq__
    if equality in (list.__eq__, tuple.__eq__):
        return equality, tuple(map(_key, value))
    if equality is dict.__eq__:
        return equality, frozenset((key, _key(item)) for key, item in value.items())
    if equality is set.__eq__:
        value = frozenset(value)
    # Each NaN and each generator would be a new outcome, and so tell all cases apart.
    if not isinstance(value, Hashable) or isinstance(value, Iterator) or value != value:
        raise ValueError(f"values such as {value!r} cannot be compared: use a tuple or a string")
    return (value,)


def _as_item(text: str, value: Any = None) -> str:
    for sign, harmless in _SIGNS.items():
        text = text.replace(sign, harmless)
    return text


def _as_outcome(text: str, value: Any) -> str:
    wins = isinstance(value, str) and value.endswith("!")
    return _as_item(text if wins or not text.endswith("!") else f"({text})")


def _as_test(text: str, value: Any) -> str:
    return f"({text})" if text.casefold().removesuffix("s") in ("answer", "weight") else text


class Names:
    """Gives two values the same name in the table just if they are equal."""

    def __init__(self, harmless: Callable[[str, Any], str]) -> None:
        self.values: dict[str, Any] = {}
        self._names: dict[Hashable, str] = {}
        self._harmless = harmless  # takes from a value's text what the table gives a meaning

    def find(self, value: Any) -> str | None:
        return self._names.get(_key(value))

    def name(self, value: Any) -> str:
        """Its name, or else its text, for the library to judge."""
        return self.find(value) or str(value)

    def add(self, value: Any) -> str:
        if name := self.find(value):
            return name
        text = str.__str__(value) if isinstance(value, str) else str(value)
        text = self._harmless(name_in(re.sub(r"[\0-\x1f]", " ", text)) or ascii(value), value)
        # In front, as an outcome that wins must still end in "!".
        name = text
        for number in itertools.count(2):
            if name not in self.values:
                break
            name = f"({number}) {text}"
        self._names[_key(value)] = name
        self.values[name] = value
        return name

    def add_each(self, values: list[Any], noun: str) -> list[str]:
        names = []
        for value in values:
            if self.find(value):
                raise ValueError(f"the {noun} {value!r} is listed twice")
            names.append(self.add(value))
        if not names:
            raise ValueError(f"the game has no {noun}")
        return names

    def add_any_of(self, value: Any, source: str, *given: Any) -> list[str]:
        if not isinstance(value, set):
            return [self.add(value)]
        if not value:
            raise ValueError(f"{source}({', '.join(map(repr, given))}) is an empty set")
        return [self.add(item) for item in sorted(value, key=repr)]


class Game:
    """A puzzle as cases and tests, which are plain values. The functions are called once, here.

    outcome(case, test)  What the test shows. A `set` means any of its items, chosen anew each
                         time. A string that ends in "!" wins, and then nothing else does.
    answer(case)         What must be told; a `set` means any of its items. Default: the case.
    weight(case)         A whole number, for minimise="average". With 0 the game does not start
                         in this case. Default: 1.
    after(case, test)    The case after the test, which must have the same answers.

    >>> game = Game(cases=range(100), tests=range(100), outcome=lambda case, test: case < test)
    """

    def __init__(self, cases: Iterable[Any], tests: Iterable[Any],
                 outcome: Callable[[Any, Any], Any], answer: Callable[[Any], Any] | None = None,
                 weight: Callable[[Any], int] | None = None,
                 after: Callable[[Any, Any], Any] | None = None) -> None:
        if not (isinstance(cases, Iterable) and isinstance(tests, Iterable) and callable(outcome)):
            raise ValueError("cases and tests are lists or ranges, and outcome is a function")
        self.tests = list(itertools.islice(tests, MOST_CELLS + 1))
        self.cases = list(itertools.islice(cases, MOST_CELLS // max(len(self.tests), 1) + 1))
        if len(self.cases) * len(self.tests) > MOST_CELLS:
            raise ValueError(f"the game is past the limit of {MOST_CELLS} cells")
        self._cases, self._tests = Names(_as_item), Names(_as_test)
        self._outcomes, self._answers = Names(_as_outcome), Names(_as_item)

        def cell(case: Any, name: str, test: Any) -> str:
            shown = self._outcomes.add_any_of(outcome(case, test), "outcome", case, test)
            if after and (next_name := self._cases.find(becomes := after(case, test))) != name:
                if next_name is None:
                    raise ValueError(f"after({case!r}, {test!r}) is {becomes!r}, which is no case")
                shown = [f"{item} -> {next_name}" for item in shown]
            return "|".join(shown)

        text = io.StringIO()
        rows = csv.writer(text, delimiter="\t", lineterminator="\n")
        rows.writerow(["case", "answer", "weight", *self._tests.add_each(self.tests, "test")])
        for case, name in zip(self.cases, self._cases.add_each(self.cases, "case")):
            answers = (self._answers.add_any_of(answer(case), "answer", case) if answer
                       else [self._answers.add(case)])
            share = str(weight(case) if weight else 1)
            rows.writerow([name, "|".join(answers), {"True": "1", "False": "0"}.get(share, share),
                           *(cell(case, name, test) for test in self.tests)])
        self._table = text.getvalue()

    def to_csv(self) -> str:
        """The table, as `assay solve --game` reads it. Tabs separate its cells."""
        return self._table

    def _in_names(self, options: dict[str, Any]) -> dict[str, Any]:
        """`truth` may be a case, and `after` a list of pairs of a test and its outcome."""
        named = dict(options)
        if options.get("truth") is not None:
            named["truth"] = self._cases.name(options["truth"])
        if isinstance(after := options.get("after"), Iterable) and not isinstance(after, str):
            records = list(after.items() if isinstance(after, Mapping) else after)
            if not all(isinstance(record, str) or isinstance(record, (list, tuple))
                       and len(record) == 2 for record in records):
                raise ValueError("after is a list of pairs, such as [(test, outcome)]")
            named["after"] = [record if isinstance(record, str) else
                              f"{self._tests.name(record[0])} = {self._outcomes.name(record[1])}"
                              for record in records]
        return named

    def __repr__(self) -> str:
        return f"<Game of {len(self.cases)} cases and {len(self.tests)} tests>"
