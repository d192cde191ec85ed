"""Floating point, DSP, division and system instructions on each core. supplement.py says what is in each class.

The figures are those of GCC 12's pipeline descriptions (gcc/config/arm/cortex-*.md) unless a comment says otherwise.
Where the time depends on the operands, GCC has the longest for the Cortex-A8, and a usual one elsewhere.
"""

from __future__ import annotations

from typing import NamedTuple


class Cost(NamedTuple):
    like: str  # the common instruction whose pipe it takes
    cycles: int  # for which it holds that pipe
    latency: int
    addend_later: int = 0  # cycles by which an accumulator is needed later than the factors


_ALU, _MULTIPLY, _LOAD = "add r0, r1, r2", "mul r0, r1, r2", "ldr r0, [r1]"
_NEON, _NEON_SHIFT = "vadd.i32 d0, d1, d2", "vshr.u32 d0, d1, #1"
_NEON_Q = "vadd.i32 q0, q1, q2"
_TO_CORE, _FROM_CORE = "vmov r0, s0", "vmov s0, r0"

Figures = tuple[int, ...]  # the fields of a Cost, after `like`


def _floats(sizes: str, like: str, **classes: tuple[Figures, ...]) -> dict[str, Cost]:
    return {
        f"{name}_{size}": Cost(like, *figures)
        for name, columns in classes.items()
        for size, figures in zip(sizes.split(), columns)
    }


def _scalar(like: str = _NEON, **classes: tuple[Figures, ...]) -> dict[str, Cost]:
    """Each class has figures for single precision, then for double."""
    return _floats("single double", like, **classes)


def _vector(quad_like: str = _NEON, **classes: tuple[Figures, ...]) -> dict[str, Cost]:
    """Each class has figures for d registers, then for q."""
    costs = _floats("d q", _NEON, **classes)
    return {name: cost._replace(like=quad_like) if name.endswith("_q") else cost for name, cost in costs.items()}


def _system(refill: int) -> dict[str, Cost]:
    """isb and an exception empty the pipeline, as a mispredicted branch does; the kernel's own time is not counted.
    The other system instructions are taken as moves, and swp as a load and a store, for want of any source."""
    return {
        "refill": Cost(_ALU, refill, 1),
        "system": Cost(_ALU, 1, 1),
        "load_and_store": Cost(_LOAD, 2, 3),
    }


_A8_NEON = {
    **_vector(
        move=((1, 5), (2, 6)),
        add=((1, 5), (2, 6)),
        convert=((1, 5), (2, 6)),
        multiply=((1, 5), (2, 6)),
        accumulate=((1, 9), (2, 10)),
    ),
    "rounding_shift_q": Cost(_NEON_SHIFT, 2, 5),
    "difference_accumulate_q": Cost(_NEON_SHIFT, 2, 7, 2),
}

_A8 = {
    **_A8_NEON,
    **_scalar(  # VFPLite is not pipelined
        move=((4, 4), (4, 4)),
        compare=((4, 4), (4, 4)),
        add=((10, 10), (10, 10)),
        convert=((7, 7), (7, 7)),
        multiply=((12, 12), (17, 17)),
        accumulate=((21, 21), (26, 26)),
        divide=((37, 37), (65, 65)),
    ),
    "dual_multiply": Cost(_MULTIPLY, 1, 5),
    "dual_accumulate_long": Cost(_MULTIPLY, 2, 6),
    "from_status": Cost(_TO_CORE, 1, 1),
    "to_status": Cost(_FROM_CORE, 1, 1),
    **_system(13),
}

_A9 = {
    **_A8_NEON,
    **_scalar(
        move=((1, 2), (1, 2)),
        compare=((1, 1), (1, 1)),
        add=((1, 4), (1, 4)),
        convert=((1, 4), (1, 4)),
        multiply=((1, 4), (2, 5)),
        accumulate=((1, 8), (2, 9)),
        divide=((15, 15), (25, 25)),
    ),
    "short_multiply": Cost(_MULTIPLY, 1, 3),
    "short_accumulate": Cost(_MULTIPLY, 1, 3),
    "from_status": Cost(_TO_CORE, 1, 2),
    "to_status": Cost(_FROM_CORE, 1, 2),
    **_system(11),
}

_A7 = {
    **_vector(  # GCC has two cycles for d registers too; the core's table has one, for its 64-bit unit
        move=((1, 4), (2, 4)),
        add=((1, 4), (2, 4)),
        convert=((1, 4), (2, 4)),
        multiply=((2, 4), (4, 6)),
        accumulate=((2, 8, 4), (4, 10, 4)),
    ),
    **_scalar(
        move=((1, 4), (1, 4)),
        compare=((1, 4), (1, 4)),
        add=((1, 4), (1, 4)),
        convert=((1, 4), (1, 4)),
        multiply=((1, 4), (4, 7)),
        accumulate=((1, 8, 4), (4, 11, 4)),
        divide=((14, 16), (29, 31)),
    ),
    "divide": Cost(_MULTIPLY, 5, 5),
    "from_status": Cost(_TO_CORE, 1, 4),
    "to_status": Cost(_FROM_CORE, 1, 4),
    **_system(8),
}

_A15 = {
    **_vector(
        move=((1, 4), (1, 4)),
        add=((1, 6), (2, 6)),
        convert=((1, 6), (2, 6)),
        multiply=((1, 5), (2, 5)),
        accumulate=((1, 9), (2, 9)),
    ),
    **_scalar(
        move=((1, 4), (2, 7)),
        compare=((1, 8), (1, 8)),
        add=((1, 6), (2, 10)),
        convert=((1, 6), (1, 6)),
        multiply=((1, 7), (2, 12)),
        accumulate=((1, 6), (2, 11)),
    ),
    **_scalar(_NEON_SHIFT, divide=((1, 10), (1, 18))),
    "divide": Cost(_MULTIPLY, 1, 10),  # GCC has 9 for udiv
    "from_status": Cost(_TO_CORE, 1, 5),
    "to_status": Cost(_FROM_CORE, 1, 5),
    **_system(15),
}

_A53 = {
    **_vector(
        _NEON_Q,
        move=((1, 4), (1, 4)),
        add=((1, 4), (1, 4)),
        convert=((1, 4), (1, 4)),
        multiply=((1, 4), (1, 4)),
        accumulate=((1, 8, 4), (1, 8, 4)),
    ),
    **_scalar(
        move=((1, 4), (1, 4)),
        compare=((1, 4), (1, 4)),
        add=((1, 4), (1, 4)),
        convert=((1, 4), (1, 4)),
        multiply=((1, 4), (1, 4)),
        accumulate=((1, 8, 4), (1, 8, 4)),
        divide=((3, 14), (3, 29)),
    ),
    "divide": Cost(_MULTIPLY, 2, 4),
    "checksum": Cost(_ALU, 1, 2),
    "from_status": Cost(_TO_CORE, 1, 5),
    "to_status": Cost(_FROM_CORE, 1, 2),
    **_system(8),
}

_M4 = {
    **_scalar(  # from the manual's table 7-1; a result that is used at once costs a cycle more
        _ALU,
        move=((1, 1),),
        compare=((1, 1),),
        add=((1, 2),),
        convert=((1, 2),),
        multiply=((1, 2),),
        accumulate=((3, 4, 1),),
        divide=((14, 15),),
    ),
    "from_status": Cost(_ALU, 1, 1),
    "to_status": Cost(_ALU, 1, 1),
    **_system(3),
}

# Nothing is published for Krait, whose model starts from the Cortex-A15's.
COSTS = {"a8": _A8, "a9": _A9, "a7": _A7, "a15": _A15, "krait": {**_A15, **_system(11)}, "a53": _A53, "m4": _M4}
