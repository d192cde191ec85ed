"""Plans for the scheduler: how three blocks take turns in a Cortex-A8's NEON arithmetic pipe."""

from __future__ import annotations

from typing import NamedTuple

from neoncrypto.compiler import Kernel
from neoncrypto.kernels.arx.rotators import Rotator, SoonestRotator

_STEPS = 4  # in a round


class Turn(NamedTuple):
    """One block's instructions in a step of add, rotate and xor."""

    start: int
    gaps: tuple[int, ...]
    rotator: type[Rotator] = Rotator


class Stagger(NamedTuple):
    turns: tuple[Turn, Turn, Turn]

    @property
    def round_cycles(self) -> int:
        return _STEPS * sum(self.turns[0].gaps)

    def pace_round(self, k: Kernel, start: int, block: int) -> Rotator:
        turn = self.turns[block]
        k.pace(start + turn.start, *turn.gaps)
        return turn.rotator(k)

    def pace_realignment(self, k: Kernel, start: int, block: int) -> None:
        """Each vector turns as soon as the round has read it last, so that it needs no second register."""
        step = self.round_cycles // _STEPS
        k.pace(start + self.turns[block].start + 2 * step + 3.5, step, 1)


# Both are among those of stagger_search.py, as tests/kernels/test_stagger.py shows. This is the only order that leaves
# no cycle idle. If vsra is a cycle slower than documented, it takes 13.5 cycles a step, not 12.
TIGHT = Stagger((Turn(0, (3, 2, 5, 2)), Turn(4, (3, 2, 5, 2)), Turn(8, (3, 2, 5, 2))))

# 13 cycles a step either way, since one block spends an instruction to do without vsra. All three end a step together,
# so nothing is lost at a label.
STURDY = Stagger((Turn(0, (3, 1, 6, 3)), Turn(1, (4, 1, 6, 2)), Turn(2, (5, 2, -1, 3, 4), SoonestRotator)))


class Plan(NamedTuple):
    """The stagger of each round, if it has one. Those of `loop` run `turns` times, so that an AEAD fits 16 KiB."""

    first: tuple[Stagger | None, ...]
    loop: tuple[Stagger | None, ...]
    turns: int
    last: tuple[Stagger | None, ...]

    @staticmethod
    def free(first: int, loop: int, turns: int, last: int) -> Plan:
        """So many rounds, in the scheduler's own order."""
        return Plan((None,) * first, (None,) * loop, turns, (None,) * last)


def staggers(rounds: int) -> Plan:
    """With fewer sturdy rounds, the pessimistic model would lose over 8%."""
    return Plan((STURDY, STURDY), (TIGHT, TIGHT, TIGHT, STURDY), rounds // 4 - 1, (TIGHT, TIGHT))
