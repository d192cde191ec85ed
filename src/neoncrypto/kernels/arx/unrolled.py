"""The batch kernel for in-order cores: the first and last rounds overlap the loading and the output.

Three blocks on NEON cover each other's latencies on the Cortex-A8, and two on the Cortex-A53.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from neoncrypto.compiler import Cursor, Kernel, Vector
from neoncrypto.kernels.arx import stream
from neoncrypto.kernels.arx.cipher import BLOCK_BYTES, Cipher
from neoncrypto.kernels.arx.groups import Halves
from neoncrypto.kernels.arx.loops import repeated
from neoncrypto.kernels.arx.rotators import Rotator
from neoncrypto.kernels.arx.scalar import ScalarBlock, prepare_first_round
from neoncrypto.kernels.arx.shape import Shape
from neoncrypto.kernels.arx.stagger import Plan, Stagger
from neoncrypto.kernels.arx.stream import Places, StoredInput

_SCALAR_ROUND_INSTRUCTIONS = 40


def _prepare_halves(k: Kernel, group: Halves, stored: StoredInput, rotator: Rotator) -> Callable[[], None]:
    """Does the half of the first round that never sees the block number. Returns what does the rest, in each batch."""
    group.load(stored.in_layout())
    word = group.cipher.counter_word
    counted, fixed = sorted(group.operands(0), key=lambda operands: all(word not in words for words in operands))
    with k.step("round 1, for all batches"):
        group.advance(fixed, rotator)
    (counter,) = (words for words in counted if word in words)

    def with_number(change: Callable[[Vector, Vector], Vector]) -> None:
        both = group.x[counter]
        group.x[counter] = change(both.low, k.vload_all_lanes(stored.counter, "u32", 1)).joined(both.high)

    with_number(k.vsub)
    order = [*counted, *fixed]
    pairs = list(zip(order[::2], order[1::2]))
    prepared = k.buffer("prepared halves", 2 * BLOCK_BYTES)
    cursor = Cursor(prepared)
    for pair in pairs:
        k.vstore(cursor, *(group.x[words] for words in pair))

    def first_round() -> None:
        cursor = Cursor(prepared)
        loaded = (value for _ in pairs for value in k.vload(cursor, "u32", 2))
        group.x = dict(zip(order, loaded))
        with_number(k.vadd)
        group.advance(counted, rotator)

    return first_round


def batches(cipher: Cipher, shape: Shape, least: int, plan: Plan | None = None) -> Kernel:
    """The last batch has at least `least` blocks, which is all or all but one.

    Without a `plan`, no round is in a loop of its own. Its staggers are for three groups of one block.
    """
    (k, c, m, length, source), rewind = stream.start_batches(cipher, "batches", shape.blocks, least, shape.kind)
    groups, rotator = shape.make_groups(k, cipher), shape.rotator(k)
    words = list(map(source, range(16)))
    stored, lot = StoredInput(k, cipher, words.__getitem__), shape.parking(k, cipher)
    prepared = prepare_first_round(k, cipher, words.__getitem__)
    first_rounds = {group: _prepare_halves(k, group, stored, rotator) for group in groups if isinstance(group, Halves)}

    loop = k.label("batch")
    places = k.enter(loop, Places(k.spill(c), k.spill(m), k.spill(length)))
    arranged, last = stored.in_layout(), shape.blocks - 1
    for group in groups:
        if group not in first_rounds:
            group.load(arranged)
    scalar = ScalarBlock(k, cipher, lot)

    def stretch(first: int, staggers: Sequence[Stagger | None], count: Callable[[], None] | None = None) -> None:
        """Rounds with no label between them. In a loop, the last must `count` the turn."""
        start = 0
        for number, stagger in enumerate(staggers, first):
            for group in groups:
                with k.step(f"{group.title}, round {number + 1}"):
                    if not number and group in first_rounds:
                        first_rounds[group]()
                    else:
                        group.round(number, stagger.pace_round(k, start, group.first) if stagger else rotator)
                    if stagger:
                        stagger.pace_realignment(k, start, group.first)
                    if number + 1 < cipher.rounds:
                        group.realign(number)
            if stagger:
                k.pace(start - 2, stagger.round_cycles / _SCALAR_ROUND_INSTRUCTIONS)
                start += stagger.round_cycles
            with k.step(f"block {last}, round {number + 1}"):
                if not number:
                    scalar.finish_first_round(prepared, partial(stored.word, last))
                else:
                    scalar.round(number, count if number + 1 == first + len(staggers) else None)
        if start:
            k.pace(start + 8, 0.5)

    stretch(0, plan.first if plan else [None] * cipher.rounds)
    if plan:
        with repeated(k, groups, scalar, plan.turns) as count:
            stretch(len(plan.first), plan.loop, count)
        stretch(cipher.rounds - len(plan.last), plan.last)

    pieces = stream.batch_keystream(k, groups, scalar.hand_over(), stored.in_memory_order())
    output, message = Cursor(k.reload(places.c)), Cursor(k.reload(places.m))
    for block in range(least - 1):
        with k.step(f"block {block}, output"):
            stream.encrypt_block(k, pieces, output, message)
    with k.step("the rest of the output"):
        rest = [stream.next_block(pieces) for _ in range(least - 1, shape.blocks)]
        stored.advance(shape.blocks)
        size, left = BLOCK_BYTES * shape.blocks, k.reload(places.left)
        stream.close_unrolled_loop(k, loop, size, rest, output.pointer, message.pointer, left, rewind)
    return k
