"""The 25519 kernels, for all limbs within their bounds. A loop is proved by induction, from an unknown state."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from neoncrypto.audit.proof import division_steps
from neoncrypto.audit.proof.chains import Expander
from neoncrypto.audit.proof.identities import LARGER, is_remainder, vanishes_exactly
from neoncrypto.audit.proof.integers import Integer, Integers, bounds_of, number_of
from neoncrypto.audit.proof.run import Run
from neoncrypto.audit.proof.theorem import Programs, Theorem, demand
from neoncrypto.isa.meaning import Bits
from neoncrypto.isa.meaning.fields import row_of
from neoncrypto.kernels.curve25519.field import GROUPS, PAIR_BYTES, REDUCED, SMALL

# From RFC 7748 and RFC 8032; deliberately not from the kernels.
P, _ORDER = 2**255 - 19, 2**252 + 0x14DEF9DEA2F79CD65812631A5CF5D3ED
_A24, _D = 121665, -121665 * pow(121666, -1, P)

_PLACES = [limb for group in GROUPS for limb in group]  # in memory, and in q registers
_STEPS, _STEP_LIMBS = 30, 9  # of the inversion

Values = Sequence[Integer]


def _elements(lanes: Values, places: Sequence[int] = _PLACES) -> list[Integer]:
    """The two elements of each pair, from its twenty lanes."""
    return [
        sum((lanes[start + 2 * place + side] << (51 * limb + 1) // 2 for place, limb in enumerate(places)), 0)
        for start in range(0, len(lanes), 20)
        for side in range(2)
    ]


def _rows(lanes: Values) -> list[Bits]:
    """As d registers."""
    return [row_of(lanes[at : at + 2], 32) for at in range(0, len(lanes), 2)]


def _demand_within(lanes: Values, ranges: Iterable[range], case: str) -> None:
    demand(all(end in allowed for lane, allowed in zip(lanes, ranges) for end in bounds_of(lane)), f"bounds in {case}")


def _ranges(bounds: Sequence[range], pairs: int = 1, places: Iterable[int] = _PLACES) -> list[range]:
    return [bounds[limb] for limb in places for _ in range(2)] * pairs


class Proof(Run):
    domain: Integers

    def __init__(self) -> None:
        super().__init__(Integers())
        self._expander = Expander(P)

    def variables(self, elements: list[Integer]) -> list[Integer]:
        """Marks elements that are made of new unknowns, so that products of them need not be multiplied out."""
        self._expander.take_as_variables(elements)
        return elements

    def demand_congruent(self, found: Values, wanted: Values, case: str = "") -> None:
        demand(len(found) == len(wanted) and all(self._expander.vanishes(a - b) for a, b in zip(found, wanted)), case)

    def unknowns(self, ranges: Iterable[range]) -> list[Integer]:
        return [self.domain.between(allowed[0], allowed[-1]) for allowed in ranges]

    def pairs(self, count: int, bounds: Sequence[range] = REDUCED) -> tuple[int, list[Integer]]:
        """The address of unknown pairs, and their elements."""
        lanes = self.unknowns(_ranges(bounds, count))
        return self.allocate(row_of(lanes, 32)), self.variables(_elements(lanes))

    def integers(self, count: int, bits: int) -> tuple[int, list[Integer]]:
        """The same for unknown integers in words."""
        widths = [min(32, bits - start) for start in range(0, bits, 32)]
        words = [[self.domain.unknown(width) for width in widths] for _ in range(count)]
        address = self.allocate(row_of([word for number in words for word in number], 32))
        return address, self.variables(list(map(number_of, words)))

    def signed(self, rows: Iterable[Bits], bits: int = 32) -> list[Integer]:
        return [self.domain.view(lane, bits, signed=True) for row in rows for lane in self.domain.lanes(row, bits)]

    def result(self, address: int, pairs: int) -> list[Integer]:
        return _elements(self.signed([self.read(address, PAIR_BYTES * pairs)]))


def _prove_multiply_add(programs: Programs) -> None:
    proof = Proof()
    h, (addresses, operands) = proof.allocate(), zip(*(proof.pairs(1) for _ in "fga"))
    proof.call(programs["field_pair_multiply_add"], h, *addresses)
    proof.demand_congruent(proof.result(h, 1), [f * g + a for f, g, a in zip(*operands)])


def _prove_square(programs: Programs) -> None:
    """In the loop's state, limbs 6 to 8 have 64 bits, and only the low 25 of limb 9 count."""
    proof = Proof()
    h, (f, wanted) = proof.allocate(), proof.pairs(1)
    places = [*_PLACES[:6], 6, 7, 8, 9]
    ranges = _ranges([*SMALL[:6], *[range(-(2**60), 2**60)] * 2, range(2**26), range(2**25)], places=places)

    def cut(rows: list[Bits]) -> list[Bits]:
        top = [proof.domain.view(lane, 25) for lane in proof.domain.lanes(rows[12], 32)]
        state = proof.signed(rows[:6]) + proof.signed(rows[6:12], 64) + top
        proof.demand_congruent(_elements(state, places), wanted, "the loop")
        _demand_within(state, ranges, "the loop")
        state = proof.unknowns(ranges)
        wanted[:] = [element * element for element in _elements(state, places)]
        top = [limb + (proof.domain.unknown(7) << 25) for limb in state[18:]]
        return [*_rows(state[:12]), *(row_of([total], 64) for total in state[12:18]), *_rows(top), *rows[13:]]

    proof.cuts["square"] = cut
    proof.call(programs["field_pair_square"], h, f, 2)
    proof.demand_congruent(proof.result(h, 1), wanted)


def ladder_step(x1: Integer, x2: Integer, x3: Integer, z2: Integer, z3: Integer) -> list[Integer]:
    """RFC 7748, section 5."""
    return _step_from_sums(x1, x2 + z2, x2 - z2, x3 + z3, x3 - z3)


def _step_from_sums(x1: Integer, a: Integer, b: Integer, c: Integer, d: Integer) -> list[Integer]:
    aa, bb, da, cb = a * a, b * b, d * a, c * b
    e = aa - bb
    return [aa * bb, (da + cb) * (da + cb), e * (aa + e * _A24), x1 * ((da - cb) * (da - cb))]


def _prove_ladder(programs: Programs) -> None:
    """A step without a swap, one with, and the last. The state is A, B, D and C; the result is twice (x2, z2)."""
    proof, ranges, swaps = Proof(), _ranges(SMALL, 2), [0, 1, 0]
    limbs = proof.unknowns(REDUCED[limb] for limb in _PLACES)
    lanes = [limb for limb in limbs for _ in range(2)]
    (x1,) = proof.variables(_elements(lanes)[:1])
    wanted = [1, x1, 0, 1]
    bits = sum(swap << 30 - turn for turn, swap in enumerate(swaps))

    def cut(rows: list[Bits]) -> list[Bits]:
        state, (x2, x3, z2, z3) = proof.signed(rows[:20]), wanted
        proof.demand_congruent(_elements(state), [x2 + z2, x2 - z2, x3 - z3, x3 + z3], "the loop")
        _demand_within(state, ranges, "the loop")
        state = proof.unknowns(ranges)
        a, b, d, c = proof.variables(_elements(state))
        wanted[:] = _step_from_sums(x1, c, d, a, b) if swaps.pop(0) else _step_from_sums(x1, a, b, c, d)
        return [*_rows(state), *rows[20:]]

    proof.cuts["step"] = cut
    out, point, scalar = proof.allocate(), proof.allocate(row_of(lanes, 32)), proof.allocate(row_of([bits << 224], 256))
    proof.call(programs["x25519_ladder"], out, point, scalar, turns={"step": len(swaps)})
    proof.demand_congruent(proof.result(out, 1), [coordinate * 2 for coordinate in wanted[::2]])


def _completed(e: Integer, f: Integer, g: Integer, h: Integer) -> list[Integer]:
    """X, Y, T and Z in RFC 8032, section 5.1.4."""
    return [e * f, g * h, e * h, f * g]


def doubled(x: Integer, y: Integer, z: Integer) -> list[Integer]:
    a, b = x * x, y * y
    return _completed(a + b - (x + y) * (x + y), z * z * 2 + a - b, a - b, a + b)


def added(point: Values, addend: Values, subtract: int) -> list[Integer]:
    (x, y, t, z), (minus, plus, t_2d, z_2) = point, addend
    minus, plus, t_2d = (plus, minus, t_2d * -1) if subtract else (minus, plus, t_2d)
    a, b, c, d = (y - x) * minus, (y + x) * plus, t * t_2d, z * z_2
    return _completed(b - a, d - c, d + c, b + a)


def _prove_double(programs: Programs) -> None:
    """The point stays in memory from turn to turn, so one turn stands for all. The kernel negates every coordinate."""
    proof = Proof()
    p, (x, y, _, z) = proof.pairs(2)
    proof.call(programs["edwards_double"], p, 1)
    proof.demand_congruent(proof.result(p, 2), [coordinate * -1 for coordinate in doubled(x, y, z)])


def _prove_add(programs: Programs) -> None:
    for subtract in range(2):
        proof = Proof()
        (p, point), (q, addend) = proof.pairs(2), proof.pairs(2, SMALL)
        proof.call(programs["edwards_add"], p, q, subtract)
        proof.demand_congruent(proof.result(p, 2), added(point, addend, subtract), f"{subtract=}")


def _prove_prepare(programs: Programs) -> None:
    proof = Proof()
    q, (p, (x, y, t, z)) = proof.allocate(), proof.pairs(2)
    proof.call(programs["edwards_prepare"], q, p)
    proof.demand_congruent(proof.result(q, 2), [y - x, y + x, t * (2 * _D), z * 2])


def _prove_unpack(programs: Programs) -> None:
    proof = Proof()
    q, (entry, coordinates) = proof.allocate(), proof.integers(3, 255)
    proof.call(programs["edwards_unpack"], q, entry)
    proof.demand_congruent(proof.result(q, 2), [*coordinates, 2])


def _prove_select(programs: Programs) -> None:
    proof, entries = Proof(), 16
    q, (table, coordinates) = proof.allocate(), proof.integers(3 * entries, 255)
    for index in range(entries):
        proof.call(programs["edwards_select"], q, table, index)
        proof.demand_congruent(proof.result(q, 2), [*coordinates[3 * index : 3 * index + 3], 2], f"{index=}")


def _invert_case(programs: Programs, sign: int) -> None:
    """A round with any matrix; then a last one that leaves f = sign."""
    proof, limbs = Proof(), 2 * _STEP_LIMBS
    h, (z, (number,)) = proof.allocate(), proof.integers(1, 255)
    de_ranges = _ranges(REDUCED, places=range(10))
    fg, de = proof.unknowns([range(2**_STEPS)] * (limbs - 2) + [range(-(2**15), 2**15)] * 2), proof.unknowns(de_ranges)
    u, r, v, q = matrix = proof.unknowns([range(-(2**_STEPS), 2**_STEPS + 1)] * 4)
    last_de = proof.unknowns(de_ranges)

    def integers(lanes: Values) -> list[Integer]:
        return [number_of(lanes[side::2], _STEPS) for side in range(2)]

    def applied(first: Integer, second: Integer) -> list[Integer]:
        return [u * first + v * second, q * first + r * second]

    def opening(rows: list[Bits]) -> list[Bits]:
        found = integers(proof.signed(rows[:_STEP_LIMBS]))
        demand(all(vanishes_exactly(a - b, LARGER) for a, b in zip(found, (P, number))), "the first f and g")
        division_steps.demand_start(proof, rows)
        proof.cuts["round"] = closing
        return [*_rows(fg + de + matrix), rows[-2], row_of([1], 32)]

    def closing(rows: list[Bits]) -> list[Bits]:
        found = integers([lane for row in rows[:_STEP_LIMBS] for lane in proof.domain.lanes(row, 32)])
        for new, product in zip(found, applied(*integers(fg))):
            demand(is_remainder(product - (new << _STEPS), _STEPS), "f and g")
        division_steps.demand_inputs(proof, programs["field_pair_invert"], proof.domain.lanes(rows[0], 32))
        residues = proof.signed(rows[_STEP_LIMBS : _STEP_LIMBS + 10])
        proof.demand_congruent(_elements(residues, range(10)), applied(*_elements(de, range(10))), "d and e")
        _demand_within(residues, de_ranges, "d and e")
        last_fg = [sign % 2**_STEPS, *[0] * (limbs - 1)]
        return [*_rows([*last_fg, *last_de, 2**_STEPS, 2**_STEPS, 0, 0]), *rows[-2:]]

    proof.cuts["round"] = opening
    proof.call(programs["field_pair_invert"], h, z)
    proof.demand_congruent(proof.result(h, 1), [_elements(last_de, range(10))[0] * (sign << _STEPS)] * 2, f"f = {sign}")


def _prove_invert(programs: Programs) -> None:
    for sign in 1, -1:
        _invert_case(programs, sign)


def _prove_scalar_product(programs: Programs) -> None:
    proof = Proof()
    x, (operands, (a, b, c)) = proof.allocate(), proof.integers(3, 256)
    proof.call(programs["scalar_product"], x, operands, operands + 32, operands + 64)
    words = [proof.domain.view(word, 32) for word in proof.domain.lanes(proof.read(x, 64), 32)]
    demand(vanishes_exactly(number_of(words) - a * b - c, LARGER))


def _prove_scalar_reduce(programs: Programs) -> None:
    proof = Proof()
    s, (x, (number,)) = proof.allocate(), proof.integers(1, 512)
    proof.call(programs["scalar_reduce"], s, x)
    words = [proof.domain.view(word, 32) for word in proof.domain.lanes(proof.read(s, 28), 32)]
    demand(vanishes_exactly(number_of(words + proof.signed([proof.read(s + 28, 4)])) - number, _ORDER))


THEOREMS = [
    Theorem("field_pair_multiply_add", "h = f g + a", _prove_multiply_add),
    Theorem("field_pair_square", "each turn squares", _prove_square),
    Theorem("field_pair_invert", "each round applies its matrix to (f, g) and (d, e)", _prove_invert),
    division_steps.theorem("field_pair_invert"),
    Theorem("x25519_ladder", "each turn is the step of RFC 7748", _prove_ladder),
    Theorem("edwards_double", "the doubling of RFC 8032", _prove_double),
    Theorem("edwards_add", "the addition of RFC 8032", _prove_add),
    Theorem("edwards_prepare", "q = (Y - X, Y + X, 2dT, 2Z)", _prove_prepare),
    Theorem("edwards_unpack", "q = entry", _prove_unpack),
    Theorem("edwards_select", "q = table[index]", _prove_select),
    Theorem("scalar_product", "x = a b + c", _prove_scalar_product),
    Theorem("scalar_reduce", "s = x modulo L", _prove_scalar_reduce),
]
