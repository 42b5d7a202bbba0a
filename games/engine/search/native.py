"""The decorators that turn a function of this package into machine code."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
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
    with _no_garbage_collection():
        return _compile(function, result(*arguments), **_OPTIONS)


def inlined(function: compiling.Function) -> compiling.Function:
    """For a function with one caller: compile it only as a part of that caller.

    Each `compiled` function optimises its own copy of all that it calls, which is slow.
    """
    return _compile(function, inline="always", **_OPTIONS)


@contextmanager
def _no_garbage_collection() -> Iterator[None]:
    """Numba makes millions of objects, and looking for cycles among them slows it down."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def _numba_type(hint: Any) -> Any:
    items = get_args(hint)
    return numba.types.Tuple(list(map(_numba_type, items))) if items else _NUMBA_TYPES[hint]
