"""ChaCha, after Bernstein, "ChaCha, a variant of Salsa20". On NEON each vector holds a row."""

from __future__ import annotations

from collections.abc import Sequence

from neoncrypto.compiler import Kernel, Word
from neoncrypto.kernels.arx.cipher import Cipher, Quad, Quarters, Rotated, Words, turned
from neoncrypto.kernels.arx.rotators import Rotator

ROTATIONS = (16, 12), (8, 7)
# In this order, words 8 and 9 take turns with 10 and 11 in two registers, and the other twelve never leave theirs.
COLUMNS = (0, 4, 8, 12), (1, 5, 9, 13), (2, 6, 10, 14), (3, 7, 11, 15)
DIAGONALS = (0, 5, 10, 15), (1, 6, 11, 12), (2, 7, 8, 13), (3, 4, 9, 14)


def quarter_rounds(k: Kernel, x: Words, quarters: Sequence[Sequence[int]], folds: bool = True) -> None:
    """Updates x in place, in eight instructions each if every rotation `folds` into the word's next uses."""

    def rotated(word: Word, bits: int) -> Rotated:
        return Rotated(word, bits) if folds else Rotated(k.mov(word.ror(-bits)))

    for d_bits, b_bits in ROTATIONS:
        for a, b, _, d in quarters:
            x[a] = Rotated(k.add(x[a].word, x[b].value))
            x[d] = rotated(k.eor(x[a].word, x[d].value), d_bits)
        for _, b, c, d in quarters:
            x[c] = Rotated(k.add(x[c].word, x[d].value))
            x[b] = rotated(k.eor(x[c].word, x[b].value), b_bits)


class ChaCha(Cipher):
    quarters = COLUMNS, DIAGONALS
    parked = (10, 11), (8, 9)
    last_operand = 1
    aead_nonce_bytes, aead_used_bytes = 12, 32

    @property
    def pending_rotations(self) -> tuple[int, ...]:
        return tuple(bits if self.folds_rotations else 0 for bits in (0, 7, 0, 8) for _ in range(4))

    def scalar_quarters(self, k: Kernel, x: Words, quarters: Quarters) -> None:
        quarter_rounds(k, x, quarters, self.folds_rotations)

    def vector_round(self, k: Kernel, x: Quad, rotator: Rotator) -> Quad:
        """RFC 8439 section 2.1."""
        a, b, c, d = x
        for d_bits, b_bits in ROTATIONS:
            a = rotator.add(a, b)
            d = rotator.rotate(k.veor(d, a), d_bits)
            c = rotator.add(c, d)
            b = rotator.rotate(k.veor(b, c), b_bits)
        return [a, b, c, d]

    def realign(self, k: Kernel, x: Quad, number: int) -> Quad:
        """Row b stays where it is, since it is computed last and needed first."""
        turn = -1 if number % 2 else 1
        a = turned(k, x[0], -turn)
        d = turned(k, x[3], 2)
        c = turned(k, x[2], turn)
        return [a, x[1], c, d]

    def in_memory_order(self, k: Kernel, x: Quad) -> Quad:
        return self.realign(k, x, 1)
