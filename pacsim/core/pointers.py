"""The few operations on addresses that let one compiled loop run any game and any agent.

Numba has no syntax for these, so each is an intrinsic: a function that emits a line or two of LLVM.
They work in kernels only. Wherever an address is expected, a record may be given instead.
"""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic


def _as_pointer(builder: Any, value: Any, pointer_type: Any = cgutils.voidptr_t) -> Any:
    convert = builder.inttoptr if isinstance(value.type, ir.IntType) else builder.bitcast
    return convert(value, pointer_type)


@intrinsic
def call(typing: Any, function: Any, first: Any, second: Any, third: Any) -> Any:
    """Call the kernel at an `entry_point` with three records. What it raises is passed on."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        convention, argument_types = context.call_conv, [types.voidptr] * 3
        function_type = convention.get_function_type(types.int64, argument_types)
        callee = builder.inttoptr(values[0], function_type.as_pointer())
        arguments = [_as_pointer(builder, value) for value in values[1:]]
        status, answer = convention.call_function(builder, callee, types.int64, argument_types, arguments)
        with cgutils.if_unlikely(builder, status.is_error):
            convention.return_status_propagate(builder, status)
        return answer

    return types.int64(function, first, second, third), emit


@intrinsic
def call_python(typing: Any, function: Any, first: Any, second: Any) -> Any:
    """Call the Python function with this `id` on two addresses, for an int. What it raises is passed on."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        python = context.get_python_api(builder)
        lock = python.gil_ensure()
        addresses = [builder.ptrtoint(_as_pointer(builder, value), cgutils.intp_t) for value in values[1:]]
        arguments = [python.long_from_ssize_t(address) for address in addresses]
        result = python.call_function_objargs(builder.inttoptr(values[0], python.pyobj), arguments)
        for argument in arguments:
            python.decref(argument)
        with cgutils.if_unlikely(builder, cgutils.is_null(builder, result)):
            python.gil_release(lock)
            context.call_conv.return_exc(builder)
        answer = python.long_as_longlong(result)
        python.decref(result)
        python.gil_release(lock)
        return answer

    return types.int64(function, first, second), emit


@intrinsic
def record_at(typing: Any, address: Any, kind: Any) -> Any:
    """The record of a given type at an address."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return _as_pointer(builder, values[0], context.get_value_type(kind.dtype))

    return kind.dtype(address, kind), emit


@intrinsic
def copy_bytes(typing: Any, target: Any, source: Any, count: Any) -> Any:
    """Copy the first `count` bytes of one record over another."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        cgutils.raw_memcpy(builder, *(_as_pointer(builder, value) for value in values[:2]), values[2], 1)
        return context.get_dummy_value()

    return types.void(target, source, types.intp), emit


@intrinsic
def copy_record(typing: Any, target: Any, source: Any) -> Any:
    """Copy a record over another of the same type."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        cgutils.raw_memcpy(builder, values[0], values[1], cgutils.intp_t(target.size), 1)
        return context.get_dummy_value()

    return (types.void(target, source), emit) if target == source else None
