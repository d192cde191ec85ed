"""Exact identities for long chains of products, such as Horner's rule, which are too large to multiply out.

A limb expands to a huge polynomial, but the number that the limbs spell has a small one, as its carries cancel. So
the products in a sum are first regrouped into as few as possible, whose factors are then such numbers.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import count
from math import isqrt
from typing import Optional, TypeVar

from neoncrypto.audit.proof.identities import vanishes_at_random
from neoncrypto.audit.proof.integers import Atom, Integer

_Variable = Optional[Atom]  # None stands for 1.
_Linear = dict[_Variable, int]
_Quadratic = dict[_Variable, _Linear]  # its derivative by each variable
_Polynomial = dict[int, int]  # Each variable has a prime of its own, so a monomial is their product.
_Term = TypeVar("_Term")


def _linear(x: Integer) -> _Linear:
    return {None: x} if isinstance(x, int) else dict([(None, x.constant), *x.terms.items()])


class _Basis:
    """Of the factors of some products. A limb has many atoms but few coordinates, and so is cheap to regroup.

    Each vector is named by one of its variables, which has coefficient 1 there and is in no later vector.
    """

    def __init__(self, prime: int) -> None:
        self._prime = prime
        self._vectors: dict[_Variable, _Linear] = {}
        self.coordinates = cache(self._coordinates)

    def _coordinates(self, x: Integer) -> _Linear:
        rest, found = _linear(x), _Linear()
        for name, vector in self._vectors.items():
            if scale := rest.get(name, 0) % self._prime:
                found[name] = scale
                for variable, c in vector.items():
                    rest[variable] = rest.get(variable, 0) - scale * c
        if rest := _scaled(rest, 1, self._prime):
            name = next(reversed(rest))
            found[name], self._vectors[name] = rest[name], _scaled(rest, pow(rest[name], -1, self._prime), self._prime)
        return found

    def sum(self, coordinates: _Linear) -> _Linear:
        total: _Linear = defaultdict(int)
        for name, scale in coordinates.items():
            for variable, c in self._vectors[name].items():
                total[variable] += scale * c
        return total


def _scaled(x: dict[_Term, int], factor: int, prime: int) -> dict[_Term, int]:
    return {term: kept for term, c in x.items() if (kept := c * factor % prime)}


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
            inverse = pow(coefficient, -1, self._prime)
            self._atoms[last] = _scaled({**rest, next(self._primes): 1}, inverse, self._prime)

    def vanishes(self, x: Integer) -> bool:
        """Carries do not cancel in a false identity, so those are weeded out before they can grow."""
        return vanishes_at_random(x, self._prime) and not self.expand(x)

    def expand(self, x: Integer) -> _Polynomial:
        return self._expand(_linear(x))

    def _expand(self, x: _Linear) -> _Polynomial:
        """Multiples of one sum share their work."""
        x = {atom: c for atom, c in x.items() if c % self._prime}
        if not x:
            return {}
        scale = x[min(x, key=id)]
        unit = _scaled(x, pow(scale, -1, self._prime), self._prime)
        key = frozenset(unit.items())
        if key not in self._sums:
            self._sums[key] = self._expand_anew(unit)
        return _scaled(self._sums[key], scale, self._prime)

    def _expand_anew(self, x: _Linear) -> _Polynomial:
        total: _Polynomial = defaultdict(int)
        products: _Quadratic = {}
        basis = _Basis(self._prime)
        for atom, coefficient in x.items():
            if atom and atom.factors:
                a, b = map(basis.coordinates, atom.factors)
                self._add_product(products, a, b, coefficient)
            else:
                for monomial, c in self._variable(atom).items():
                    total[monomial] += coefficient * c
        for a, b, coefficient in self._regroup(products):
            right = self._expand(basis.sum(b))
            for first, c in self._expand(basis.sum(a)).items():
                scale = coefficient * c % self._prime
                for second, d in right.items():
                    total[first * second] += scale * d
        return _scaled(total, 1, self._prime)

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
