"""Unknown integers as exact sums of atoms: inputs, products and rounded-down quotients.

A carry is the atom q = floor(x / 2^k), and what stays behind is x - 2^k q. If a kernel passes every carry on, the
quotients cancel in its result. If a lane may overflow, its view subtracts one more quotient, which nothing cancels.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Union

from neoncrypto.isa.meaning import Domain, Number

Terms = dict["Atom", int]
Bounds = tuple[int, int]


@dataclass(eq=False)
class Atom:
    bounds: Bounds
    factors: tuple[Sum, Sum] | None = None  # of a product
    quotient: tuple[Sum, int] | None = None  # what is divided, and by which power of two


@dataclass(eq=False)
class Spelling:
    """Terms without a constant. A domain has one object for all that are equal."""

    terms: Terms
    bounds: Bounds  # the best yet known


def _valuation(n: int) -> int:
    return (n & -n).bit_length() - 1


def bounds_of(x: Integer) -> Bounds:
    return (x, x) if isinstance(x, int) else x.bounds


@dataclass(eq=False)
class Sum:
    """The constant plus each atom times its coefficient. There is at least one atom."""

    domain: Integers
    terms: Terms
    constant: int
    bounds: Bounds
    spelling: Spelling  # of its terms

    def __add__(self, other: Integer) -> Integer:
        low, high = self.bounds
        if isinstance(other, int):
            return self.domain.remake(self, self.constant + other, (low + other, high + other))
        terms = {**self.terms, **other.terms}
        for atom in self.terms.keys() & other.terms.keys():
            terms[atom] += self.terms[atom]
        return self.domain.make(terms, self.constant + other.constant, (low + other.bounds[0], high + other.bounds[1]))

    def __sub__(self, other: Integer) -> Integer:
        return self.less(other, 1)

    def less(self, other: Integer, times: int) -> Integer:
        """self - times other, in one step. `times` is positive."""
        if isinstance(other, int):
            return self + -other * times
        terms = dict(self.terms)
        for atom, coefficient in other.terms.items():
            terms[atom] = terms.get(atom, 0) - coefficient * times
        bounds = self.bounds[0] - other.bounds[1] * times, self.bounds[1] - other.bounds[0] * times
        return self.domain.make(terms, self.constant - other.constant * times, bounds)

    def __rsub__(self, other: int) -> Integer:
        return self * -1 + other

    def __mul__(self, other: Integer) -> Integer:
        corners = [a * b for a in self.bounds for b in bounds_of(other)]
        bounds = min(corners), max(corners)
        if isinstance(other, Sum):
            return self.domain.make({Atom(bounds, factors=(self, other)): 1}, 0, bounds)
        terms = {atom: coefficient * other for atom, coefficient in self.terms.items()}
        return self.domain.make(terms, self.constant * other, bounds)

    def __lshift__(self, bits: int) -> Integer:
        return self * (1 << bits)

    def __rshift__(self, bits: int) -> Integer:
        return self.domain.floor(self, bits) if bits else self

    def __and__(self, other: Integer) -> Integer:
        for mask, kept in (self, other), (other, self):
            if _is_mask(mask):
                return mask * -1 * kept
        return self._anything_like(other)

    def __xor__(self, other: Integer) -> Integer:
        return -1 - self if other == -1 else self | other

    def __or__(self, other: Integer) -> Integer:
        """A sum, if the operands share no bit."""
        for below, above in (self, other), (other, self):
            low, high = bounds_of(below)
            coefficients = [above] if isinstance(above, int) else [*above.terms.values(), above.constant]
            if low >= 0 and not any(coefficient % (1 << high.bit_length()) for coefficient in coefficients):
                return self + other
        return self._anything_like(other)

    def _anything_like(self, other: Integer) -> Integer:
        ends = *self.bounds, *bounds_of(other)
        limit = 1 << max(map(abs, ends)).bit_length()
        return self.domain.between(-limit if min(ends) < 0 else 0, limit - 1)

    __radd__, __rmul__, __rand__ = __add__, __mul__, __and__
    __ror__, __rxor__ = __or__, __xor__


Integer = Union[int, Sum]


def number_of(digits: Iterable[Integer], bits: int = 32) -> Integer:
    """The lowest digit comes first."""
    return sum((digit << (bits * place) for place, digit in enumerate(digits)), 0)


def _is_mask(x: Integer) -> bool:
    low, high = bounds_of(x)
    return low >= -1 and high <= 0


class Integers(Domain):
    def __init__(self) -> None:
        self._spellings: dict[int, list[Spelling]] = {}  # by a hash of their terms
        self._sums: dict[tuple[Spelling, int], Sum] = {}  # Equal sums are one object, so that work on them is shared.
        self._quotients: dict[tuple[Spelling, int, int], Integer] = {}

    def between(self, low: int, high: int) -> Integer:
        """A new unknown."""
        return self.make({Atom((low, high)): 1}, 0, (low, high))

    def make(self, terms: Terms, constant: int, bounds: Bounds | None = None) -> Integer:
        """`bounds`, if given, are known to hold; what is known from earlier or from the atoms is added."""
        if not all(terms.values()):
            terms = {atom: coefficient for atom, coefficient in terms.items() if coefficient}
        return self._sum(self._spell(terms), constant, bounds) if terms else constant

    def remake(self, x: Sum, constant: int, bounds: Bounds) -> Sum:
        """The same, with the terms of x."""
        return self._sum(x.spelling, constant, bounds)

    def _spell(self, terms: Terms) -> Spelling:
        alike = self._spellings.setdefault(sum(map(hash, terms.items())), [])
        for spelling in alike:
            if spelling.terms == terms:
                return spelling
        alike.append(Spelling(terms, _bounds_from_atoms(terms)))
        return alike[-1]

    def _sum(self, spelling: Spelling, constant: int, bounds: Bounds | None) -> Sum:
        low, high = spelling.bounds
        if bounds:
            low, high = max(low, bounds[0] - constant), min(high, bounds[1] - constant)
        spelling.bounds, bounds = (low, high), (low + constant, high + constant)
        found = self._sums.get((spelling, constant))
        if not found or found.bounds != bounds:
            found = self._sums[spelling, constant] = Sum(self, spelling.terms, constant, bounds, spelling)
        return found

    def floor(self, x: Sum, bits: int) -> Integer:
        low, high = x.bounds[0] >> bits, x.bounds[1] >> bits
        if low == high:
            return low
        mask = (1 << bits) - 1
        whole = {atom: coefficient >> bits for atom, coefficient in x.terms.items() if not coefficient & mask}
        rest = {atom: coefficient for atom, coefficient in x.terms.items() if atom not in whole}
        quotient = self.make(whole, x.constant >> bits) + self._quotient(rest, x.constant & mask, bits)
        self.learn(x.less(quotient, 1 << bits), (0, mask))
        return self.learn(quotient, (low, high))

    def learn(self, x: Integer, bounds: Bounds) -> Integer:
        """Remembers bounds that are known to hold."""
        return x if isinstance(x, int) else self.remake(x, x.constant, bounds)

    def _quotient(self, terms: Terms, constant: int, bits: int) -> Integer:
        """The same sum always gives the same quotient."""
        key = self._spell(terms), constant, bits
        if key not in self._quotients:
            x = self.make(terms, constant)
            self._quotients[key] = x >> bits if isinstance(x, int) else self._new_quotient(x, bits)
        return self._quotients[key]

    def _new_quotient(self, x: Sum, bits: int) -> Integer:
        """Two rewritings make one atom of a quotient that a kernel reaches by different routes."""
        low, high = x.bounds[0] >> bits, x.bounds[1] >> bits
        if low == high:
            return low
        # floor((small + 2^a y) / 2^k) = floor((y + floor(small / 2^a)) / 2^(k - a)), if that inner floor is known.
        for shift in sorted({_valuation(coefficient) for coefficient in x.terms.values()} - {0}, reverse=True):
            small = {atom: coefficient for atom, coefficient in x.terms.items() if _valuation(coefficient) < shift}
            least, most = bounds_of(self.make(small, x.constant))
            if least >> shift == most >> shift:
                large = {atom: coefficient >> shift for atom, coefficient in x.terms.items() if atom not in small}
                return self.make(large, least >> shift) >> (bits - shift)
        # floor((y + floor(z / 2^a)) / 2^k) = floor((2^a y + z) / 2^(a + k))
        inner = [(atom, atom.quotient) for atom, coefficient in x.terms.items() if atom.quotient and coefficient == 1]
        if len(inner) == 1:
            atom, (dividend, shift) = inner[0]
            flat = ((x - self.make({atom: 1}, 0)) << shift) + dividend
            if isinstance(flat, Sum):
                return self._flat_quotient(flat, shift + bits, (low, high))
        return self.make({Atom((low, high), quotient=(x, bits)): 1}, 0)

    def _flat_quotient(self, x: Sum, bits: int, bounds: Bounds) -> Integer:
        key = x.spelling, x.constant, bits
        if key not in self._quotients:
            self._quotients[key] = self.make({Atom(bounds, quotient=(x, bits)): 1}, 0)
        return self._quotients[key]

    def unknown(self, bits: int) -> Number:
        return self.between(0, (1 << bits) - 1)

    def low(self, x: Number, bits: int) -> Number:
        return x % (1 << bits) if isinstance(x, int) else x.less(x >> bits, 1 << bits)

    def piece(self, x: Number, bits: int) -> Number:
        return self.low(x, bits) if isinstance(x, int) else x

    def choose(self, mask: Number, where_set: Number, where_clear: Number) -> Number:
        if isinstance(mask, int) and mask > 0 and not mask & (mask + 1):
            bits = mask.bit_length()
            return self.low(where_set, bits) + (where_clear >> bits << bits)
        if not _is_mask(mask):
            return super().choose(mask, where_set, where_clear)
        ends = *bounds_of(where_set), *bounds_of(where_clear)
        return self.learn(where_clear + mask * (where_clear - where_set), (min(ends), max(ends)))

    def carryless(self, a: Number, b: Number, bits: int = 8) -> Number:
        known = isinstance(a, int) and isinstance(b, int)
        return super().carryless(a, b, bits) if known else self.unknown(2 * bits - 1)


def _bounds_from_atoms(terms: Terms) -> Bounds:
    low = high = 0
    for atom, coefficient in terms.items():
        low += coefficient * atom.bounds[coefficient < 0]
        high += coefficient * atom.bounds[coefficient > 0]
    return low, high
