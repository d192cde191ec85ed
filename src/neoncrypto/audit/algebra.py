"""The theorems that apply to an implementation's kernels, and the field kernels that have none."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Callable

from neoncrypto.audit.calls import Fault
from neoncrypto.audit.kernels import generated_files, generators, original
from neoncrypto.audit.proof import (
    armv8,
    binary_division,
    binary_fields,
    curve25519,
    curve25519_words,
    ghash,
    mlkem,
    poly1305,
)
from neoncrypto.audit.proof.theorem import Theorem
from neoncrypto.audit.subject import NotApplicable
from neoncrypto.base.cache import digest
from neoncrypto.base.garbage import collecting_afterwards
from neoncrypto.compiler import Assembly, Kernel, KernelError
from neoncrypto.compiler.liveness import remove_dead_nodes
from neoncrypto.compiler.program import Program
from neoncrypto.supercop.tree import Implementation

THEOREMS = [
    *armv8.THEOREMS,
    *binary_division.THEOREMS,
    *binary_fields.THEOREMS,
    *curve25519.THEOREMS,
    *curve25519_words.THEOREMS,
    *ghash.THEOREMS,
    *mlkem.THEOREMS,
    *poly1305.THEOREMS,
]

EXEMPT = {
    "poly1305_verdict": "it compares two tags",
}
"""Kernels of the field modules that need no theorem, and why. The audit prints these."""

# Every other kernel of these modules needs a theorem, as does one that multiplies, wherever it is written.
_FIELD_MODULE = re.compile(r"poly1305|25519|ghash|binary|armv8.aes")
_MULTIPLICATION = re.compile(r"^\s+(?:[us]mull|[us]mlal|umaal|vmul|vml[as])", re.M)

# Directories and cores share kernels. For each theorem: the digests of the graphs that a proof read, and its complaint.
_outcomes: dict[Theorem, list[tuple[dict[str, str], str]]] = {}


class Unproved(Fault):
    """No theorem fails, but a field kernel has none."""


@cache
def _program(make: Callable[[], Kernel]) -> Program:
    """Its secrecy and its bounds are for the `kernels` column."""
    program = make().finish()
    remove_dead_nodes(program)
    return program


@cache
def _digest(make: Callable[[], Kernel]) -> str:
    """Of what a kernel computes. Those of two cores may differ only in their hints to the scheduler."""
    program = _program(make)
    blocks = [
        (
            (block.name, block.parameters),
            [(node.shape, node.inputs, node.outputs, node.copies, node.location) for node in block.nodes],
            [(program.blocks.index(edge.target), edge.arguments, edge.condition, edge.flags) for edge in block.edges],
        )
        for block in program.blocks
    ]
    return digest(program.arguments, program.tables, program.banks, program.claims, program.contents, blocks)


class _Kernels(Mapping[str, Program]):
    """Notes which of them a proof reads."""

    def __init__(self, makers: Mapping[str, Callable[[], Kernel]]) -> None:
        self._makers, self.read = makers, dict[str, str]()

    def __getitem__(self, name: str) -> Program:
        self.read[name] = _digest(self._makers[name]) if name in self._makers else ""
        return _program(self._makers[name])

    def __iter__(self) -> Iterator[str]:
        return iter(self._makers)

    def __len__(self) -> int:
        return len(self._makers)


def _complaint(theorem: Theorem, makers: Mapping[str, Callable[[], Kernel]]) -> str:
    """Empty if the theorem holds."""
    for read, complaint in _outcomes.setdefault(theorem, []):
        if read == {name: _digest(makers[name]) if name in makers else "" for name in read}:
            return complaint
    kernels, complaint = _Kernels(makers), ""
    try:
        with collecting_afterwards():
            theorem.prove(kernels)
    except Fault as fault:
        complaint = str(fault)
    _outcomes[theorem].append((kernels.read, complaint))
    return complaint


def _makers(file: Path) -> dict[str, Callable[[], Kernel]]:
    output = generated_files()[file]
    try:
        return {_program(make).name: make for make in output.kernels} if isinstance(output, Assembly) else {}
    except KernelError as error:
        raise Fault(f"{file.name}: {error}") from None


def field_kernels(implementation: Implementation) -> dict[str, Path]:
    """The file of each, by name."""
    found = {}
    for file in sorted({original(path) for path in implementation.directory.glob("*.S")} & generators().keys()):
        _, *parts = re.split(r"^CRYPTO_NAMESPACE\((\w+)\):", file.read_text(), flags=re.M)
        for name, body in zip(parts[::2], parts[1::2]):
            if _FIELD_MODULE.search(generators()[file].module) or _MULTIPLICATION.search(body):
                found[name] = file
    return found


def algebra(implementation: Implementation) -> None:
    """Each field kernel computes its specification, modulo the prime or the polynomial."""
    files = field_kernels(implementation)
    if not files.keys() - EXEMPT.keys():
        raise NotApplicable
    theorems = [theorem for theorem in THEOREMS if theorem.kernel in files]
    makers = {name: make for file in set(files.values()) if theorems for name, make in _makers(file).items()}
    failures = [
        f"{theorem.kernel} ({files[theorem.kernel].name}), {theorem.statement}: {complaint}"
        for theorem in theorems
        if (complaint := _complaint(theorem, makers))
    ]
    if failures:
        raise Fault("; ".join(failures))
    unproved = files.keys() - EXEMPT.keys() - {theorem.kernel for theorem in theorems}
    if unproved:
        raise Unproved(f"no theorem covers {', '.join(f'{name} ({files[name].name})' for name in sorted(unproved))}")
