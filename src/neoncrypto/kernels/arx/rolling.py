"""A Salsa20 block that has the integer pipes to itself.

A step is a sum and an xor of its rotation. It takes one cycle to issue and three to finish, so three quarter rounds
must be under way, in twelve registers and two for sums. One starts every four cycles: their steps then never collide.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from neoncrypto.compiler import Kernel, Word
from neoncrypto.kernels.arx.cipher import Source
from neoncrypto.kernels.arx.salsa import COLUMNS, ROTATIONS

_QUARTERS = COLUMNS, tuple(tuple(word % 4 * 4 + word // 4 for word in quarter) for quarter in COLUMNS)
# The words with the longest wait for the next round, which they spend in memory.
_PARKED = [(*quarters[0][1:], *quarters[1][1:3]) for quarters in _QUARTERS]
_START_CYCLES, _STEP_CYCLES, _SHIFTER_CYCLES = 4, 3, 2


class RollingBlock:
    def __init__(self, k: Kernel, word: Source) -> None:
        self.k = k
        parked = sorted(index for indices in _PARKED for index in indices)
        buffer = k.buffer("parked", 4 * len(parked))
        self._places = {index: buffer + 4 * place for place, index in enumerate(parked)}
        for index in _PARKED[1]:
            k.str_(self._places[index], word(index))
        self.held = {index: word(index) for index in range(16) if index not in _PARKED[1]}
        self._sums: dict[tuple[int, ...], Word] = {}

    def rounds(self, count: int) -> None:
        """An even number."""
        for _, action in sorted(self._timetable(count), key=lambda entry: entry[0]):
            action()

    def word(self, index: int) -> Word:
        if index not in self.held:
            self.held[index] = self.k.named(self.k.ldr(self._places[index]), f"x[{index}]")
        return self.held[index]

    def _timetable(self, count: int) -> Iterator[tuple[int, Callable[[], None]]]:
        """Within a cycle, the older quarter round comes first, and so frees its registers for the younger."""
        for number in range(count):
            for position, quarter in enumerate(_QUARTERS[number % 2], 4 * number):
                for step in range(4):
                    cycle = _START_CYCLES * position + _STEP_CYCLES * step
                    yield cycle, partial(self._add, quarter, step, _PARKED[number % 2])
                    yield cycle + _SHIFTER_CYCLES, partial(self._xor, quarter, step)

    def _add(self, quarter: tuple[int, ...], step: int, parked: tuple[int, ...]) -> None:
        self._sums[quarter] = self.k.add(self.word(quarter[step]), self.word(quarter[step - 1]))
        for index in ((), (), quarter[1:2], quarter[2:])[step]:  # These have now been read for the last time.
            if index in parked:
                self.k.str_(self._places[index], self.held.pop(index))

    def _xor(self, quarter: tuple[int, ...], step: int) -> None:
        index = quarter[(step + 1) % 4]
        result = self.k.eor(self.word(index), self._sums.pop(quarter).ror(-ROTATIONS[step]))
        self.held[index] = self.k.named(result, f"x[{index}]")


def permuted(k: Kernel, rounds: int, loop_rounds: int, word: Source, name: str) -> Source:
    """The words after so many rounds. The labels begin with `name`."""
    block, loop = RollingBlock(k, word), k.label(f"{name}rounds")
    block.held, turns = k.enter(loop, (block.held, k.spill(k.constant(rounds // loop_rounds))))
    block.rounds(loop_rounds)
    left, flags = k.subs(k.reload(turns), 1)
    state = dict(sorted(block.held.items())), k.spill(left)
    k.branch(flags.when("ne"), loop, state)
    block.held, _ = k.enter(k.label(f"{name}output"), state)  # Whatever that must spill is then stored there.
    return block.word
