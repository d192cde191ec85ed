"""Register contents as rows of fields, over any kind of number.

A field of n bits holds a number of any size, and the hardware holds that number modulo 2^n. So sums, products and left
shifts never wrap here. Wrapping shows only where an instruction depends on the bits being the number itself, as a
right shift or a long multiply does: there it asks the domain for a `view`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

Number = Any
"""An int, or a domain's own type with + - * & | ^ (either operand may be an int), and << >> by an int. They act as on
Python's integers: without bound, with >> rounding down."""


class Field(NamedTuple):
    value: Number
    bits: int


Bits = tuple[Field, ...]  # least significant first


def size(row: Bits) -> int:
    return sum([field.bits for field in row])


def row_of(values: Iterable[Number], bits: int) -> Bits:
    return tuple(Field(value, bits) for value in values)


def lane_width(row: Bits) -> int:
    """The narrowest lanes that cut no field."""
    for bits in 8, 16, 32:
        start = 0
        for field in row:
            if start % bits + field.bits > bits:
                break
            start += field.bits
        else:
            return bits
    return 64


class Domain:
    """Concrete integers. Another domain overrides the first six methods, and leaves ints to these."""

    def unknown(self, bits: int) -> Number:
        """Stands for bits that the instruction leaves undefined."""
        return 0

    def low(self, x: Number, bits: int) -> Number:
        """x mod 2^bits, where dropping the rest is the instruction's purpose."""
        return x % (1 << bits)

    def piece(self, x: Number, bits: int) -> Number:
        """Any number congruent to x modulo 2^bits, for a field that is cut from a wider one."""
        return self.low(x, bits)

    def view(self, x: Number, bits: int, signed: bool = False) -> Number:
        """The number that a field's bits spell. Unless that is x itself, the field has overflowed."""
        return self.signed_low(x, bits) if signed else self.low(x, bits)

    def choose(self, mask: Number, where_set: Number, where_clear: Number) -> Number:
        """Bit by bit. A condition's mask is -1 or 0."""
        return where_clear ^ ((where_set ^ where_clear) & mask)

    def carryless(self, a: Number, b: Number, bits: int = 8) -> Number:
        """The product of two numbers of so many bits, as polynomials over GF(2)."""
        product = 0
        for bit in range(bits):
            product ^= (a << bit) * (b >> bit & 1)
        return product

    def apply(self, function: Callable[..., int], bits: int, *arguments: Number) -> Number:
        """The low bits of a function that is given only for ints. Of anything else, the result is unknown."""
        if all(isinstance(argument, int) for argument in arguments):
            return function(*arguments) % (1 << bits)
        return self.unknown(bits)

    def signed_low(self, x: Number, bits: int) -> Number:
        half = 1 << (bits - 1)
        return self.low(x + half, bits) - half

    def if_zero(self, x: Number, bits: int) -> Number:
        """-1 if the field's bits are all clear, else 0."""
        return (self.low(x, bits) - 1) >> bits

    def masked(self, x: Number, mask: Number, bits: int) -> Number:
        """x & mask. One run of constant bits becomes shifts and a remainder, which every domain can follow."""
        if isinstance(x, int) and isinstance(mask, int):
            return self.low(x & mask, bits)
        if isinstance(x, int):
            x, mask = mask, x
        if not isinstance(mask, int):
            return x & mask
        mask %= 1 << bits
        start, end = (mask & -mask).bit_length() - 1, mask.bit_length()
        if not mask or mask != (1 << end) - (1 << start):
            return self.low(x, bits) & mask
        upper = x >> start
        return (upper if end == bits else self.low(upper, end - start)) << start

    def cut(self, row: Bits, start: int, bits: int) -> Bits:
        """Some of a row's bits. Fields that lie wholly inside are kept as they are."""
        kept, end = [], start + bits
        for field in row:
            value, width = field
            if end <= 0:
                break
            if start <= 0 and width <= end:
                kept.append(field)
            elif start < width and start < end:
                first, last = max(start, 0), min(end, width)
                upper = value >> first
                kept.append(Field(upper if last == width else self.piece(upper, last - first), last - first))
            start, end = start - width, end - width
        return tuple(kept)

    def chunks(self, row: Bits, bits: int) -> list[Bits]:
        return [self.cut(row, start, bits) for start in range(0, size(row), bits)]

    def join(self, row: Bits) -> Number:
        """The number that the row holds as one field."""
        total = row[-1].value
        for field in reversed(row[:-1]):
            total = (total << field.bits) + self.view(field.value, field.bits)
        return total

    def lanes(self, row: Bits, bits: int) -> list[Number]:
        if all(field.bits == bits for field in row):
            return [field.value for field in row]
        return [self.join(chunk) for chunk in self.chunks(row, bits)]
