"""Exhaustive strategy search for counterfeit-coin balance puzzles, and for any listed game.

>>> import assay
>>> assay.solve(coins=12).weighings
3

A keyword is an option of the command of the same name, with `_` for `-`. Bad input raises
`ValueError`.
"""

from ._commands import capacity, check, explain, run, solutions, solve, table, verify
from ._game import Game
from ._native import VERSION, Stopped
from ._results import Check, Node, Result, Verification

__version__: str = VERSION
__all__ = [
    "Check", "Game", "Node", "Result", "Stopped", "Verification",
    "capacity", "check", "explain", "run", "solutions", "solve", "table", "verify",
]
