"""Letting other threads use the core in the middle of a search.

Linux lets a running thread finish its time slice, whatever its priority, so each step of serving
a player could wait milliseconds for a search. Yielding often makes that wait a fraction of one.
"""

import ctypes
from typing import Any

from llvmlite import ir
from numba import int64, void
from numba.extending import intrinsic

from games.engine.compiling import shared
from games.engine.search.workspace import own_workspace

NODES_BETWEEN_YIELDS = 1_000


def yield_often() -> None:
    """Make this thread's searches give way to other threads. Not for Windows."""
    # Cached code cannot hold an address, which differs in each process, so the workspace does.
    address = ctypes.cast(ctypes.CDLL(None).sched_yield, ctypes.c_void_p).value
    own_workspace().yield_address = address or 0


def _define_call(_typing: Any, address: Any) -> Any:
    def emit(_context: Any, builder: Any, _types: Any, arguments: Any) -> None:
        function = ir.FunctionType(ir.IntType(32), []).as_pointer()
        builder.call(builder.inttoptr(arguments[0], function), [])

    return void(int64), emit


_call: Any = intrinsic(_define_call)


@shared
def give_way(s: Any) -> None:
    if s.yield_address and s.nodes >= s.next_yield:
        s.next_yield = s.nodes + NODES_BETWEEN_YIELDS
        _call(s.yield_address)
