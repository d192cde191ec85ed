"""Poly1305's theorems refuse kernels with one fault, however rarely it would show."""

import itertools
import random
from functools import partial

import pytest

from neoncrypto.audit.calls import Fault
from neoncrypto.audit.proof import induction
from neoncrypto.audit.proof.chains import Expander
from neoncrypto.audit.proof.identities import vanishes_exactly
from neoncrypto.audit.proof.integers import Integers
from neoncrypto.audit.proof.poly1305 import THEOREMS
from neoncrypto.compiler import Kernel, passes
from neoncrypto.kernels.m4 import poly1305 as m4
from neoncrypto.kernels.poly1305 import narrow, wide, words
from neoncrypto.kernels.poly1305.tunings import TUNINGS

KERNELS = {
    **{f"m4 {make.__name__}": partial(make, small=True) for make in (m4.init, m4.finish, m4.blocks, m4.auth)},
    "narrow blocks": partial(narrow.narrow_blocks, words.Multiplier),
    "narrow auth": partial(narrow.narrow_auth, words.ChainingMultiplier),
    "wide": partial(wide.wide_blocks, TUNINGS[0]),
}
FAULTS = {
    "adcs": lambda k, a, b, carry: k.adds(a, b),
    "adc": lambda k, a, b, carry: k.add(a, b),
    "mul": lambda k, a, b: k.mov(b),
    "bic": lambda k, a, mask: k.compute("bic", a, 0xE0000000),
    "vsra": lambda k, total, carried, bits: total,
}


@pytest.mark.parametrize(
    ("kernel", "instruction", "occurrence"),
    [
        ("m4 init", "bic", 0),
        *(("m4 finish", "adcs", occurrence) for occurrence in range(7)),
        *(("m4 blocks", "adcs", occurrence) for occurrence in (0, 4, 8)),
        ("m4 blocks", "adc", 1),
        ("m4 blocks", "mul", 3),
        *(("m4 auth", "adcs", occurrence) for occurrence in (1, 5, 8, 10)),
        *(("narrow blocks", "adcs", occurrence) for occurrence in (0, 4, 7, 11)),
        *(("narrow auth", "adcs", occurrence) for occurrence in (2, 10, 15)),
        ("wide", "vsra", 10),
    ],
)
def test_a_planted_fault_fails_its_theorem(kernel, instruction, occurrence, monkeypatch):
    sound, calls = getattr(Kernel, instruction), itertools.count()
    monkeypatch.setattr(
        Kernel, instruction, lambda *given: (FAULTS[instruction] if next(calls) == occurrence else sound)(*given)
    )
    monkeypatch.setattr(passes, "check_bounds", lambda program: None)  # which would catch some of them first
    program = passes.dataflow(KERNELS[kernel]())
    theorem = next(each for each in THEOREMS if each.kernel == program.name)
    with pytest.raises(Fault, match="identity fails"):
        theorem.prove({program.name: program})


@pytest.mark.parametrize("length", [5, 1000, 2**20])
def test_a_fault_at_one_length_is_not_proved_away(length, monkeypatch):
    """The padding bit of the first block is dropped for one count of blocks."""
    monkeypatch.setattr(induction, "_MOST_SITUATIONS", 60)
    declare = narrow._declare_blocks

    def faulty(k):
        blocks = declare(k)
        return blocks._replace(top=k.select(k.cmp(blocks.m_count, k.constant(length)).when("eq"), 0, blocks.top))

    monkeypatch.setattr(narrow, "_declare_blocks", faulty)
    program = passes.dataflow(KERNELS["narrow blocks"]())
    with pytest.raises(Fault, match=r"identity fails|does not close"):
        next(each for each in THEOREMS if each.kernel == program.name).prove({program.name: program})


def blocks_with_a_word_from(source):
    """From the third block on, word 0 may be the one that the last turn of the loop read."""
    k = Kernel("poly1305_blocks", "For a test.")
    state, m = k.pointer("state", "h and r", writable=True, align=4), k.pointer("m", "16 * count bytes")
    count, top = k.word("count", "any"), k.word("top", "0 or 1")
    k.leave_if(k.cmp(count, 0).when("eq"))
    by_r = words.Multiplier(k, words.load_r(k, state))
    h = words.add_words(k, words.load_h(k, state), [*words.load_words(k, m), top])
    loop, done = k.label("block"), k.label("done")
    count, flags = k.subs(count, 1)
    k.branch(flags.when("eq"), done, h)
    h, m, count, last_turn, is_first = k.enter(loop, (h, m + 16, count, k.constant(0), k.constant(1)))
    block = words.load_words(k, m)
    word = k.select(k.cmp(is_first, 0).when("eq"), last_turn if source == "last turn" else block[0], block[0])
    h = list(h)
    list(by_r.in_steps(h, [word, *block[1:]].__getitem__, k.spill(top)))
    count, flags = k.subs(count, 1)
    k.branch(
        flags.when("ne"), loop, (h, m + 16, count, block[0] if source == "last turn" else last_turn, k.constant(0))
    )
    words.store_h(k, state, by_r.multiply_add(k.enter(done, h), None))
    return k


def test_unknowns_are_not_reused_where_a_loop_remembers_them(monkeypatch):
    monkeypatch.setattr(passes, "check_bounds", lambda program: None)
    monkeypatch.setattr(induction, "_MOST_SITUATIONS", 60)
    theorem = next(each for each in THEOREMS if each.kernel == "poly1305_blocks")
    theorem.prove({theorem.kernel: passes.dataflow(blocks_with_a_word_from("this turn"))})
    faulty = {theorem.kernel: passes.dataflow(blocks_with_a_word_from("last turn"))}
    with pytest.raises(Fault, match="identity fails"):
        theorem.prove(faulty)
    monkeypatch.setattr(induction.Induction, "_can_reuse_unknowns", lambda *given: True)
    theorem.prove(faulty)  # So it is that guard which notices.


@pytest.mark.parametrize("seed", range(30))
def test_regrouping_agrees_with_multiplying_out(seed):
    """Modulo 5, coefficients often cancel by chance."""
    chooser, domain = random.Random(seed), Integers()
    pool = [domain.unknown(8) for _ in range(3)]
    base = pool[0] + 2 * pool[1]

    def mix():
        return sum(chooser.randrange(1, 4) * term for term in chooser.sample(pool, 2)) + chooser.randrange(2)

    for _ in range(2):
        pool.append(mix() * mix())
    a, b, c = mix(), mix(), mix()
    zero = (a + b) * (a - b) * c - (a * c * a - b * (b * c))
    expander = Expander(5, base, pool[2] * 3)
    assert not expander.expand(zero)
    for error in 1, a, a * a, a * b, a * b - a * c, base * pool[0] - pool[0] * pool[0]:
        assert (not expander.expand(zero + error)) == vanishes_exactly(zero + error, 5)
