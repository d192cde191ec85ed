"""A block on the integer side, in the issue slots that NEON leaves."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from neoncrypto.compiler import Kernel, Pointer, ShiftedWord, Word
from neoncrypto.kernels.arx.cipher import BLOCK_BYTES, IN_ORDER, Cipher, Quad, Result, Rotated, Source


class Parking(NamedTuple):
    """Where the words of `Cipher.parked` wait."""

    places: dict[int, Pointer]
    in_pairs: bool  # by ldrd and strd, for a core on which those cost one slot


def parking(k: Kernel, cipher: Cipher, in_pairs: bool = False) -> Parking:
    indices = [index for waiting in cipher.parked for index in waiting]
    buffer = k.buffer("parked", 4 * len(indices), align=8)
    return Parking({index: buffer + 4 * place for place, index in enumerate(indices)}, in_pairs)


def parking_in_block(k: Kernel) -> Parking:
    """Each word waits at its own place in a block, through which the result then passes to NEON."""
    block = k.buffer("integer block", BLOCK_BYTES)
    return Parking({index: block + 4 * index for index in range(16)}, in_pairs=False)


def to_neon(k: Kernel, word: Result, order: Sequence[int] = IN_ORDER) -> Quad:
    halves = [k.from_words(k.mov(word(low)), k.mov(word(high))) for low, high in zip(order[::2], order[1::2])]
    return [low.joined(high) for low, high in zip(halves[::2], halves[1::2])]


def _quarter_round(k: Kernel, cipher: Cipher, quarter: tuple[int, ...], word: Source) -> dict[int, Rotated]:
    x = {index: Rotated(word(index)) for index in quarter}
    cipher.scalar_quarters(k, x, (quarter,))
    return x


def prepare_first_round(k: Kernel, cipher: Cipher, word: Source) -> Pointer:
    """Does the three quarter rounds that never see the block number, once for all blocks."""
    prepared = k.buffer("prepared", BLOCK_BYTES)
    with k.step("round 1, for all blocks"):
        for quarter in cipher.first_quarters(counted=False):
            x = _quarter_round(k, cipher, quarter, word)
            for index in quarter:
                k.str_(prepared + 4 * index, x[index].word)
    return prepared


def first_round_result(k: Kernel, cipher: Cipher, prepared: Pointer, word: Source, block: int) -> Source:
    """Adds the one quarter round that `prepare_first_round` left out, so many blocks after the one that has `word`."""
    assert not any(cipher.pending_rotations)
    (quarter,) = cipher.first_quarters(counted=True)

    def own_word(index: int) -> Word:
        return k.add(word(index), block) if block and index == cipher.counter_word else word(index)

    x = _quarter_round(k, cipher, quarter, own_word)
    return lambda index: x[index].word if index in x else k.ldr(prepared + 4 * index)


class ScalarBlock:
    """Between rounds, every word has its `Cipher.pending_rotations`, and one set of `Cipher.parked` is in memory."""

    def __init__(self, k: Kernel, cipher: Cipher, lot: Parking) -> None:
        self.k, self.cipher, self._lot = k, cipher, lot
        self.held: dict[int, Word] = {}
        self._waiting: dict[int, Pointer] = {}

    @staticmethod
    def of(k: Kernel, cipher: Cipher, lot: Parking, word: Source, number: int = 0) -> ScalarBlock:
        """Before round `number`."""
        block = ScalarBlock(k, cipher, lot)
        waiting = cipher.parked[number % 2]
        for indices in waiting, [index for index in range(16) if index not in waiting]:
            block.held.update({index: k.mov(word(index).ror(cipher.pending_rotations[index])) for index in indices})
            if indices is waiting:
                block._park(waiting, lot.places)
        return block

    def finish_first_round(self, prepared: Pointer, word: Source) -> None:
        """Starts the block with the one quarter round that `prepare_first_round` left out."""
        k, cipher, places = self.k, self.cipher, {index: prepared + 4 * index for index in range(16)}
        (quarter,) = cipher.first_quarters(counted=True)
        x = _quarter_round(k, cipher, quarter, word)
        for index in *quarter, *(index for index in range(16) if index not in quarter):
            if index not in cipher.parked[1]:
                self.held[index] = x[index].word if index in x else k.named(k.ldr(places[index]), f"x[{index}]")
            elif index in quarter:
                k.str_(places[index], x[index].word)
        self._waiting = {index: places[index] for index in cipher.parked[1]}

    def round(self, number: int, when_registers_are_free: Callable[[], None] | None = None) -> None:
        """Two quarter rounds at a time: a result needs two cycles to reach the shifter."""
        quarters = self.cipher.quarters[number % 2]
        self._advance(quarters[:2])
        waiting = self._waiting
        self._park(self.cipher.parked[1 - number % 2], self._lot.places)
        if when_registers_are_free:
            when_registers_are_free()
        self._fetch(waiting)
        self._advance(quarters[2:])

    def word(self, index: int) -> ShiftedWord:
        word = self.held[index] if index in self.held else self.k.ldr(self._waiting[index])
        return Rotated(self.k.named(word, f"x[{index}]"), self.cipher.pending_rotations[index]).value

    def hand_over(self) -> Callable[[], Quad]:
        """Returns what brings the result to NEON. Two loads take a quarter of the time of eight vmov there."""
        k, places = self.k, self._lot.places
        if len(places) < 16:
            return partial(to_neon, k, self.word)
        for index in self.held:
            k.str_(places[index], k.mov(self.word(index)))
        return lambda: k.vload(places[0], "u32", 2) + k.vload(places[8], "u32", 2)

    def _advance(self, quarters: tuple[tuple[int, ...], ...]) -> None:
        x = {index: Rotated(word, self.cipher.pending_rotations[index]) for index, word in self.held.items()}
        self.cipher.scalar_quarters(self.k, x, quarters)
        self.held = {index: word for index, (word, _) in x.items()}

    def _park(self, indices: Sequence[int], places: dict[int, Pointer]) -> None:
        self._waiting = {index: places[index] for index in indices}
        for index in indices[:: 1 + self._lot.in_pairs]:
            if self._lot.in_pairs:
                self.k.strd(places[index], self.held.pop(index), self.held.pop(index + 1))
            else:
                self.k.str_(places[index], self.held.pop(index))

    def _fetch(self, waiting: dict[int, Pointer]) -> None:
        for index in list(waiting)[:: 1 + self._lot.in_pairs]:
            words = self.k.ldrd(waiting[index]) if self._lot.in_pairs else [self.k.ldr(waiting[index])]
            self.held.update({at: self.k.named(word, f"x[{at}]") for at, word in enumerate(words, index)})
