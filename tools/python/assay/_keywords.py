"""Turns keywords into the options of a command. The library reads and judges their values."""

import difflib
import inspect
import os
import textwrap
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

from ._native import OPTIONS

Function = TypeVar("Function", bound=Callable[..., Any])

# The functions return values, so only `run` takes these.
_OF_TEXT = {"table": ("format", "output"), "capacity": ("format", "output"),
            "solutions": ("format", "output"), "verify": ("format", "output", "blank"),
            "explain": ("output",), "solve": ("shard", "stats")}


def keywords_of(command: str) -> dict[str, dict[str, Any]]:
    """Those that the function of that name takes."""
    return {name.replace("-", "_"): option for name, option in OPTIONS[command].items()
            if name not in _OF_TEXT[command]}


def documented(function: Function) -> Function:
    """Adds the help of the command's options to the docstring."""
    lines = [inspect.cleandoc(function.__doc__ or ""), "", "Keywords:"]
    for name, option in keywords_of(function.__name__).items():
        choices = f" One of {', '.join(option['choices'])}." if option["choices"] else ""
        lines.append(textwrap.fill(f"{name}={option['value'] or True}: {option['help']}{choices}",
                                   96, initial_indent=" " * 4, subsequent_indent=" " * 8))
    function.__doc__ = "\n".join(lines)
    return function


def refuse_those_of_text(command: str, options: Mapping[str, object]) -> None:
    for name in _OF_TEXT[command]:
        if options.get(name) is not None:
            raise ValueError(f"{command}() takes no {name}: use assay.run('{command}', ...)")


def is_several(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, (str, bytes))


def _text(value: Any) -> str:
    if isinstance(value, (os.PathLike, bytes)):
        return os.fsdecode(value)
    if isinstance(value, range) and value.step == 1 and value:
        return f"{value[0]}..{value[-1]}"
    return ",".join(map(_text, value)) if is_several(value) else str(value)


def words_of(command: str, options: Mapping[str, Any]) -> list[str]:
    words = []
    for keyword, value in options.items():
        name = keyword.replace("_", "-")
        option = OPTIONS[command].get(name)
        if option is None:
            near = difflib.get_close_matches(keyword, keywords_of(command), 1)
            raise ValueError(f"{command}() has no keyword {keyword!r}"
                             + (f": did you mean {near[0]!r}?" if near else ""))
        if value is None or value is False:
            continue
        if not option["value"]:
            if value not in (True, False):
                raise ValueError(f"{keyword} is True or False, not {value!r}")
            words += [f"--{name}"] * bool(value)
            continue
        for item in value if option["repeatable"] and is_several(value) else [value]:
            if not (text := _text(item)):
                raise ValueError(f"{keyword} is empty")
            words.append(f"--{name}={text}")
    return words
