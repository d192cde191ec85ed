"""The provers accept small right kernels and refuse wrong ones, rare faults included."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from neoncrypto.audit.calls import Fault
from neoncrypto.audit.proof import bits
from neoncrypto.audit.proof.identities import vanishes_at_random, vanishes_exactly
from neoncrypto.audit.proof.integers import Integers, bounds_of
from neoncrypto.audit.proof.run import Run
from neoncrypto.compiler import Kernel
from neoncrypto.compiler.passes import dataflow
from neoncrypto.isa.meaning import Field
from neoncrypto.isa.meaning.fields import row_of
from neoncrypto.kernels import carryless

P = 2**61 - 1


def mersenne_product(fault):
    """r = a b mod 2^61 - 1, in limbs of 31 and 30 bits."""
    k = Kernel("product", "")
    r, a, b = k.pointer("r", "", writable=True), k.pointer("a", ""), k.pointer("b", "")
    (a0, a1), (b0, b1) = ([k.vld1(pointer + 8 * i, "u32", 1) for i in range(2)] for pointer in (a, b))
    low = k.vmlal(k.vmull(a0, b0), k.vadd(a1, a1), b1)
    high = k.vmlal(k.vmull(a0, b1), a1, b1 if fault == "wrong factor" else b0)
    high = k.vsra(high, low, 31)
    low = k.vaddw(k.vshr(high, 30), k.vbic(k.vmovn(low), 1 << 31))
    r0, r1 = k.vbic(k.vmovn(low), 1 << 31), k.vbic(k.vmovn(high), 3 << 30)
    k.vstore(r, r0.joined(r1 if fault == "dropped carry" else k.vadd(r1, k.vshrn(low, 31))))
    return dataflow(k)


def product_error(fault=None, top_bits=30):
    domain = Integers()
    run = Run(domain)
    a, b = ([domain.unknown(size) for size in (31, 31, top_bits, top_bits)] for _ in range(2))
    r = run.allocate()
    run.call(mersenne_product(fault), r, run.allocate(row_of(a, 32)), run.allocate(row_of(b, 32)))
    r = [domain.view(lane, 32) for lane in domain.lanes(run.read(r, 16), 32)]
    return (r[1] + (r[3] << 31)) - (a[1] + (a[3] << 31)) * (b[1] + (b[3] << 31))


@pytest.mark.parametrize("factors", [(-1, -2), (1, 2**61)])
def test_sums_that_hash_alike_stay_apart(factors):
    assert len(set(map(hash, factors))) == 1
    x = Integers().unknown(8)
    assert [bounds_of(x * factor) for factor in factors] == [tuple(sorted((0, 255 * factor))) for factor in factors]


@pytest.mark.parametrize("vanishes", [vanishes_exactly, vanishes_at_random])
def test_an_integer_product(vanishes):
    assert vanishes(product_error(), P)
    assert not vanishes(product_error("wrong factor"), P)
    assert not vanishes(product_error("dropped carry"), P)
    assert not vanishes(product_error(top_bits=32), P), "doubling a limb overflows its lane"


OPERATIONS = [
    lambda domain, x, y, n: x + y,
    lambda domain, x, y, n: x - y,
    lambda domain, x, y, n: x * y,
    lambda domain, x, y, n: x * (n - 3) + n,
    lambda domain, x, y, n: x << n,
    lambda domain, x, y, n: x >> n,
    lambda domain, x, y, n: (x + (y >> n)) >> 2,
    lambda domain, x, y, n: domain.low(x, n),
    lambda domain, x, y, n: domain.view(x, n, signed=True),
    lambda domain, x, y, n: domain.low(x, n) | (y << n),
    lambda domain, x, y, n: domain.choose(0 - domain.low(x, 1), x, y),
]


def evaluate(x, values):
    if isinstance(x, int):
        return x
    for atom in x.terms.keys() - values.keys():
        if atom.factors:
            values[atom] = evaluate(atom.factors[0], values) * evaluate(atom.factors[1], values)
        elif atom.quotient:
            values[atom] = evaluate(atom.quotient[0], values) >> atom.quotient[1]
    return x.constant + sum(coefficient * values[atom] for atom, coefficient in x.terms.items())


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.integers())
def test_every_rewriting_and_bound_agrees_with_plain_integers(seed):
    chooser, domain = random.Random(seed), Integers()
    symbolic = [domain.between(low, high) for low, high in ((0, 255), (-8, 7), (3, 40))]
    concrete = [chooser.choice([*x.bounds, chooser.randint(*x.bounds)]) for x in symbolic]
    values = {atom: value for x, value in zip(symbolic, concrete) for atom in x.terms}
    for _ in range(25):
        operation, n = chooser.choice(OPERATIONS), chooser.randint(1, 8)
        i, j = (chooser.randrange(max(0, len(symbolic) - 6), len(symbolic)) for _ in range(2))
        symbolic.append(operation(domain, symbolic[i], symbolic[j], n))
        concrete.append(operation(domain, concrete[i], concrete[j], n))
        low, high = bounds_of(symbolic[-1])
        assert low <= concrete[-1] <= high
        assert evaluate(symbolic[-1], values) == concrete[-1]


@pytest.mark.parametrize("right", [True, False])
def test_the_carryless_multiplier(right):
    k = Kernel("product", "")
    r, a, b = k.pointer("r", "", writable=True), k.pointer("a", ""), k.pointer("b", "")
    masks = carryless.wrap_masks(k)
    k.vstore(r, carryless.multiply(k, k.vld1(a, "u64", 1), k.vld1(b, "u64", 1), masks if right else masks[::-1]))
    domain = bits.BitStrings()
    run, x, y = Run(domain), domain.unknown(64), domain.unknown(64)
    r = run.allocate()
    run.call(dataflow(k), r, run.allocate((Field(x, 64),)), run.allocate((Field(y, 64),)))
    assert (domain.low(domain.join(run.read(r, 16)), 128) ^ bits.product(x, y) == 0) == right


def test_binary_arithmetic_on_known_values():
    assert bits.remainder(bits.product(0x57, 0x83), 0x11B) == 0xC1  # FIPS 197, section 4.2


def test_a_branch_on_data_is_not_guessed():
    k = Kernel("branchy", "")
    done, word = k.label("done"), k.word("word", "")
    k.branch(k.cmp(word, 7).when("eq"), done)
    k.enter(done, None)
    domain = Integers()
    with pytest.raises(Fault, match="the branch to done depends on data"):
        Run(domain).call(dataflow(k), domain.unknown(32))
