"""The Python face of search.c: a run of instructions on one core's model, to be timed or put in a better order."""

from __future__ import annotations

import ctypes
import heapq
from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import accumulate
from pathlib import Path
from typing import Any, NamedTuple

from neoncrypto.compiler.pressure import UNLIMITED, Demand
from neoncrypto.cores import native
from neoncrypto.cores.native import c_array
from neoncrypto.cores.op import MAX_OPERANDS, Op, make_op
from neoncrypto.cores.timing import Core, Trait, Use
from neoncrypto.isa.instruction import UNITS, Instruction
from neoncrypto.isa.table import stores, transfer_bytes

HOT = 0.8  # where annealing starts, in quarter cycles
_SWEEPS = 600  # at effort 1; a sweep tries 8 moves an instruction
_LOOKAHEADS = 6, 12, 24, 48, 128


class Step(NamedTuple):
    shape: Instruction
    units: Sequence[int]  # at each position; those from UNITS on are virtual
    waits: Sequence[tuple[int, int]] = ()  # earlier steps that touch the same bytes, each with the cycles that costs


class Times(NamedTuple):
    issued: list[int]  # the cycle of each step, on its own side
    cycles: float  # of the whole run; of a loop, in steady state


class _Lists(ctypes.Structure):
    _fields_ = (("starts", ctypes.POINTER(ctypes.c_int32)), ("items", ctypes.POINTER(ctypes.c_int32)))


class _Block(ctypes.Structure):
    """Mirrors `struct block` in search.h."""

    _fields_ = (
        ("core", ctypes.c_void_p),
        ("ops", ctypes.POINTER(Op)),
        *((name, ctypes.c_int32) for name in ("count", "movable", "is_loop", "units", "cells")),
        *((name, _Lists) for name in ("before", "after", "reads")),
        ("cell_uses", ctypes.POINTER(ctypes.c_int32)),
        *(
            (name, ctypes.POINTER(ctypes.c_uint64))
            for name in ("cell_weight", "first_use_weight", "born", "never_read", "crowding")
        ),
        ("live_in", ctypes.c_uint64),
        ("limit", ctypes.c_uint64),
        ("comfortable", ctypes.c_uint64),
    )


def _lists(lists: Sequence[Sequence[int]], count: int) -> _Lists:
    padded = [*lists, *[()] * (count - len(lists))]
    return _Lists(c_array([0, *accumulate(map(len, padded))]), c_array([item for items in lists for item in items]))


def _library() -> ctypes.CDLL:
    library = native.load(Path(__file__).with_name("search.c"))
    library.score.restype = library.hedged_score.restype = ctypes.c_int64
    return library


def hazard(core: Core, earlier: Instruction, later: Instruction) -> int:
    """The cycles that an access waits after an earlier one to the same bytes."""
    if not earlier.is_neon:
        return int(not later.is_neon and not stores(later))
    if not later.is_neon:
        return int(core.parameters.core_access_after_neon_store)
    return 0 if stores(later) else int(core.parameters.neon_load_after_store)


def _ops(core: Core, steps: Sequence[Step]) -> tuple[list[Op], int]:
    """Also counts the units. A memory hazard becomes one that the earlier access writes and the later one reads.
    So does the buffer of a core whose NEON stores must be some cycles apart."""
    store_buffer = max(UNITS, *(max(step.units) + 1 for step in steps))
    first, spacing = store_buffer + 1, core.parameters.neon_store_cycles
    awaited = {number: first + n for n, number in enumerate(sorted({n for step in steps for n, _ in step.waits}))}
    ops = []
    for number, step in enumerate(steps):
        timing, units = core.timing(step.shape), list(step.units)
        neon = bool(timing.traits & Trait.NEON)
        if spacing and neon and stores(step.shape):
            busy = Use(len(units), spacing * transfer_bytes(step.shape) // 16, neon)
            timing = replace(timing, reads=(*timing.reads, busy._replace(stage=1)), writes=(*timing.writes, busy))
            units.append(store_buffer)
        for earlier, cycles in step.waits[len(timing.reads) + len(timing.writes) + 1 - MAX_OPERANDS :]:
            timing = replace(timing, reads=(*timing.reads, Use(len(units), 1 - cycles, neon)))
            units.append(awaited[earlier])
        if number in awaited:
            timing = replace(timing, writes=(*timing.writes, Use(len(units), 0, neon)))
            units.append(awaited[number])
        ops.append(make_op(timing, units))
    return ops, first + len(awaited)


def _followers(before: Sequence[Collection[int]]) -> list[list[int]]:
    after: list[list[int]] = [[] for _ in before]
    for number, earlier_ones in enumerate(before):
        for earlier in earlier_ones:
            after[earlier].append(number)
    return after


def nearest_order(before: Sequence[Collection[int]], keys: Sequence[float]) -> list[int]:
    """As near to ascending `keys` as the dependencies allow."""
    after, waiting = _followers(before), [len(earlier) for earlier in before]
    ready = sorted((keys[number], number) for number, count in enumerate(waiting) if not count)
    order = []
    while ready:
        order.append(heapq.heappop(ready)[1])
        for later in after[order[-1]]:
            waiting[later] -= 1
            if not waiting[later]:
                heapq.heappush(ready, (keys[later], later))
    return order


class Task:
    """`before` lists what each movable step must follow; the steps past its end, such as a branch, stay last.
    Without a `demand`, the registers are as they are. An order is a list of the movable steps' numbers."""

    def __init__(
        self,
        core: Core,
        steps: Sequence[Step],
        is_loop: bool,
        before: Sequence[Collection[int]] = (),
        demand: Demand | None = None,
        seeks_comfort: bool = False,
    ) -> None:
        self._core, self._steps, self._before = core, steps, before
        ops, units = _ops(core, steps)
        count = len(ops)

        def weights(values: Sequence[int]) -> Any:
            return c_array([*values, *[0] * (count - len(values))], ctypes.c_uint64)

        self._block = _Block(
            core=ctypes.addressof(core.parameters),
            ops=c_array(ops, Op),
            count=count,
            movable=len(before),
            is_loop=is_loop,
            units=units,
            cells=len(demand.uses) if demand else 0,
            before=_lists([sorted(earlier) for earlier in before], count),
            after=_lists(_followers(before), count),
            reads=_lists(demand.reads if demand else (), count),
            cell_uses=c_array(demand.uses if demand else [0]),
            cell_weight=weights(demand.weights if demand else ()),
            first_use_weight=weights(demand.first_use_weights if demand else ()),
            born=weights(demand.born if demand else ()),
            never_read=weights(demand.never_read if demand else ()),
            crowding=weights(demand.crowding if demand else ()),
            live_in=demand.live_in if demand else 0,
            limit=demand.limit if demand else UNLIMITED,
            comfortable=demand.comfortable if demand and seeks_comfort else UNLIMITED,
        )
        self._task = ctypes.byref(self._block)

    def _whole(self, order: Sequence[int]) -> Any:
        return c_array([*order, *range(len(order), len(self._steps))])

    def times(self) -> Times:
        """In the order given."""
        issued = c_array([0] * len(self._steps))
        quarters = _library().score(self._task, self._whole(()), issued)
        return Times(list(issued), quarters / 4 if self._block.is_loop else max(issued))

    def score(self, order: Sequence[int], hedge: Task | None = None) -> int:
        """What `annealed` minimises."""
        score: int = _library().hedged_score(self._task, hedge._task if hedge else None, self._whole(order))
        return score

    def _urgency(self) -> list[int]:
        """Ranks steps by the latency of the longest chain that hangs on them, longest first."""
        chain = [0] * len(self._steps)
        for number in reversed(range(len(self._before))):
            writes = self._core.timing(self._steps[number].shape).writes
            chain[number] += max([1, *(use.stage - 1 for use in writes)])
            for earlier in self._before[number]:
                chain[earlier] = max(chain[earlier], chain[number])
        return [-length for length in chain]

    def greedy_order(self) -> list[int]:
        """The best of several list schedules and of the order given."""
        library, orders = _library(), [self._whole(())]
        for rank in range(len(self._steps)), self._urgency():
            for lookahead in _LOOKAHEADS:
                orders.append(self._whole(()))
                library.list_schedule(self._task, orders[-1], lookahead, c_array(rank))
        return list(min(orders, key=lambda order: library.score(self._task, order, None))[: len(self._before)])

    def annealed(
        self,
        order: Sequence[int],
        effort: float,
        heat: float,
        seed: int = 0,
        focus: Sequence[bool] = (),
        hedge: Task | None = None,
    ) -> list[int]:
        """An order at least as good. With a `focus`, it differs only around the marked steps."""
        best, marks = self._whole(order), c_array(focus or [True] * len(order))
        sweeps, second = max(8, round(_SWEEPS * effort)), hedge._task if hedge else None
        _library().anneal(self._task, second, best, marks, sweeps, ctypes.c_double(heat), ctypes.c_uint64(seed))
        return list(best[: len(order)])
