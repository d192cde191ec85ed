"""Exact identities for long chains of products, such as Horner's rule, which are too large to multiply out.

A limb expands to a huge polynomial, but the number that the limbs spell has a small one, as its carries cancel. So
the products in a sum are first regrouped into as few as possible, whose factors are then such numbers.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import count
from math import isqrt
from typing import Optional

from neoncrypto.audit.proof.identities import vanishes_at_random
from neoncrypto.audit.proof.integers import Atom, Integer

_Variable = Optional[Atom]  # None stands for 1.
_Linear = dict[_Variable, int]
_Quadratic = dict[_Variable, _Linear]  # its derivative by each variable
_Polynomial = dict[int, int]  # Each variable has a prime of its own, so a monomial is their product.


def _linear(x: Integer) -> _Linear:
    return {None: x} if isinstance(x, int) else dict([(None, x.constant), *x.terms.items()])


class Expander:
    def __init__(self, prime: int, *numbers: Integer) -> None:
        self._prime = prime
        self._atoms: dict[_Variable, _Polynomial] = {None: {1: 1}}
        self._primes = (n for n in count(2) if all(n % d for d in range(2, isqrt(n) + 1)))
        self._sums: dict[frozenset[tuple[_Variable, int]], _Polynomial] = {}
        self.take_as_variables(numbers)

    def take_as_variables(self, numbers: Iterable[Integer]) -> None:
        """Each sum of new inputs becomes one variable, which keeps its powers small. Its last input then stands for
        that variable less the other inputs."""
        for number in numbers:
            *others, (last, coefficient) = _linear(number).items()
            rest = self._expand({atom: -c for atom, c in others})
            assert last not in self._atoms, "an input can have only one meaning"
            self._atoms[last] = self._scaled({**rest, next(self._primes): 1}, pow(coefficient, -1, self._prime))

    def vanishes(self, x: Integer) -> bool:
        """Carries do not cancel in a false identity, so those are weeded out before they can grow."""
        return vanishes_at_random(x, self._prime) and not self.expand(x)

    def expand(self, x: Integer) -> _Polynomial:
        return self._expand(_linear(x))

    def _scaled(self, x: _Polynomial, factor: int) -> _Polynomial:
        return {monomial: kept for monomial, c in x.items() if (kept := c * factor % self._prime)}

    def _expand(self, x: _Linear) -> _Polynomial:
        """Multiples of one sum share their work."""
        x = {atom: c for atom, c in x.items() if c % self._prime}
        if not x:
            return {}
        scale = x[min(x, key=id)]
        inverse = pow(scale, -1, self._prime)
        unit = {atom: c * inverse % self._prime for atom, c in x.items()}
        key = frozenset(unit.items())
        if key not in self._sums:
            self._sums[key] = self._expand_anew(unit)
        return self._scaled(self._sums[key], scale)

    def _expand_anew(self, x: _Linear) -> _Polynomial:
        total: _Polynomial = defaultdict(int)
        products: _Quadratic = {}
        for atom, coefficient in x.items():
            if atom and atom.factors:
                self._add_product(products, _linear(atom.factors[0]), _linear(atom.factors[1]), coefficient)
            else:
                for monomial, c in self._variable(atom).items():
                    total[monomial] += coefficient * c
        for a, b, coefficient in self._regroup(products):
            right = self._expand(b)
            for first, c in self._expand(a).items():
                scale = coefficient * c % self._prime
                for second, d in right.items():
                    total[first * second] += scale * d
        return self._scaled(total, 1)

    def _variable(self, atom: _Variable) -> _Polynomial:
        if atom not in self._atoms:
            self._atoms[atom] = {next(self._primes): 1}
        return self._atoms[atom]

    def _add_product(self, form: _Quadratic, a: _Linear, b: _Linear, coefficient: int) -> None:
        """The form is symmetric, so each entry is worked out once and stored twice."""
        prime, rows = self._prime, {v: form.setdefault(v, {}) for v in (*a, *b)}
        for v, c in a.items():
            row, scale = rows[v], coefficient * c % prime
            for w, d in b.items():
                if entry := (row.get(w, 0) + (2 * scale * d if v is w else scale * d)) % prime:
                    row[w] = rows[w][v] = entry
                elif w in row:
                    del row[w]
                    rows[w].pop(v, None)
        for v in (v for v, row in rows.items() if not row):
            del form[v]

    def _regroup(self, form: _Quadratic) -> Iterator[tuple[_Linear, _Linear, int]]:
        """Lagrange's reduction: takes products of two sums out of the form until nothing is left."""
        while form:
            pairs = ((v, w) for v, row in form.items() if v not in row for w in row if w not in form[w])
            v, w = next(pairs, None) or next((v, v) for v, row in form.items() if v in row)
            a, b = dict(form[v]), dict(form[w])
            coefficient = pow(a[w] * (2 if v is w else 1), -1, self._prime)
            self._add_product(form, a, b, -coefficient)
            yield a, b, coefficient
