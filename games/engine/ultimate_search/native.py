"""The decorator that turns a function of this package into machine code."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numba

from games.engine import compiling
from games.engine.search import budget, scores, yielding
from games.engine.ultimate_search.workspace import LAYOUT
from games.engine.variants import ultimate_rules as rules

for rule in (rules.has_line, rules.free_squares, rules.list_moves, rules.play, rules.winner):
    compiling.shared(rule)

_compile = compiling.Compiler(
    *Path(__file__).parent.glob("*.py"),
    *(Path(str(module.__file__)) for module in (compiling, budget, scores, yielding, rules)),
)


def compiled(*types: Any) -> Callable[[compiling.Function], compiling.Function]:
    """Compile now a function from the workspace and these types to an integer."""
    signature = numba.int64(numba.from_dtype(LAYOUT), *types)
    return partial(
        _compile, signature=signature, _nrt=False, error_model="numpy", no_cfunc_wrapper=True
    )
