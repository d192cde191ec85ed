"""The Cortex-M4's 25519 kernels, for all 256-bit operands. A carry that could be lost would not cancel."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from neoncrypto.audit.proof.curve25519 import Proof, added, doubled, ladder_step
from neoncrypto.audit.proof.integers import Integer, number_of
from neoncrypto.audit.proof.theorem import Programs, Theorem


def _demand_elements(proof: Proof, address: int, wanted: Sequence[Integer], case: str = "") -> None:
    for index, element in enumerate(wanted):
        words = proof.domain.lanes(proof.read(address + 32 * index, 32), 32)
        proof.demand_congruent([number_of(proof.domain.view(word, 32) for word in words)], [element], case)


def _prove_operation(kernel: str, count: int, wanted: Callable[..., Integer], programs: Programs) -> None:
    """The result goes over each operand in turn."""
    for overwritten in range(count):
        proof = Proof()
        start, operands = proof.integers(count, 256)
        addresses = [start + 32 * index for index in range(count)]
        factor = [proof.domain.unknown(20)] * (kernel == "field_add_multiple")
        proof.call(programs[kernel], addresses[overwritten], *addresses, *factor)
        _demand_elements(proof, addresses[overwritten], [wanted(*operands, *factor)])


def _operation(name: str, statement: str, wanted: Callable[..., Integer], count: int = 2) -> Theorem:
    return Theorem(f"field_{name}", statement, partial(_prove_operation, f"field_{name}", count, wanted))


def _prove_move_if(programs: Programs) -> None:
    for bit in range(2):
        proof = Proof()
        (h, (old,)), (f, (new,)) = proof.integers(1, 256), proof.integers(1, 256)
        proof.call(programs["field_move_if"], h, f, bit)
        _demand_elements(proof, h, [new if bit else old], f"{bit=}")


def _prove_ladder_step(programs: Programs) -> None:
    for swap in range(2):
        proof = Proof()
        state, (x2, z2, x3, z3, x1) = proof.integers(5, 256)
        proof.call(programs["ladder_step"], state, swap)
        x2, x3, z2, z3 = ladder_step(x1, x3, x2, z3, z2) if swap else ladder_step(x1, x2, x3, z2, z3)
        _demand_elements(proof, state, [x2, z2, x3, z3, x1], f"{swap=}")


def _demand_point(proof: Proof, p: int, wanted: Sequence[Integer], case: str = "") -> None:
    x, y, t, z = wanted
    _demand_elements(proof, p, [x, y, z, t], case)


def _prove_double(programs: Programs) -> None:
    proof = Proof()
    p, (x, y, z, _) = proof.integers(4, 256)
    proof.call(programs["point_double"], p)
    _demand_point(proof, p, doubled(x, y, z))


def _prove_add(programs: Programs) -> None:
    for subtract in range(2):
        proof = Proof()
        (p, (x, y, z, t)), (q, addend) = proof.integers(4, 256), proof.integers(4, 256)
        proof.call(programs["point_add"], p, q, subtract)
        _demand_point(proof, p, added([x, y, t, z], addend, subtract), f"{subtract=}")


def _prove_select(programs: Programs) -> None:
    proof, entries = Proof(), 16
    entry, (table, coordinates) = proof.allocate(), proof.integers(3 * entries, 256)
    for index in range(entries):
        proof.call(programs["point_select"], entry, table, index)
        _demand_elements(proof, entry, coordinates[3 * index : 3 * index + 3], f"{index=}")


THEOREMS = [
    _operation("add_multiple", "h = f + factor g", lambda f, g, factor: f + factor * g),
    _operation("subtract", "h = f - g", lambda f, g: f - g),
    _operation("multiply", "h = f g", lambda f, g: f * g),
    _operation("square", "h = f f", lambda f: f * f, count=1),
    Theorem("field_move_if", "h = f if the bit is set", _prove_move_if),
    Theorem("ladder_step", "the step of RFC 7748", _prove_ladder_step),
    Theorem("point_double", "the doubling of RFC 8032", _prove_double),
    Theorem("point_add", "the addition of RFC 8032", _prove_add),
    Theorem("point_select", "entry = table[index]", _prove_select),
]
