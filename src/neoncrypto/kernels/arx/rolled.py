"""Batch kernels whose rounds are a loop: for packets, whose code is often cold, and for cores that run out of order,
which lose little to a branch and much to a miss.

A batch's last block is on the integer side. It crosses to NEON for its output, so that no core load or store ever meets
the message, whose misalignment would make it replay.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, partial

from neoncrypto.compiler import Cursor, Kernel, Pointer
from neoncrypto.kernels.arx import stream
from neoncrypto.kernels.arx.cipher import BLOCK_BYTES, Cipher
from neoncrypto.kernels.arx.columns import Columns
from neoncrypto.kernels.arx.groups import Group, Halves, Input
from neoncrypto.kernels.arx.loops import loop_rounds
from neoncrypto.kernels.arx.scalar import (
    Parking,
    ScalarBlock,
    first_round_result,
    prepare_first_round,
)
from neoncrypto.kernels.arx.shape import Shape
from neoncrypto.kernels.arx.stream import Places, StoredInput

LEAST_BLOCKS = 3  # A tail of so many blocks stays in a kernel for batches, whose code has been fetched already.


def _spreads(cipher: Cipher, shape: Shape) -> bool:
    """Two blocks alone do not repay a second copy of the input."""
    return cipher.is_rearranged and shape.groups == (Halves,)


def _all_rounds(k: Kernel, groups: Sequence[Group], stored: StoredInput, lot: Parking, shape: Shape) -> ScalarBlock:
    if _spreads(stored.cipher, shape):
        assert isinstance(groups[0], Halves)
        groups[0].spread(stored.in_memory_order())
    else:
        arranged = stored.in_layout()
        for group in groups:
            group.load(arranged)
    scalar = ScalarBlock.of(k, stored.cipher, lot, partial(stored.word, shape.blocks - 1))
    loop_rounds(k, groups, scalar, shape, range(stored.cipher.rounds))
    return scalar


def _later_rounds(
    k: Kernel, group: Group, stored: StoredInput, lot: Parking, shape: Shape, prepared: Pointer
) -> ScalarBlock:
    """The loop lacks the first round, and so the last, which then overlaps the output."""
    assert isinstance(group, Columns)
    cipher, rotator, last = stored.cipher, shape.rotator(k), stored.cipher.rounds - 1
    with k.step("round 1"):
        result = partial(first_round_result, k, cipher, prepared, cache(partial(stored.word, 0)))
        group.load_after_first_round(result, Input(k, prepared, cipher.counter_word))
        scalar = ScalarBlock.of(k, cipher, lot, result(group.blocks), number=1)
    loop_rounds(k, [group], scalar, shape, range(1, last))
    with k.step(f"round {last + 1}"):
        group.round(last, rotator)
        scalar.round(last)
    return scalar


def batches(cipher: Cipher, shape: Shape, name: str = "batches", least: int = LEAST_BLOCKS) -> Kernel:
    (k, c, m, length, source), rewind = stream.start_batches(cipher, name, shape.blocks, least, shape.kind)
    groups = shape.make_groups(k, cipher)
    stored, lot = StoredInput(k, cipher, source, not _spreads(cipher, shape)), shape.parking(k, cipher)
    prepared = prepare_first_round(k, cipher, partial(stored.word, 0)) if shape.shares_first_round else None
    loop, last = k.label("batch"), k.label("last_block")
    places = k.enter(loop, Places(k.spill(c), k.spill(m), k.spill(length)))
    if prepared:
        scalar = _later_rounds(k, groups[0], stored, lot, shape, prepared)
    else:
        scalar = _all_rounds(k, groups, stored, lot, shape)

    pieces = stream.batch_keystream(k, groups, scalar.hand_over(), stored.in_memory_order())
    output, message = Cursor(k.reload(places.c)), Cursor(k.reload(places.m))
    for block in range(shape.blocks):
        with k.step(f"block {block}, output"):
            if not block:  # Few registers are free yet.
                stream.encrypt_block(k, pieces, output, message)
                continue
            vectors = stream.next_block(pieces)
            if block + 1 >= least:
                left, flags = k.subs(k.reload(places.left), BLOCK_BYTES * (block + 1))
                k.branch(flags.when("ls"), last, (vectors, output, message, left))
            stream.encrypt(k, vectors, output, message)
    is_for_packets = name != "batches"
    if is_for_packets:
        k.explain("Unreached: where no message, or none past its head, has two batches of this kernel.")
    stored.advance(shape.blocks)
    k.jump(loop, Places(k.spill(output.pointer), k.spill(stream.rewound(k, message.pointer, rewind)), k.spill(left)))
    vectors, output, message, left = k.land(last)
    stream.encrypt_last_block(k, vectors, output, message, left, makes_heads=is_for_packets)
    return k
