"""Usage: write_stub.py FOLDER

Prints the type stub of assay._commands, as it is built in FOLDER. In it each keyword is spelled
out, from the declarations of the options.
"""

import ast
import importlib
import inspect
import sys
from typing import Any

HEAD = """from collections.abc import Iterable
from typing import Any, Literal

from ._game import Game
from ._results import Check, FilePath, Result, Verification
"""


def type_of(option: dict[str, Any]) -> str:
    if not option["value"]:
        return "bool | None"
    if option["choices"]:
        words = f"Literal[{', '.join(map(repr, option['choices']))}]"
        return f"{words} | Iterable[{words}] | None" if option["repeatable"] else f"{words} | None"
    return "float | FilePath | Iterable[object] | None"


def main() -> None:
    sys.path.insert(0, sys.argv[1])
    commands, keywords = map(importlib.import_module, ("assay._commands", "assay._keywords"))
    print(HEAD)
    for function in ast.parse(inspect.getsource(commands)).body:
        if not isinstance(function, ast.FunctionDef) or function.name.startswith("_"):
            continue
        parameters = function.args
        if function.decorator_list:
            parameters.kwarg = None
            for name, option in keywords.keywords_of(function.name).items():
                if name not in [given.arg for given in parameters.args]:
                    parameters.kwonlyargs.append(ast.arg(name, ast.Name(type_of(option))))
                    parameters.kw_defaults.append(ast.Constant(...))
        function.decorator_list = []
        function.body = [ast.Expr(ast.Constant(getattr(commands, function.name).__doc__))]
        print(ast.unparse(function))


if __name__ == "__main__":
    main()
