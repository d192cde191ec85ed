"""Salsa20, after Bernstein, "Salsa20 specification".

On NEON each vector holds a diagonal, as in Bernstein and Schwabe, "NEON crypto". By word number:

    column rounds   a = 0 5 10 15   b = 4 9 14 3    c = 8 13 2 7   d = 12 1 6 11
    row rounds      a = 0 5 10 15   b = 1 6 11 12   c = 2 7 8 13   d = 3 4 9 14
"""

from __future__ import annotations

from neoncrypto.compiler import Kernel
from neoncrypto.kernels.arx.cipher import Cipher, Quad, Quarters, Rotated, Words, turned
from neoncrypto.kernels.arx.rotators import Rotator

ROTATIONS = 7, 9, 13, 18
COLUMNS = (0, 4, 8, 12), (5, 9, 13, 1), (10, 14, 2, 6), (15, 3, 7, 11)
_ROWS = (10, 11, 8, 9), (15, 12, 13, 14), (0, 1, 2, 3), (5, 6, 7, 4)


class Salsa(Cipher):
    input_order = 0, 4, 5, 6, 7, 1, 14, 15, 12, 13, 2, 8, 9, 10, 11, 3
    layout = tuple(word for diagonal in zip(*COLUMNS) for word in diagonal)
    quarters = COLUMNS, _ROWS
    parked = (10, 11, 14, 15), (0, 1, 4, 5)
    last_operand = 0

    def scalar_quarters(self, k: Kernel, x: Words, quarters: Quarters) -> None:
        for step, bits in enumerate(ROTATIONS):
            sums = [k.add(x[words[step]].word, x[words[step - 1]].word) for words in quarters]
            for words, total in zip(quarters, sums):
                i = words[(step + 1) % 4]
                x[i] = Rotated(k.eor(x[i].word, total.ror(-bits)))

    def vector_round(self, k: Kernel, x: Quad, rotator: Rotator) -> Quad:
        x = list(x)
        for step, bits in enumerate(ROTATIONS):
            i = (step + 1) % 4
            total = k.vadd(x[step], x[step - 1])
            x[i] = k.named(rotator.xor_rotated(x[i], total, bits), "abcd"[i])
        return x

    def realign(self, k: Kernel, x: Quad, number: int) -> Quad:
        d = turned(k, x[1], 3)
        c = turned(k, x[2], 2)
        b = turned(k, x[3], 1)
        return [x[0], b, c, d]

    def in_memory_order(self, k: Kernel, x: Quad) -> Quad:
        ab_even, ab_odd = k.vtrn(x[0], x[1])  # 0 1 10 11 and 5 6 15 12
        cd_even, cd_odd = k.vtrn(x[2], x[3])  # 2 3 8 9 and 7 4 13 14
        row1 = k.vext(cd_odd.low, ab_odd.low, 1).joined(k.vext(ab_odd.low, cd_odd.low, 1))
        row3 = k.vext(ab_odd.high, cd_odd.high, 1).joined(k.vext(cd_odd.high, ab_odd.high, 1))
        x2_x3, x10_x11 = k.vswp(ab_even.high, cd_even.low)
        x8_x9, x10_x11 = k.vswp(x10_x11, cd_even.high)
        return [ab_even.low.joined(x2_x3), row1, x8_x9.joined(x10_x11), row3]

    def from_layout(self, k: Kernel, x: Quad) -> Quad:
        """Every word is in its row's lane already. Half a row has one vector's even lane and another's odd one."""
        a, b, c, d = x
        odd = k.vconstant(0xFFFFFFFF << 32, "u64").cast("u32")
        first = k.vbsl(k.vconstant(0xFFFFFFFF << 32, "u64").cast("u32"), d, a)  # 0 1 10 11
        fourth, third, second = k.vbit(d, c, odd), k.vbit(c, b, odd), k.vbit(b, a, odd)
        (end0, end2), (end1, end3) = k.vswp(first.high, third.high), k.vswp(second.high, fourth.high)
        return [first.low.joined(end0), second.low.joined(end1), third.low.joined(end2), fourth.low.joined(end3)]
