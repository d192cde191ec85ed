"""Blocks on NEON, in groups that share their registers. The more blocks share a vector, the fewer lanes must move.

Rows      one block in 4 q registers      3 permutations a round
Halves    two blocks in 8                 4, so 2 for each block
Columns   four blocks in all 16           none, but one word must wait in memory; see columns.py
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Any, ClassVar

from neoncrypto.compiler import Kernel, Pointer, Vector
from neoncrypto.kernels.arx.cipher import Cipher, Quad, turned
from neoncrypto.kernels.arx.rotators import Rotator


class Input:
    """The input of a batch's blocks, in one order of words: in a buffer, or else the first block's in registers."""

    def __init__(self, k: Kernel, source: Pointer | Quad, counter_position: int) -> None:
        self.k, self.source, self._counter_row = k, source, counter_position // 4
        self._block, self._rows = 0, [] if isinstance(source, Pointer) else source
        self._minus_one: Vector | None = None

    def load(self, first_row: int, count: int) -> list[Vector]:
        """Of the first block, and not kept: for when few registers are free."""
        if self._rows and not self._block:
            return self._rows[first_row : first_row + count]
        assert isinstance(self.source, Pointer)
        rows = self.k.vload(self.source + 16 * first_row, "u32", count)
        return [self.k.named(row, f"input[{number}]") for number, row in enumerate(rows, first_row)]

    def rows(self, block: int) -> Quad:
        """Blocks are asked for in rising order."""
        k = self.k
        self._rows = list(self._rows or self.load(0, 2) + self.load(2, 2))
        for _ in range(self._block, block):
            # In lane 0 only, and subtracted, since vmov can make no such 1.
            self._minus_one = self._minus_one or k.vconstant(2**32 - 1, "u64", 1).joined(k.vconstant(0, "u64", 1))
            self._rows[self._counter_row] = k.vsub(self._rows[self._counter_row], self._minus_one.cast("u32"))
        self._block = block
        return self._rows


class Group(ABC):
    """`x` is all that a loop must carry, once `realign` has followed an odd round."""

    blocks: ClassVar[int]
    x: Any

    def __init__(self, k: Kernel, cipher: Cipher, first: int) -> None:
        self.k, self.cipher, self.first = k, cipher, first

    @property
    def title(self) -> str:
        return f"block {self.first}" if self.blocks == 1 else f"blocks {self.first} to {self.first + self.blocks - 1}"

    @abstractmethod
    def load(self, arranged: Input) -> None:
        """Starts from the input, in the cipher's layout."""

    @abstractmethod
    def round(self, number: int, rotator: Rotator) -> None: ...

    @abstractmethod
    def realign(self, number: int) -> None:
        """From the layout of round `number` to that of the next. After the last round, this is optional."""

    @abstractmethod
    def keystream(self, rows: Input) -> Iterator[list[Vector]]:
        """In order, in pieces that are small where few registers are free, and each computed when it is asked for."""


class Rows(Group):
    blocks = 1
    x: Quad

    def load(self, arranged: Input) -> None:
        self.x, self._is_aligned = arranged.rows(self.first), True

    def round(self, number: int, rotator: Rotator) -> None:
        self.x, self._is_aligned = self.cipher.vector_round(self.k, self.x, rotator), False

    def realign(self, number: int) -> None:
        self.x, self._is_aligned = self.cipher.realign(self.k, self.x, number), True

    def keystream(self, rows: Input) -> Iterator[list[Vector]]:
        result = (self.cipher.from_layout if self._is_aligned else self.cipher.in_memory_order)(self.k, self.x)
        return add_input(self.k, result, rows, self.first)


class Halves(Group):
    """A d register holds one word of both blocks, and a q register serves two opposite quarter rounds.

    The next round wants the same words together, but half of them the other way round.
    """

    blocks = 2
    x: dict[tuple[int, int], Vector]  # by the words in its low and high half

    def load(self, arranged: Input) -> None:
        self.x = {}
        for row, both in enumerate(zip(arranged.rows(self.first), arranged.rows(self.first + 1))):
            words = self.cipher.layout[4 * row : 4 * row + 4]
            self._keep((words[0], words[2]), (words[1], words[3]), values=self.k.vtrn(*both))

    def spread(self, rows: Input) -> None:
        """As `load`, for the first two blocks, from the input in memory order."""
        k, quads = self.k, rows.load(0, 2) + rows.load(2, 2)
        x = [k.vdup(quads[word // 4].element(word % 4), "u32", 1) for word in range(16)]
        minus_one = k.vconstant(0xFFFFFFFF << 32, "u64", 1).cast("u32")  # in the second block's lane
        x[self.cipher.counter_word] = k.vsub(x[self.cipher.counter_word], minus_one)
        self.x, layout = {}, self.cipher.layout
        for words in ((layout[at], layout[at + 2]) for at in range(16) if at % 4 < 2):
            self._keep(words, values=[x[words[0]].joined(x[words[1]])])

    def operands(self, number: int) -> Iterator[list[tuple[int, int]]]:
        """For each two quarter rounds, in the order that leaves the operand that is computed last as it is."""
        quarters, last = self.cipher.quarters[number % 2], self.cipher.last_operand
        for one, other in zip(quarters[:2], quarters[2:]):
            yield list(zip(one, other) if (one[last], other[last]) in self.x else zip(other, one))

    def advance(self, operands: list[tuple[int, int]], rotator: Rotator) -> None:
        self._keep(*operands, values=self.cipher.vector_round(self.k, [self.x[words] for words in operands], rotator))

    def round(self, number: int, rotator: Rotator) -> None:
        for operands in self.operands(number):
            self.advance(operands, rotator)

    def realign(self, number: int) -> None:
        for low, high in (words for operands in self.operands(number + 1) for words in operands):
            if (low, high) not in self.x:
                self._keep((low, high), values=[turned(self.k, self.x.pop((high, low)), 2)])

    def keystream(self, rows: Input) -> Iterator[list[Vector]]:
        return self._gathered(rows) if self.cipher.is_rearranged else self._transposed(rows)

    def _keep(self, *words: tuple[int, int], values: Quad | tuple[Vector, Vector]) -> None:
        self.x.update({both: self.k.named(value, f"x[{both[0]},{both[1]}]") for both, value in zip(words, values)})

    def _transposed(self, rows: Input) -> Iterator[list[Vector]]:
        self.realign(1)
        both = [self.k.vtrn(self.x[word, word + 2], self.x[word + 1, word + 3]) for word in range(0, 16, 4)]
        for block, result in enumerate(zip(*both), self.first):
            yield from add_input(self.k, list(result), rows, block)

    def _gathered(self, rows: Input) -> Iterator[list[Vector]]:
        """Neighbouring words lie in any two registers. Sums of d values bring them together for nothing."""
        k = self.k
        x = {word: half for words, value in self.x.items() for word, half in zip(words, (value.low, value.high))}
        both = [k.vtrn(x[word], x[word + 1]) for word in range(0, 16, 2)]
        for block, result in enumerate(zip(*both), self.first):
            for row in 0, 2:
                added = rows.rows(block)[row : row + 2] if block else rows.load(row, 2)
                halves = [half for vector in added for half in (vector.low, vector.high)]
                sums = [k.vadd(word, half) for word, half in zip(result[2 * row :], halves)]
                yield [sums[0].joined(sums[1]), sums[2].joined(sums[3])]


def add_input(k: Kernel, result: Quad, rows: Input, block: int) -> Iterator[list[Vector]]:
    """A block's keystream, 32 bytes at a time. The first block has too few free registers to keep the input."""
    for row in 0, 2:
        added = rows.rows(block)[row : row + 2] if block else rows.load(row, 2)
        yield [k.vadd(word, start) for word, start in zip(result[row:], added)]
