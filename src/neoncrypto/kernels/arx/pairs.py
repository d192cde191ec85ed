"""The batch kernel for the Cortex-A7, whose NEON is 64 bits wide and never pairs with anything.

Only the number of instructions counts there. Each d register holds one word of two blocks, so no lane ever moves
between rounds and nothing spills, and four quarter rounds just cover the latency of four cycles.
"""

from __future__ import annotations

from collections.abc import Sequence

from neoncrypto.compiler import Cursor, Kernel, Vector, Word
from neoncrypto.kernels.arx import stream
from neoncrypto.kernels.arx.cipher import BLOCK_BYTES, Cipher, Quarters
from neoncrypto.kernels.arx.rotators import Rotator, TableRotator


def _quarter_rounds(k: Kernel, cipher: Cipher, x: list[Vector], quarters: Quarters, rotator: Rotator) -> None:
    for quarter in quarters:
        for index, word in zip(quarter, cipher.vector_round(k, [x[index] for index in quarter], rotator)):
            x[index] = k.named(word, f"x[{index}]")


def _later_rounds(k: Kernel, cipher: Cipher, x: list[Vector], rotator: Rotator, loop_rounds: int) -> list[Vector]:
    """All but the first. A loop of six costs half a percent, and leaves under half as much code to fetch."""
    assert (cipher.rounds - 2) % loop_rounds == 0
    with k.step("round 2"):
        _quarter_rounds(k, cipher, x, cipher.quarters[1], rotator)
    loop = k.label("rounds")
    x, turns = k.enter(loop, (x, k.constant((cipher.rounds - 2) // loop_rounds)))
    for number in range(loop_rounds):
        with k.step(f"round {loop_rounds}n+{number + 3}"):
            _quarter_rounds(k, cipher, x, cipher.quarters[number % 2], rotator)
    turns, flags = k.subs(turns, 1)
    k.branch(flags.when("ne"), loop, (x, turns))
    return x


def _shared_rows(k: Kernel, cipher: Cipher, words: Sequence[Word]) -> list[Vector]:
    """The input in memory order, with zero for the one word in which blocks differ."""
    words = [k.constant(0) if index == cipher.counter_word else word for index, word in enumerate(words)]
    return [k.from_words(*words[i : i + 2]).joined(k.from_words(*words[i + 2 : i + 4])) for i in range(0, 16, 4)]


def _keystream(k: Kernel, cipher: Cipher, x: list[Vector], numbers: Vector, rows: Sequence[Vector]) -> stream.Keystream:
    x = [k.vadd(word, numbers) if index == cipher.counter_word else word for index, word in enumerate(x)]
    transposed = [k.vtrn(x[i].joined(x[i + 2]), x[i + 1].joined(x[i + 3])) for i in range(0, 16, 4)]
    for block in 0, 1:
        for first in 0, 2:
            yield [k.vadd(transposed[row][block], rows[row]) for row in (first, first + 1)]


def batches(cipher: Cipher, loop_rounds: int) -> Kernel:
    """Three quarters of the first round never see the block number, and are done once.

    The other is a single chain of latencies, so it is done a pair ahead, among the last pair's output.
    """
    (k, c, m, length, source), rewind = stream.start_batches(cipher, "batches", 2, 2)
    words, rotator = list(map(source, range(16))), TableRotator(k)
    (counted,), fixed = cipher.first_quarters(counted=True), cipher.first_quarters(counted=False)
    rows = _shared_rows(k, cipher, words)
    x = [k.vdup(word, "u32", 1) for word in words]
    with k.step("round 1, for all blocks"):
        _quarter_rounds(k, cipher, x, fixed, rotator)
    prepared = k.buffer("prepared", 2 * BLOCK_BYTES)
    others = tuple(index for index in counted if index != cipher.counter_word)
    for place, quarter in enumerate((*fixed, others)):
        k.vstore(prepared + 32 * place, *(x[index] for index in quarter))

    def counted_quarter(x: dict[int, Vector], numbers: Vector) -> list[Vector]:
        with k.step("round 1"):
            return cipher.vector_round(k, [x.get(index, numbers) for index in counted], rotator)

    block, two = words[cipher.counter_word], k.vconstant(2, "u32", 1)
    numbers, pair = k.from_words(block, k.add(block, 1)), k.label("pair")
    ahead = counted_quarter({index: x[index] for index in others}, numbers)
    output, message, left, numbers, ahead = k.enter(pair, (Cursor(c), Cursor(m), length, numbers, ahead))
    loaded = [k.vload(prepared + 32 * place, "u32", 4, cells=1) for place in range(len(fixed))]
    for quarter, values in zip((counted, *fixed), (ahead, *loaded)):
        for index, word in zip(quarter, values):
            x[index] = k.named(word, f"x[{index}]")
    x = _later_rounds(k, cipher, x, rotator, loop_rounds)

    pieces, last = _keystream(k, cipher, x, numbers, rows), k.label("last_block")
    with k.step("block 0, output"):
        stream.encrypt_block(k, pieces, output, message)
    numbers = k.vadd(numbers, two)
    ahead = counted_quarter(dict(zip(others, k.vload(prepared + 32 * len(fixed), "u32", 3, cells=1))), numbers)
    with k.step("block 1, output"):
        vectors = stream.next_block(pieces)
        left, flags = k.subs(left, 2 * BLOCK_BYTES)
        k.branch(flags.when("ls"), last, (output, message))
        stream.encrypt(k, vectors, output, message)
    k.jump(pair, (output, Cursor(stream.rewound(k, message.pointer, rewind)), left, numbers, ahead))
    output, message = k.land(last)
    stream.encrypt_last_block(k, vectors, output, message, left)
    return k
