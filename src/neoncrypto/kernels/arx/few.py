"""Kernels for one block or two. Their input stays in NEON's registers, and none of those needs saving.

The first block is on the integer side. A second is on NEON, where it is one chain of latencies.
"""

from __future__ import annotations

from collections.abc import Sequence

from neoncrypto.compiler import Cursor, Kernel, Vector, Word
from neoncrypto.kernels.arx import stream
from neoncrypto.kernels.arx.cipher import BLOCK_BYTES, IN_ORDER, Cipher, Quad, Source
from neoncrypto.kernels.arx.groups import Input, Rows
from neoncrypto.kernels.arx.loops import loop_rounds, permuted
from neoncrypto.kernels.arx.scalar import ScalarBlock, parking, to_neon
from neoncrypto.kernels.arx.shape import Shape

_NEON_REGISTERS = 24


class _SharedInput:
    """Copies the input to NEON as the integer side asks for it, so that no word needs a register for long."""

    def __init__(self, k: Kernel, source: Source, order: Sequence[int], incremented: int | None = None) -> None:
        self._k, self._source, self._order, self._incremented = k, source, order, incremented
        self._words: dict[int, Word] = {}
        self._halves: dict[int, Vector] = {}

    def word(self, index: int) -> Word:
        k, half = self._k, self._order.index(index) // 2
        if half not in self._halves:
            pair = {each: self._source(each) for each in self._order[2 * half : 2 * half + 2]}
            self._words.update(pair)
            copied = (k.add(word, 1) if each == self._incremented else word for each, word in pair.items())
            self._halves[half] = k.from_words(*copied)
        return self._words[index]

    def rows(self) -> Quad:
        """Once every word has been asked for."""
        return [self._halves[half].joined(self._halves[half + 1]) for half in range(0, 8, 2)]


def _sums(k: Kernel, result: Quad, start: Quad) -> Quad:
    return [k.vadd(row, added) for row, added in zip(result, start)]


def _one_block(k: Kernel, cipher: Cipher, shape: Shape, source: Source) -> list[Quad]:
    start = _SharedInput(k, source, IN_ORDER)
    result = permuted(k, cipher, shape, start.word)
    return [_sums(k, to_neon(k, result), start.rows())]


def _two_blocks(k: Kernel, cipher: Cipher, shape: Shape, source: Source) -> list[Quad]:
    """NEON keeps only the second block's input, so the first block's result gives back 1 for its counter."""
    start, second = _SharedInput(k, source, cipher.layout, cipher.counter_word), Rows(k, cipher, 0)
    scalar = ScalarBlock.of(k, cipher, parking(k, cipher, shape.parks_in_pairs), start.word)
    second.load(Input(k, start.rows(), 0))
    ratio = 2 if shape.relays else 1
    loop_rounds(k, [second], scalar, shape, range(cipher.rounds // ratio), ratio)

    def first(index: int) -> Word:
        word = k.mov(scalar.word(index))
        return k.sub(word, 1) if index == cipher.counter_word else word

    first_sums, result = _sums(k, to_neon(k, first, cipher.layout), start.rows()), second.x
    if shape.relays:
        words = permuted(k, cipher, shape, _from_neon(k, result, cipher.layout), cipher.rounds // 2, "last_")
        result = to_neon(k, words, cipher.layout)
    return [cipher.from_layout(k, sums) for sums in (first_sums, _sums(k, result, start.rows()))]


def _from_neon(k: Kernel, rows: Quad, order: Sequence[int]) -> Source:
    halves = [half for row in rows for half in (row.low, row.high)]
    words: dict[int, Word] = {}

    def word(index: int) -> Word:
        if index not in words:
            half = order.index(index) // 2
            words.update(zip(order[2 * half :], k.to_words(halves[half])))
        return words[index]

    return word


def _blocks(k: Kernel, cipher: Cipher, shape: Shape, source: Source) -> list[Quad]:
    return (_two_blocks if shape.groups else _one_block)(k, cipher, shape, source)


def few_blocks(cipher: Cipher, shape: Shape) -> Kernel:
    size = BLOCK_BYTES * shape.blocks
    name = "two_blocks" if shape.groups else "one_block"
    k, c, m, length, source = stream.start(cipher, name, f"{size - BLOCK_BYTES + 1} to {size}", _NEON_REGISTERS)
    places = k.spill(c), k.spill(m), k.spill(length)
    keystream = _blocks(k, cipher, shape, source)
    output, message = Cursor(k.reload(places[0])), Cursor(k.reload(places[1]))
    for block in keystream[:-1]:
        stream.encrypt(k, block, output, message)
    stream.encrypt_last_block(k, keystream[-1], output, message, k.reload(places[2]))
    return k


def head(cipher: Cipher, shape: Shape) -> Kernel:
    """The start of an AEAD's keystream, as keystream_head.h describes it."""
    name, used = "head_of_two" if shape.groups else "head_of_one", cipher.aead_used_bytes
    left_out = f", but for bytes {used} to 63" if used < BLOCK_BYTES else ""
    k = Kernel(f"{cipher.name}_{name}", f"out = the keystream{left_out}.", neon_registers=_NEON_REGISTERS)
    out = k.pointer("out", f"{BLOCK_BYTES * shape.blocks} bytes", writable=True, align=16, exclusive=True)
    key, nonce = k.pointer("key", "32 bytes"), k.pointer("nonce", f"{cipher.aead_nonce_bytes} bytes")
    source = stream.input_words(k, cipher, key, [0] * (4 - cipher.aead_nonce_bytes // 4), nonce)
    saved_out = k.spill(out)
    first, *others = _blocks(k, cipher, shape, source)
    out = k.reload(saved_out)
    for offset, rows in (0, first[: used // 16]), *((BLOCK_BYTES, block) for block in others):
        cursor = Cursor(out + offset)
        for row in range(0, len(rows), 2):
            k.vstore(cursor, *rows[row : row + 2])
    return k
