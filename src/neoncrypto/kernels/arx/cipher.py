"""What the stream kernels need to know of a cipher that permutes 16 words and adds its input back."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar, NamedTuple, Union

from neoncrypto.compiler import Kernel, ShiftedWord, Vector, Word
from neoncrypto.kernels.arx.rotators import Rotator

BLOCK_BYTES = 64
IN_ORDER = tuple(range(16))

Quad = list[Vector]  # the four operands of a quarter round; in q values, a whole block
Quarters = tuple[tuple[int, ...], ...]  # the words of each quarter round
Source = Callable[[int], Word]  # a block's word by its number, fetched only when it is asked for
Result = Callable[[int], Union[Word, ShiftedWord]]  # the same after the rounds


def turned(k: Kernel, x: Vector, lanes: int) -> Vector:
    """Lane i + `lanes` moves to lane i. An exchange of halves takes one cycle, where vext may take two."""
    if lanes % 4 != 2:
        return k.vext(x, x, lanes % 4)
    low, high = k.vswp(x.low, x.high)
    return low.joined(high)


class Rotated(NamedTuple):
    """A word that has yet to be rotated left. The shifter does that for free when the word is next used."""

    word: Word
    bits: int = 0

    @property
    def value(self) -> ShiftedWord:
        return self.word.ror(-self.bits)


Words = Union[list[Rotated], dict[int, Rotated]]  # by their number in a block


@dataclass(frozen=True)
class Cipher(ABC):
    name: str
    rounds: int
    folds_rotations: bool = True  # into the integer operands that use them; out of order, that is slower

    # Where each input word comes from: 0-3 are the constant, 4-11 the key, 12-13 the block number, 14-15 the nonce.
    input_order: ClassVar[tuple[int, ...]] = IN_ORDER
    layout: ClassVar[tuple[int, ...]] = IN_ORDER  # the word in each lane of the first round
    quarters: ClassVar[tuple[Quarters, Quarters]]  # of even and of odd rounds
    # The integer side has too few registers. These words wait in memory between the middle of an odd round and that of
    # an even one, and those for the rest of the time.
    parked: ClassVar[tuple[tuple[int, ...], tuple[int, ...]]]
    last_operand: ClassVar[int]  # of a quarter round: the one that is computed last and needed first
    # In the cipher's construction with Poly1305. A longer nonce takes the high word of the block number.
    aead_nonce_bytes: ClassVar[int] = 8
    aead_used_bytes: ClassVar[int] = BLOCK_BYTES  # of block 0

    @property
    def pending_rotations(self) -> tuple[int, ...]:
        """Of each word after a round."""
        return (0,) * 16

    @property
    def counter_word(self) -> int:
        """The low word of the block number. It is in lane 0, both in memory order and in the layout."""
        return self.input_order.index(12)

    @property
    def is_rearranged(self) -> bool:
        return self.layout != IN_ORDER

    def first_quarters(self, counted: bool) -> Quarters:
        """The quarter of the first round that sees the block number; or the three that all blocks have in common."""
        return tuple(quarter for quarter in self.quarters[0] if (self.counter_word in quarter) == counted)

    @abstractmethod
    def scalar_quarters(self, k: Kernel, x: Words, quarters: Quarters) -> None:
        """Updates x in place, interleaving the quarter rounds."""

    @abstractmethod
    def vector_round(self, k: Kernel, x: Quad, rotator: Rotator) -> Quad:
        """A quarter round in each lane."""

    @abstractmethod
    def realign(self, k: Kernel, x: Quad, number: int) -> Quad:
        """From the layout of round `number` to that of the next."""

    @abstractmethod
    def in_memory_order(self, k: Kernel, x: Quad) -> Quad:
        """The four rows, from the result of the last round."""

    def from_layout(self, k: Kernel, x: Quad) -> Quad:
        """The four rows, from a block that is ready for a first round."""
        return x
