"""Poly1305's kernels, for every key, accumulator and message, of any length and at any address."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import product

from neoncrypto.audit.calls import Fault
from neoncrypto.audit.proof.chains import Expander
from neoncrypto.audit.proof.identities import vanishes_exactly
from neoncrypto.audit.proof.induction import BLOCK_BYTES, Induction
from neoncrypto.audit.proof.integers import Integer, bounds_of, number_of
from neoncrypto.audit.proof.theorem import Programs, Theorem, demand
from neoncrypto.compiler.program import Program
from neoncrypto.isa.meaning import Bits
from neoncrypto.isa.meaning.fields import row_of, size

# From RFC 8439 section 2.5; deliberately not from the kernels.
_P = 2**130 - 5
_CLEARED_LOW_BITS, _KEPT_BITS = (0, 2, 2, 2), 28  # of r's words
_ABSORBS = "h = (h + block + top 2^128) r for each block"

# What is held at each label, where H is the accumulator of the RFC after all the blocks that have been read.
_WORD_LOOPS = "blocks?|ending_block"  # Five words h, with H = h r.
_LANE_LOOPS = r"batch_of_\d+|pair"  # Two lanes x and y of five columns and five words each, with H = x r^2 + y r.
_REDUCE = "reduce"  # Five words h, with H = h.
_MOST_TOP_WORD, _MOST_TOP_WORD_IN_LOOPS = 4, 6
_MOST_COLUMN = 2**64 - 2**56
_LIMBS, _RADIX = 5, 26
_COLUMNS, _LANE_ROWS = 2 * _LIMBS, 2 * _LIMBS + 5  # A row is a column, or a word of both lanes.
_TOP_SHIFT = 24  # of a lane's fifth word


class _Proof(Induction):
    """An unknown key and state, and room for a tag."""

    def __init__(self, program: Program) -> None:
        super().__init__(program, f"{_WORD_LOOPS}|{_LANE_LOOPS}|{_REDUCE}")
        unknown = self.domain.unknown
        self.r_words = [unknown(_KEPT_BITS - low) << low for low in _CLEARED_LOW_BITS]
        cleared = [self.domain.between(0, 2**low - 1) if low else 0 for low in _CLEARED_LOW_BITS]
        key = [low + kept + (unknown(32 - _KEPT_BITS) << _KEPT_BITS) for low, kept in zip(cleared, self.r_words)]
        self.r, self.s, self.h = number_of(self.r_words), self.words(4), self.accumulator(_MOST_TOP_WORD)
        self.key, self.state, self.tag = self.store(key + self.s), self.store(self.h + self.r_words), self.allocate()
        self._expander = Expander(_P, self.r)
        self.absorbed, self.demand_invariant = cache(self._absorbed), cache(self._demand_invariant)

    def words(self, count: int) -> list[Integer]:
        return [self.domain.unknown(32) for _ in range(count)]

    def accumulator(self, most_top_word: int) -> list[Integer]:
        return [*self.words(4), self.domain.between(0, most_top_word)]

    def store(self, words: Iterable[Integer]) -> int:
        return self.allocate(row_of(words, 32))

    def load(self, address: int, count: int) -> list[Integer]:
        return self.spelt([self.read(address, 4 * count)])

    def spelt(self, rows: Iterable[Bits], bits: int = 32) -> list[Integer]:
        return [self.domain.view(lane, bits) for row in rows for lane in self.domain.lanes(row, bits)]

    def _absorbed(self, value: Integer, text: Bits, top: Integer) -> Integer:
        for block in self.domain.chunks(text, 8 * BLOCK_BYTES):
            value = (value + self.domain.join(block) + (top << size(block))) * self.r
        return value

    def form_of_words(self, label: str) -> tuple[Integer, int]:
        """H / h, and the bound on h[4]."""
        return (1, _MOST_TOP_WORD) if label == _REDUCE else (self.r, _MOST_TOP_WORD_IN_LOOPS)

    def value_of_lanes(self, columns: list[Integer], pair: list[Integer]) -> Integer:
        x, y = (
            number_of(columns[lane::2], _RADIX) + number_of(pair[lane:8:2]) + (pair[8 + lane] << 128 - _TOP_SHIFT)
            for lane in range(2)
        )
        return (x * self.r + y) * self.r

    def _demand_invariant(self, label: str, rows: tuple[Bits, ...], value: Integer) -> None:
        case = f"the label {label}"
        if re.fullmatch(_LANE_LOOPS, label):
            columns, pair = self.spelt(rows[:_COLUMNS], 64), self.spelt(rows[_COLUMNS:])
            self.demand_congruent(self.value_of_lanes(columns, pair), value, case)
            demand(all(bounds_of(column)[1] <= _MOST_COLUMN for column in columns), f"the bounds at {label}")
        else:
            self.demand_words(self.spelt(rows), *self.form_of_words(label), value, case)

    def demand_words(self, h: list[Integer], factor: Integer, most_top: int, value: Integer, case: str) -> None:
        self.demand_congruent(number_of(h) * factor, value, case)
        if bounds_of(h[4])[1] > most_top:
            raise Fault(f"h[4] may exceed {most_top} at {case}")

    def demand_congruent(self, found: Integer, wanted: Integer, case: str) -> None:
        demand(self._expander.vanishes(found - wanted), case)

    def demand_tag(self, h: Integer, case: str = "") -> None:
        """Since h < 2 p, h mod p is h less p if h + 5 reaches 2^130, and else h."""
        demand(bounds_of(h)[1] < 2 * _P, f"the bounds of h in {case}")
        reduced = h - ((h + 5) >> 130) * _P
        demand(vanishes_exactly(number_of(self.load(self.tag, 4)) - reduced - number_of(self.s), 2**128), case)

    def demand_coverage(self) -> None:
        if missed := [each.name for each in self.program.blocks if (self.program.name, each.name) not in self.reached]:
            raise Fault(f"no case reaches {', '.join(missed)}")


@dataclass(frozen=True)
class _Horner:
    """H = (H + block + top 2^128) r, with a top for each message. The result is the state, or else the tag."""

    proof: _Proof
    tops: tuple[Integer, ...]
    gives_tag: bool = False

    def absorb(self, value: Integer, texts: Sequence[Bits]) -> Integer:
        for text, top in zip(texts, self.tops):
            value = self.proof.absorbed(value, text, top)
        return value

    def cut(self, label: str, rows: list[Bits], value: Integer) -> None:
        self.proof.demand_invariant(label, tuple(rows[: _LANE_ROWS if re.fullmatch(_LANE_LOOPS, label) else 5]), value)

    def unknown_at(self, label: str) -> tuple[list[Bits], Integer]:
        proof = self.proof
        if re.fullmatch(_LANE_LOOPS, label):
            columns, pair = [proof.domain.between(0, _MOST_COLUMN) for _ in range(_COLUMNS)], proof.words(_COLUMNS)
            rows = [*(row_of([column], 64) for column in columns), *proof.domain.chunks(row_of(pair, 32), 64)]
            return rows, proof.value_of_lanes(columns, pair)
        factor, most = proof.form_of_words(label)
        h = proof.accumulator(most)
        return [row_of([word], 32) for word in h], number_of(h) * factor

    def finish(self, value: Integer) -> None:
        if self.gives_tag:
            self.proof.demand_tag(value, "the tag")
        else:
            self.proof.demand_words(self.proof.load(self.proof.state, 5), 1, _MOST_TOP_WORD, value, "the end")


def _prove_init(programs: Programs) -> None:
    proof = _Proof(programs["poly1305_init"])
    proof.call(proof.program, proof.tag, proof.key)
    demand([found - wanted for found, wanted in zip(proof.load(proof.tag, 9), [0] * 5 + proof.r_words)] == [0] * 9)


def _prove_finish(programs: Programs) -> None:
    proof = _Proof(programs["poly1305_finish"])
    proof.call(proof.program, proof.state, proof.tag, proof.store(proof.s))
    proof.demand_tag(number_of(proof.h))


def _prove_blocks(programs: Programs) -> None:
    proof = _Proof(programs["poly1305_blocks"])
    m = proof.new_message()
    for top in range(2):
        arguments = proof.state, m.address, m.extra, top
        proof.prove(_Horner(proof, (top,)), arguments, [m.extra * BLOCK_BYTES], number_of(proof.h))
    proof.demand_coverage()


def _prove_auth(programs: Programs) -> None:
    proof = _Proof(programs["poly1305_auth"])
    m = proof.new_message()
    for tail in range(BLOCK_BYTES):
        length = m.extra * BLOCK_BYTES + tail
        proof.prove(_Horner(proof, (1,), gives_tag=True), (proof.tag, m.address, length, proof.key), [length], 0)
    proof.demand_coverage()


def _prove_narrow(name: str, programs: Programs) -> None:
    """With no ending, `top` is that of m, which for 0 must be a single block."""
    proof, gives_tag = _Proof(programs[name]), name.endswith("auth")
    m, ending = proof.new_message(), proof.new_message()
    cases: list[tuple[Integer, Integer, int]] = [(1, 0, 0), (m.extra + 1, 0, 1)]
    for count, ending_count, top in cases + [(m.extra + 1, ending.extra + 1, top) for top in range(2)]:
        run = m.address, count, top, ending.address, ending_count
        wanted = _Horner(proof, (top if ending_count == 0 else 1, top), gives_tag)
        arguments, h = ((proof.tag, *run, proof.key), 0) if gives_tag else ((proof.state, *run), number_of(proof.h))
        proof.prove(wanted, arguments, [count * BLOCK_BYTES, ending_count * BLOCK_BYTES], h)
    proof.demand_coverage()


def _prove_wide(programs: Programs) -> None:
    """At each depth that the contract names."""
    proof = _Proof(programs["poly1305_wide_blocks"])
    m, ending, table = proof.new_message(2 * BLOCK_BYTES), proof.new_message(), proof.allocate()
    depths = [int(depth) for depth in re.findall(r"\d+", proof.program.arguments[-1].about)]
    endings = (0, 1), (1, proof.domain.unknown(1)), (2, 1)
    for depth, (ending_count, top), odd, keyed in product(depths, endings, range(2), (False, True)):
        count = m.extra * 2 + depth + 2 + odd
        out, key, h = (proof.tag, proof.key, 0) if keyed else (proof.state, 0, number_of(proof.h))
        arguments = out, m.address, count, top, ending.address, ending_count, key, table, depth
        proof.prove(_Horner(proof, (1, top), keyed), arguments, [count * BLOCK_BYTES, ending_count * BLOCK_BYTES], h)
    proof.demand_coverage()


THEOREMS = [
    Theorem("poly1305_init", "h = 0 and r is clamped", _prove_init),
    Theorem("poly1305_blocks", _ABSORBS, _prove_blocks),
    Theorem("poly1305_finish", "tag = (h mod p) + s", _prove_finish),
    Theorem("poly1305_auth", "the tag of RFC 8439", _prove_auth),
    Theorem("poly1305_narrow_blocks", _ABSORBS, partial(_prove_narrow, "poly1305_narrow_blocks")),
    Theorem("poly1305_narrow_auth", "the tag of RFC 8439", partial(_prove_narrow, "poly1305_narrow_auth")),
    Theorem("poly1305_wide_blocks", _ABSORBS, _prove_wide),
]
