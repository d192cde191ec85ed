"""The arguments and the output that all stream kernels share. block_stream.h calls them."""

from __future__ import annotations

import struct
from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from neoncrypto.compiler import Cursor, Kernel, Label, Pointer, Spilled, Vector, Word
from neoncrypto.kernels.arx.cipher import BLOCK_BYTES, Cipher, Quad, Source
from neoncrypto.kernels.arx.groups import Group, Input, add_input
from neoncrypto.kernels.xor_bytes import xor_under_32

Keystream = Iterator[list[Vector]]  # in pieces of one or two q values
_PURPOSE = "c = m xor the keystream."


class NarrowAccesses(Kernel):
    """For the Cortex-A53, where a load of 8 bytes or a store of 16 shares its cycle, and any wider one shares none."""

    def vload(
        self, place: Pointer | Cursor, lane: str, count: int, *, cells: int = 2, interleave: int = 1
    ) -> list[Vector]:
        load = super().vload
        if (cells, interleave) != (2, 1):
            return load(place, lane, count, cells=cells, interleave=interleave)
        halves = [
            load(place, lane, 1, cells=1)[0] if isinstance(place, Cursor) else self.vldr(place + 8 * half, lane)
            for half in range(2 * count)
        ]
        return [low.joined(high) for low, high in zip(halves[::2], halves[1::2])]

    def vstore(self, place: Pointer | Cursor, *vectors: Vector, interleave: int = 1) -> None:
        if not isinstance(place, Cursor) or interleave > 1:
            return super().vstore(place, *vectors, interleave=interleave)
        for vector in vectors:
            super().vstore(place, vector)
        return None


class Start(NamedTuple):
    k: Kernel
    c: Pointer
    m: Pointer
    length: Word
    source: Source  # of the first block's input; to be read before any store, so that c may be the key or the nonce


def input_words(k: Kernel, cipher: Cipher, key: Pointer, number: Sequence[Word | int], nonce: Pointer) -> Source:
    """The words of the block's number and of the nonce are four in all."""
    constants = struct.unpack("<4I", b"expand 32-byte k")

    def part(at: int) -> Word:
        if at < 12:
            return k.constant(constants[at]) if at < 4 else k.ldr(key + 4 * (at - 4))
        at -= 12
        return k.mov(number[at]) if at < len(number) else k.ldr(nonce + 4 * (at - len(number)))

    return lambda index: k.named(part(cipher.input_order[index]), f"x[{index}]")


def _declare(k: Kernel, lengths: str) -> tuple[Pointer, Pointer, Word, Pointer, Pointer]:
    c = k.pointer("c", "length bytes", writable=True)
    m = k.pointer("m", "length bytes; may be c")
    return c, m, k.word("length", lengths), k.pointer("key", "32 bytes"), k.pointer("nonce", "8 bytes")


def start(cipher: Cipher, name: str, lengths: str, neon_registers: int) -> Start:
    """With the arguments of the cipher's xor function."""
    k = Kernel(f"{cipher.name}_{name}", _PURPOSE, neon_registers=neon_registers)
    c, m, length, key, nonce = _declare(k, lengths)
    block = k.double_word("block", "the first block's number; only its low word counts up", secret=True)
    return Start(k, c, m, length, input_words(k, cipher, key, block, nonce))


def start_batches(
    cipher: Cipher, name: str, blocks: int, least: int, kind: type[Kernel] = Kernel
) -> tuple[Start, Word]:
    """The last batch has at least `least` blocks, of which the last may be short. Also returns `rewind`.

    The number's high word may be part of a secret nonce. By pointer, it leaves no copy among the caller's arguments.
    """
    k, size = kind(f"{cipher.name}_{name}", _PURPOSE), BLOCK_BYTES * blocks
    c, m, length, key, nonce = _declare(k, f"{BLOCK_BYTES * (least - 1) + 1} to {size}, plus any multiple of {size}")
    low = k.word("low", "the low word of the first block's number, which alone counts up", c_type="uint32_t")
    high = k.ldr(k.pointer("high", "4 bytes: the high word", c_type="void"))
    rewind = k.word("rewind", f"0; or {size}, to read the same {size} bytes of m every time")
    return Start(k, c, m, length, input_words(k, cipher, key, (low, high), nonce)), rewind


class StoredInput:
    """The input of a batch's first block, in memory order and, if it `arranges`, in the cipher's layout too."""

    def __init__(self, k: Kernel, cipher: Cipher, source: Source, arranges: bool = True) -> None:
        self.k, self.cipher, self._arranges = k, cipher, arranges and cipher.is_rearranged
        self._state = k.buffer("input", BLOCK_BYTES)
        self._arranged = k.buffer("arranged input", BLOCK_BYTES) if self._arranges else self._state
        for index in range(16):
            self._store(index, source(index))

    @property
    def counter(self) -> Pointer:
        return self._state + 4 * self.cipher.counter_word

    def word(self, block: int, index: int) -> Word:
        word = self.k.named(self.k.ldr(self._state + 4 * index), f"x[{index}]")
        return self.k.add(word, block) if block and index == self.cipher.counter_word else word

    def in_memory_order(self) -> Input:
        return Input(self.k, self._state, self.cipher.counter_word)

    def in_layout(self) -> Input:
        assert self._arranges or not self.cipher.is_rearranged
        return Input(self.k, self._arranged, self.cipher.layout.index(self.cipher.counter_word))

    def advance(self, blocks: int) -> None:
        self._store(self.cipher.counter_word, self.word(blocks, self.cipher.counter_word))

    def _store(self, index: int, word: Word) -> None:
        self.k.str_(self._state + 4 * index, word)
        if self._arranges:
            self.k.str_(self._arranged + 4 * self.cipher.layout.index(index), word)


class Places(NamedTuple):
    """What waits on the stack while the integer side has a block."""

    c: Spilled[Pointer]
    m: Spilled[Pointer]
    left: Spilled[Word]  # bytes


def batch_keystream(k: Kernel, groups: Sequence[Group], last: Callable[[], Quad], rows: Input) -> Keystream:
    """`last` brings the integer block's result to NEON."""
    on_neon = sum(group.blocks for group in groups)
    if on_neon <= 2:  # There is room to keep the input from the start.
        rows.rows(0)
    yield from chain.from_iterable(group.keystream(rows) for group in groups)
    yield from add_input(k, last(), rows, on_neon)


def encrypt(k: Kernel, keystream: Sequence[Vector], c: Cursor, m: Cursor) -> None:
    """Every load comes before the first store, which it could not pass."""
    pieces = [keystream[first : first + 2] for first in range(0, len(keystream), 2)]
    results = [[k.veor(text, key) for text, key in zip(k.vload(m, "u32", len(keys)), keys)] for keys in pieces]
    for texts in results:
        k.vstore(c, *texts)


def encrypt_block(k: Kernel, keystream: Keystream, c: Cursor, m: Cursor) -> None:
    """Each piece is used before the next is computed."""
    done = 0
    while done < 4:
        piece = next(keystream)
        encrypt(k, piece, c, m)
        done += len(piece)


def next_block(keystream: Keystream) -> list[Vector]:
    return next(keystream) + next(keystream)


def rewound(k: Kernel, m: Pointer, rewind: Word) -> Pointer:
    return k.pointer_like(m, k.sub(k.address_of(m), rewind))


def encrypt_short_block(k: Kernel, keystream: Sequence[Vector], c: Cursor, m: Cursor, length: Word) -> None:
    """Encrypts `length` % 64 bytes, and touches no others."""
    under_32 = k.label("under_32")
    k.branch(k.tst(length, 32).when("eq"), under_32, (c, m, keystream[:2]))
    encrypt(k, keystream[:2], c, m)
    c, m, rest = k.enter(under_32, (c, m, keystream[2:]))
    xor_under_32(k, c, m, rest, length)


def encrypt_last_block(
    k: Kernel, keystream: Sequence[Vector], c: Cursor, m: Cursor, length: Word, makes_heads: bool = False
) -> None:
    """The same, but a multiple of 64 stands for a whole block. See keystream_head.h for heads."""
    short = k.label("short_block")
    k.branch(k.tst(length, BLOCK_BYTES - 1).when("ne"), short, (c, m))
    encrypt(k, keystream, c, m)
    k.leave()
    c, m = k.land(short)
    if makes_heads:
        k.explain("Unreached: where a box or an AEAD wants only whole blocks of this kernel.")
    encrypt_short_block(k, keystream, c, m, length)


def close_unrolled_loop(
    k: Kernel, loop: Label, size: int, blocks: Sequence[Quad], c: Pointer, m: Pointer, left: Word, rewind: Word
) -> None:
    """Encrypts a batch's last blocks, in a loop that must stay one stretch of code so that its batches overlap.

    Any of them that the message does not fill goes to a dump. One that it stops within is done again after the loop.
    """
    dump, c, m = k.buffer("dump", BLOCK_BYTES), k.settle(c), k.settle(m)
    places = [(c + BLOCK_BYTES * block, m + BLOCK_BYTES * block) for block in range(len(blocks))]
    for block, (keystream, reals) in enumerate(zip(blocks, places), 1 - len(blocks)):
        if block:
            flags = k.cmp(left, size + BLOCK_BYTES * block)
        else:
            left, flags = k.subs(left, size)
        chosen = [k.select(flags.when("cs"), k.address_of(real), k.address_of(dump)) for real in reals]
        encrypt(k, keystream, *(Cursor(k.pointer_like(real, place)) for real, place in zip(reals, chosen)))
    past = BLOCK_BYTES * len(blocks)
    following = Places(k.spill(k.settle(c + past)), k.spill(rewound(k, m + past, rewind)), k.spill(left))
    k.branch(flags.when("hi"), loop, following)
    k.leave_if(k.tst(left, BLOCK_BYTES - 1).when("eq"))
    keystream, cursors = blocks[0], (Cursor(c), Cursor(m))
    if blocks[1:]:
        (later,), short = blocks[1:], k.label("short_block")
        k.branch(k.tst(left, BLOCK_BYTES).when("eq"), short, (keystream, cursors))  # -128 < left < -64
        keystream, cursors = k.enter(short, (later, (Cursor(c + BLOCK_BYTES), Cursor(m + BLOCK_BYTES))))
    encrypt_short_block(k, keystream, *cursors, left)
