import operator
import random

import pytest

from neoncrypto.compiler import Assembly, Cursor, Kernel, KernelError
from neoncrypto.compiler.bounds import analyse
from neoncrypto.compiler.intervals import Intervals, between, ends
from neoncrypto.compiler.passes import dataflow
from neoncrypto.kernels.catalogue import check


def start():
    k = Kernel("example", "")
    return k, k.pointer("out", "", writable=True, align=16), k.pointer("source", "", align=16)


def repeat(k, state, body):
    loop = k.label("loop")
    state, count = k.enter(loop, (state, k.word("count", "")))
    state = body(state)
    count, flags = k.subs(count, 1)
    k.branch(flags.when("ne"), loop, (state, count))
    return state


def sum_of_products(k, out, source, limit):
    x = k.assume(k.vld1(source, "u32", 1), range(limit + 1))
    k.vstore(out, k.vmlal(k.vmlal(k.vmlal(k.vmull(x, x), x, x), x, x), x, x))


def narrowed_carry(k, out, source, limit):
    x = k.assume(k.vld1(source, "u64"), range(limit + 1))
    k.vstore(out, k.vmovl(k.vshrn(x, 26)))


def signed_product(k, out, source, limit):
    x = k.assume(k.vld1(source, "s32", 1), range(-limit, 5))
    k.vstore(out, k.vmull(k.vadd(x, x), x))


def unsigned_difference(k, out, source, limit):
    x = k.assume(k.vld1(source, "u32"), range(limit + 1))
    k.vstore(out, k.vshr(k.vsub(k.vconstant(0x4000, "u32"), x), 1))


def rounded_carry(k, out, source, limit):
    x = k.assume(k.vld1(source, "s64"), range(-(2**62), 2**62))
    rest = k.vmovn(k.vsub(x, k.vshl(k.vrshr(x, 26), 26)))
    k.vstore(out, k.require(rest, range(limit - 2**26, 2**25)))


def masked_limb(k, out, source, limit):
    x = k.assume(k.vld1(source, "u64"), range(2**60))
    k.vstore(out, k.require(k.vbic(k.vmovn(x), 0xFC000000), range(2**27 - limit)))


def last_carry(k, out, source, limit):
    low, high = k.ldr(source), k.assume(k.ldr(source + 4), range(limit + 1))
    low, carry = k.adds(low, low)
    k.strd(out, low, k.adc(high, 0, carry))


def unused_carry(k, out, source, limit):
    k.str_(out, k.adds(k.assume(k.ldr(source), range(limit + 1)), 1)[0])


def umaal_high_word(k, out, source, limit):
    a, b = k.ldr(source), k.assume(k.ldr(source + 4), range(limit + 1))
    low, high = k.umaal(a, a, a, b)
    k.strd(out, low, k.add(high, high))


def unused_high_word(k, out, source, limit):
    a = k.assume(k.ldr(source), range(limit + 1))
    k.str_(out, k.umull(a, a)[0])


def through_a_buffer_and_a_spill(k, out, source, limit):
    scratch = k.buffer("scratch", 16)
    k.vstore(scratch, k.reload(k.spill(k.assume(k.vld1(source, "u32"), [range(2), range(limit + 1)]))))
    k.str_(out, k.require(k.ldr(scratch + 8), range(2)))
    k.str_(out, k.mov(k.ldr(scratch + 12).lsl(4)))


def region_contents(k, out, source, limit):
    k.holds(source, "u32", [range(2), range(limit + 1)])
    k.holds(out, "u32", [range(100), range(2)])
    repeat(k, Cursor(source), lambda cursor: (k.vstore(out, k.vrev(k.vld1(cursor, "u32"), 64)), cursor)[1])


def table_constant(k, out, source, limit):
    factor = k.ldr(k.table("factors", (limit << 32).to_bytes(8, "little")) + 4)
    k.str_(out, k.mul(factor, k.assume(k.ldr(source), range(2**28))))


def either_branch(k, out, source, limit):
    joined = k.label("joined")
    k.branch(k.cmp(k.word("n", ""), 0).when("eq"), joined, k.assume(k.ldr(source), range(limit + 1)))
    k.str_(out, k.require(k.enter(joined, k.constant(1)), range(10)))


@pytest.mark.parametrize(
    ("body", "largest"),
    [
        (sum_of_products, 2**31 - 1),
        (narrowed_carry, 2**58 - 1),
        (signed_product, 2**30),
        (unsigned_difference, 0x4000),
        (rounded_carry, 2**25),
        (masked_limb, 2**26),
        (last_carry, 2**32 - 2),
        (unused_carry, 2**32 - 2),
        (umaal_high_word, 2**31 - 2),
        (unused_high_word, 2**16 - 1),
        (through_a_buffer_and_a_spill, 2**28 - 1),
        (region_contents, 99),
        (table_constant, 16),
        (either_branch, 9),
    ],
)
def test_the_largest_safe_bound_passes_and_the_next_fails(body, largest):
    safe, unsafe = start(), start()
    body(*safe, largest)
    dataflow(safe[0])
    body(*unsafe, largest + 1)
    with pytest.raises(KernelError, match=r"test_bounds.py:\d+: .* can be "):
        dataflow(unsafe[0])


def accumulator(carries, in_memory=False):
    k, out, source = start()
    x, scratch = k.assume(k.vld1(source, "u64"), range(2**26)), k.buffer("scratch", 16)

    def body(total):
        total = k.vadd(k.vld1(scratch, "u64") if in_memory else total, x)
        total = k.vshr(total, 13) if carries else total
        k.vstore(scratch, total)
        return x if in_memory else total

    k.vstore(scratch, k.vconstant(0, "u32"))
    total = repeat(k, k.vconstant(0, "u32").cast("u64"), body)
    k.vstore(out, total)
    return k, total


def test_a_loop_that_closes_gets_its_least_bounds():
    k, total = accumulator(carries=True)
    assert ends(analyse(dataflow(k))[total.cells[0]][0].value) == (0, 2**13)


@pytest.mark.parametrize(("in_memory", "name"), [(False, r"\w+"), (True, "scratch")])
def test_a_loop_that_creeps_is_refused(in_memory, name):
    dataflow(accumulator(True, in_memory)[0])
    with pytest.raises(KernelError, match=rf"the bounds of loop do not close \({name} grows\)"):
        dataflow(accumulator(False, in_memory)[0])


def test_an_overflow_on_a_later_turn_names_the_loop():
    k, out, source = start()
    k.str_(out, repeat(k, k.assume(k.ldr(source), range(2**10)), lambda x: k.mov(k.mul(x, x).lsr(1))))
    with pytest.raises(KernelError, match=r"overflows u32, on turn 2: the bounds of loop do not close"):
        dataflow(k)


def nested(outer_step):
    k, out, source = start()
    outer, inner = k.label("outer"), k.label("inner")
    x, count = k.assume(k.ldr(source), range(2**20)), k.word("count", "")
    total, left = k.enter(outer, (k.constant(0), count))
    part, rest = k.enter(inner, (total, count))
    part = k.mov(k.add(part, x).lsr(8))
    rest, flags = k.subs(rest, 1)
    k.branch(flags.when("ne"), inner, (part, rest))
    total = outer_step(k, total, part)
    left, flags = k.subs(left, 1)
    k.branch(flags.when("ne"), outer, (total, left))
    k.str_(out, total)
    return k, total


def test_an_inner_loop_is_analysed_again_on_each_outer_turn():
    k, total = nested(lambda k, total, part: k.add(part, 2**24))
    most = 0
    for _ in range(10):
        most = (most + 2**20 - 1 >> 8) + 2**24
    assert ends(analyse(dataflow(k))[total.cells[0]][0].value) == (2**24, most)
    with pytest.raises(KernelError, match=r"after 24 turns, the bounds of outer do not close"):
        dataflow(nested(lambda k, total, part: k.add(total, part))[0])


def test_code_after_a_loop_sees_its_last_bounds():
    k, out, source = start()
    x = k.assume(k.ldr(source), range(2**16))
    total = repeat(k, k.constant(0), lambda total: k.add(x, total.lsr(8)))
    k.str_(out, k.mul(total, total))
    with pytest.raises(KernelError, match=r"overflows u32$"):
        dataflow(k)


def test_checking_committed_assembly_runs_the_analysis():
    with pytest.raises(KernelError, match="do not close"):
        check(Assembly("example.S", [lambda: accumulator(carries=False)[0]]), "")


def test_wrapping_is_allowed_only_where_declared():
    k, out, source = start()
    x = k.assume(k.ldr(source), range(2**32))
    with k.wrapping():
        x = repeat(k, k.compute("clz", x), lambda x: k.add(x, 1))
    k.str_(out, x)
    dataflow(k)
    k.program.wrapping.clear()
    with pytest.raises(KernelError, match="no meaning is given for clz"):
        dataflow(k)


def test_a_store_that_may_alias_forgets_what_was_known():
    k, out, _ = start()
    k.str_(out, k.constant(1))
    k.str_(k.pointer("other", "", writable=True), k.constant(9))
    k.str_(out, k.require(k.ldr(out), range(2)))
    with pytest.raises(KernelError, match="can be 0 to 2"):
        dataflow(k)


def test_masking_a_constant_gives_its_bits():
    k, out, _ = start()
    limb = k.vbic(k.vconstant(0x8000_0000, "s32", 1), 0x7C00_0000)
    k.vstore(out, k.require(limb.cast("u32"), range(2**31, 2**31 + 1)))
    dataflow(k)


def test_assuming_of_a_computed_value_needs_a_reason():
    k, out, source = start()
    k.str_(out, k.assume(k.add(k.ldr(source), 1), range(9)))
    with pytest.raises(KernelError, match="needs `because`"):
        dataflow(k)


@pytest.mark.parametrize("ranges", [range(0), range(0, 9, 2), [], [2**26]])
def test_malformed_bounds_are_refused(ranges):
    k, _, source = start()
    with pytest.raises(KernelError, match="bounds are ranges"):
        k.require(k.ldr(source), ranges)


def test_random_expressions_stay_inside_their_intervals():
    """Reusing operands exercises the relations that intervals keep between a number and its rounded self."""
    chooser, domain = random.Random(3), Intervals()
    binary = [operator.add, operator.sub, operator.sub, operator.mul, operator.and_, operator.or_, operator.xor]
    for _ in range(4000):
        x, constant = chooser.randrange(-40, 40), chooser.randrange(-4, 9)
        pairs = [(x, between(x - chooser.randrange(30), x + chooser.randrange(30))), (constant, constant)]
        for _ in range(8):
            a, b, bits = pairs[-1], chooser.choice(pairs), chooser.randrange(4)
            operation = chooser.choice([*binary, *[operator.lshift, operator.rshift] * 3, domain.low])
            a, b = chooser.sample([a, b], 2) if operation in binary else (a, (bits, bits))
            pairs.append((operation(a[0], b[0]), operation(a[1], b[1])))
            low, high = ends(pairs[-1][1])
            assert low <= pairs[-1][0] <= high
