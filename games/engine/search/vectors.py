"""Rows of WIDTH numbers that the processor works on all at once, which Numba has no type for.

LLVM picks the instructions that each processor has. The order of the arithmetic is the same on
all of them, and so are the results.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import float32, types, void
from numba.extending import intrinsic, models, register_model

from games.engine.search.workspace import WIDTH


class Vector(types.Type):
    pass


_VECTOR = Vector("vector")
_ROW = ir.VectorType(ir.FloatType(), WIDTH)
_ZEROS = ir.Constant(_ROW, None)
register_model(Vector)(lambda manager, kind: models.PrimitiveModel(manager, kind, _ROW))


def _operation(result: Any, emit: Callable[..., Any]) -> Any:
    """A function of two arguments, whose code `emit` writes."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        values = [
            context.make_array(kind)(context, builder, value).data  # an array is its address
            if isinstance(kind, types.Array)
            else value
            for kind, value in zip(signature.args, arguments, strict=True)
        ]
        return emit(builder, *values)

    return intrinsic(lambda _typing, a, b: (result(a, b), generate))


def _row(builder: Any, table: Any, index: Any) -> Any:
    index = builder.zext(index, ir.IntType(64))
    address = builder.gep(builder.bitcast(table, _ROW.as_pointer()), [index])
    return builder.load(address, align=4)


def _store(builder: Any, array: Any, vector: Any) -> None:
    builder.store(vector, builder.bitcast(array, _ROW.as_pointer()), align=4)


def _shuffled(builder: Any, vector: Any, lanes: list[int]) -> Any:
    mask = ir.Constant(ir.VectorType(ir.IntType(32), len(lanes)), lanes)
    return builder.shuffle_vector(vector, vector, mask)


def _scaled(builder: Any, vector: Any, number: Any) -> Any:
    lone = builder.insert_element(_ZEROS, number, ir.IntType(32)(0))
    return builder.fmul(vector, _shuffled(builder, lone, [0] * WIDTH))


def _dot(builder: Any, a: Any, b: Any) -> Any:
    terms = builder.fmul(a, b)
    while half := terms.type.count // 2:
        low, high = (_shuffled(builder, terms, list(range(at, at + half))) for at in (0, half))
        terms = builder.fadd(low, high)
    return builder.extract_element(terms, ir.IntType(32)(0))


def _rectified_sum(builder: Any, a: Any, b: Any) -> Any:
    total = builder.fadd(a, b)
    return builder.select(builder.fcmp_ordered(">", total, _ZEROS), total, _ZEROS)


row = _operation(_VECTOR, _row)  # (table, index)
store = _operation(void, _store)  # (array, vector)
add = _operation(_VECTOR, lambda builder, a, b: builder.fadd(a, b))
rectified_sum = _operation(_VECTOR, _rectified_sum)  # the sum, with 0 for whatever is below 0
scaled = _operation(_VECTOR, _scaled)  # (vector, number)
dot = _operation(float32, _dot)
