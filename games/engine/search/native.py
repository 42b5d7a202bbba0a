"""The decorator that turns a function of this package into machine code."""

from pathlib import Path
from typing import Any, get_args, get_type_hints

import numba

from games.engine import compiling
from games.engine.search.workspace import LAYOUT, Workspace

_compile = compiling.Compiler(Path(compiling.__file__), *Path(__file__).parent.glob("*.py"))

# The search allocates nothing and never divides by zero, so Numba need not guard either.
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True, "no_rewrites": True}

_NUMBA_TYPES = {
    int: numba.int64,
    bool: numba.boolean,
    type(None): numba.void,
    Workspace: numba.from_dtype(LAYOUT),
}


def compiled(function: compiling.Function) -> compiling.Function:
    """Compile now, for exactly the annotated types.

    Left to infer them, Numba would compile a version for each constant argument, and its cache
    cannot load a recursive function that has more than one version.
    """
    *arguments, result = [_numba_type(hint) for hint in get_type_hints(function).values()]
    return _compile(function, result(*arguments), **_OPTIONS)


def _numba_type(hint: Any) -> Any:
    items = get_args(hint)
    return numba.types.Tuple(list(map(_numba_type, items))) if items else _NUMBA_TYPES[hint]
