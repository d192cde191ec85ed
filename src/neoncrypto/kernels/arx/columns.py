"""Four ChaCha blocks, with one word of each in a q register, for cores on which a permutation costs as much as a sum.

A rotation needs a seventeenth register. So words 10 and 11 take turns in memory, changing places twice a round.
"""

from __future__ import annotations

import struct
from collections.abc import Callable, Iterator, Sequence

from neoncrypto.compiler import Kernel, Vector
from neoncrypto.kernels.arx.chacha import ROTATIONS
from neoncrypto.kernels.arx.cipher import Cipher, Source
from neoncrypto.kernels.arx.groups import Group, Input
from neoncrypto.kernels.arx.rotators import Rotator

_TURNS = 10, 11  # Between rounds, the last of them is in memory.


class Columns(Group):
    blocks = 4
    x: dict[int, Vector]

    def __init__(self, k: Kernel, cipher: Cipher, first: int) -> None:
        super().__init__(k, cipher, first)
        self._waiting = k.buffer_at_sp("waiting", 16)
        self._numbers = k.spill(k.table("numbers", struct.pack("<4I", *range(self.blocks))))

    def load(self, arranged: Input) -> None:
        self.x = {}
        self._spread(arranged, range(16))

    def load_after_first_round(self, result: Callable[[int], Source], prepared: Input) -> None:
        """`prepared` has the three quarter rounds that never see the block number.

        The fourth is in each block's `result`, from the integer side: on NEON it would be one chain of latencies.
        """
        (quarter,) = self.cipher.first_quarters(counted=True)
        halves = []
        for block in 0, 2:
            one, other = result(block), result(block + 1)
            halves.append([self.k.from_words(one(index), other(index)) for index in quarter])
        self.x = {index: low.joined(high) for index, low, high in zip(quarter, *halves)}
        self._spread(prepared, [index for index in range(16) if index not in quarter])

    def round(self, number: int, rotator: Rotator) -> None:
        """All four quarter rounds keep step, to cover each other's latencies."""
        k, x = self.k, self.x
        for d_bits, b_bits in ROTATIONS:
            quarters = sorted(self.cipher.quarters[number % 2], key=lambda words: (words[2] not in x, words[2] < 10))
            for a, b, _, _ in quarters:
                x[a] = k.vadd(x[a], x[b])
            for a, _, _, d in quarters:
                x[d] = k.veor(x[d], x[a])
            for *_, d in quarters:
                x[d] = k.named(rotator.rotate(x[d], d_bits), f"x[{d}]")
            for _, _, c, d in quarters[:3]:
                x[c] = k.vadd(x[c], x[d])
            for _, b, c, d in quarters:
                if c not in x:
                    x[c] = k.vadd(self._exchange(quarters[0][2]), x[d])
                x[b] = k.veor(x[b], x[c])
            for _, b, _, _ in quarters:
                x[b] = k.named(rotator.rotate(x[b], b_bits), f"x[{b}]")

    def realign(self, number: int) -> None:
        """No lane moves."""

    def keystream(self, rows: Input) -> Iterator[list[Vector]]:
        """Only one register is free until the first block's first two rows have gone."""
        self._count()
        early = [self._transposed(rows, row) for row in (0, 1)]
        yield [early[0][0]]
        yield [early[1][0]]
        self.x[_TURNS[1]] = self.k.vld1(self._waiting, "u32")
        late = [self._transposed(rows, row) for row in (2, 3)]
        yield [late[0][0], late[1][0]]
        for block in range(1, self.blocks):
            yield from ([both[0][block], both[1][block]] for both in (early, late))

    def _spread(self, source: Input, indices: Sequence[int]) -> None:
        """Each word goes to all lanes. The row whose words need more than that comes first, while there is room."""
        k = self.k
        for row in 3, 2, 1, 0:
            (words,) = source.load(row, 1)
            for index in (index for index in indices if index // 4 == row):
                self.x[index] = k.named(k.vdup(words.element(index % 4), "u32"), f"x[{index}]")
                if index == _TURNS[1]:
                    k.vstore(self._waiting, self.x.pop(index))
                if index == self.cipher.counter_word:
                    self._count()
        self.x = dict(sorted(self.x.items()))

    def _count(self) -> None:
        word = self.cipher.counter_word
        self.x[word] = self.k.vadd(self.x[word], self.k.vld1(self.k.reload(self._numbers), "u32"))

    def _exchange(self, leaving: int) -> Vector:
        arriving = self.k.named(self.k.vld1(self._waiting, "u32"), f"x[{sum(_TURNS) - leaving}]")
        self.k.vstore(self._waiting, self.x.pop(leaving))
        return arriving

    def _transposed(self, rows: Input, row: int) -> list[Vector]:
        """One row of each block's keystream."""
        k, x = self.k, [self.x[4 * row + lane] for lane in range(4)]
        blocks: dict[int, Vector] = {}
        for block, (left, right) in enumerate(zip(k.vtrn(x[0], x[1]), k.vtrn(x[2], x[3]))):
            near, far = k.vswp(left.high, right.low)
            blocks[block], blocks[block + 2] = left.low.joined(near), far.joined(right.high)
        (start,) = rows.load(row, 1)
        return [k.vadd(blocks[block], start) for block in range(self.blocks)]
