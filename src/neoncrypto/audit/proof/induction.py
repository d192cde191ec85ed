"""Proves a kernel that absorbs messages, for every length, by induction over its loops.

A message's address and length are unknowns, like its contents. At the head of a loop the accumulator is compared with
its specification and replaced by an unknown one, and what has been read is dropped from the message. What is left is a
*situation*. Where a branch depends on a length, the situation splits: the length is its least value, or it is more.
When no new situation arises, every call of the kernel has been covered.

A situation that keeps no trace of an earlier cut's unknowns may use the same ones again, and so repeat no arithmetic.
"""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple, Protocol

from neoncrypto.audit.calls import Fault
from neoncrypto.audit.proof.integers import Atom, Integer, Integers, Sum, bounds_of
from neoncrypto.audit.proof.run import Byte, Call, Run, Undecided
from neoncrypto.compiler.liveness import live_out
from neoncrypto.compiler.program import STACK, Block, Cell, Program
from neoncrypto.isa.meaning import Bits, Field, Number
from neoncrypto.isa.meaning.fields import row_of, size

_MARGIN = 1 << 12  # No message lies this close to either end of the address space.
BLOCK_BYTES = 16
_MOST_SITUATIONS, _MOST_BLOCKS = 4000, 200  # in all, and between two heads of loops


class Message:
    """`address` is that of its unread part. That has a constant number of bytes, plus some multiple of `extra`."""

    def __init__(self, domain: Integers, unit: int) -> None:
        self.address = domain.between(_MARGIN, 2**32 - _MARGIN)
        self.extra = domain.between(0, (2**32 - 2 * _MARGIN) // unit)
        domain.learn(self.address + self.extra * unit, (_MARGIN, 2**32 - _MARGIN))


class Specification(Protocol):
    def absorb(self, value: Integer, texts: Sequence[Bits]) -> Integer:
        """The value after some more of each message: whole blocks, unless that is the end of it."""

    def cut(self, label: str, rows: list[Bits], value: Integer) -> None:
        """Holds the rows that are passed to a label to `value`."""

    def unknown_at(self, label: str) -> tuple[list[Bits], Integer]:
        """New unknowns for the first of those rows, and their value."""

    def finish(self, value: Integer) -> None:
        """Holds what the kernel has left in memory to `value`."""


class _Memory:
    """Contents that no longer change. Most situations share them, and so are spared hashing them again."""

    def __init__(self, contents: dict[int, Byte]) -> None:
        self.contents, self.key = contents, frozenset(contents.items())


class _Situation(NamedTuple):
    block: Block
    cells: dict[Cell, Bits]  # Those that are live, but for the accumulator.
    memory: _Memory
    left: tuple[Integer, ...]  # bytes of each message
    accumulator: dict[Cell, Bits]
    value: Integer
    unread: dict[tuple[int, int, int], Bits]  # By message, place and size. Both halves of a split use the same.

    def key(self) -> Hashable:
        cells = frozenset((cell, *(_spelling(field.value) for field in row)) for cell, row in self.cells.items())
        return self.block, cells, self.memory.key, *map(_spelling, self.left)


class Induction(Run):
    """One object serves many calls of one kernel, and proves each situation once."""

    domain: Integers
    _situation: _Situation  # The one that is being advanced,
    _texts: list[Bits]  # and what it has read of each message.

    def __init__(self, program: Program, labels: str) -> None:
        """`labels` matches the names of those at which to cut."""
        super().__init__(Integers())
        self.program, self._call, self._labels = program, Call(self, program, {}), labels
        self._live_in = {block: _live_in(block, out) for block, out in live_out(program).items()}
        self._messages: list[Message] = []
        self._opening: dict[tuple[int, int, int], Bits] = {}  # The same unknowns for each call, which then share work.
        self._later: dict[tuple[int, int, int], Bits] = {}  # Likewise for each cut that reuses its unknowns,
        self._accumulators: dict[str, tuple[list[Bits], Integer]] = {}  # and those of each label.
        self._known: set[object] = set()
        self._plain: set[Atom] = set()  # Those that depend on no address or length,
        self._plain_bytes: set[Byte] = set()  # and the stored bytes that are made of them.

    def new_message(self, unit: int = BLOCK_BYTES) -> Message:
        """They must be read in the order in which they are made."""
        self._messages.append(Message(self.domain, unit))
        return self._messages[-1]

    def prove(self, wanted: Specification, words: Sequence[Number], left: Sequence[Integer], value: Integer) -> None:
        """`words` are the arguments, and `left` the length of each message. Memory is left as it was."""
        memory, arguments = _Memory(self.contents), self._call.arguments(words)
        pending = [_Situation(self.program.blocks[0], arguments, memory, tuple(left), {}, value, self._opening)]
        while pending:
            situation = pending.pop()
            if (key := (wanted, situation.key())) in self._known:
                continue
            self._known.add(key)
            if len(self._known) > _MOST_SITUATIONS:
                raise Fault("the induction does not close: a loop changes more than its accumulator and its place")
            try:
                pending += self._advance(situation, wanted)
            except Undecided as undecided:
                pending += self._split(situation, undecided)
        self.contents = memory.contents

    def read_at(self, address: Number, length: int) -> Bits:
        for index, message in enumerate(self._messages) if isinstance(address, Sum) else ():
            if isinstance(start := message.address, Sum) and start.spelling == address.spelling:
                return self._read_message(index, address.constant - start.constant, length)
        return super().read_at(address, length)

    def _read_message(self, index: int, offset: int, length: int) -> Bits:
        """Words cost less to follow than bytes, so whole blocks are made of them."""
        left, unread = self._situation.left[index], self._situation.unread
        least = bounds_of(left)[0]
        if offset < 0 or offset + length > least:
            raise Undecided("a read may lie outside the message", left if offset >= 0 else 0)
        while (place := size(self._texts[index]) // 8) < offset + length:
            count, bits = (4, 32) if place + BLOCK_BYTES <= least else (1, 8)
            if (index, place, count) not in unread:
                unread[index, place, count] = row_of((self.domain.unknown(bits) for _ in range(count)), bits)
            self._texts[index] += unread[index, place, count]
        return self.domain.cut(self._texts[index], 8 * offset, 8 * length)

    def _advance(self, situation: _Situation, wanted: Specification) -> list[_Situation]:
        """As far as the next cut, or the end."""
        self.cells, self.contents = {**situation.cells, **situation.accumulator}, dict(situation.memory.contents)
        self._situation, self._texts = situation, list[Bits]([()] * len(self._messages))
        block = self._run_from(situation.block)
        left = tuple(before - size(text) // 8 for before, text in zip(situation.left, self._texts))
        for index, rest in enumerate(left):
            if rest != 0 and (not block or any(self._texts[index + 1 :]) or _is_ragged(self._texts[index])):
                raise Undecided("a message is not read to its end", rest)
        value = wanted.absorb(situation.value, self._texts)
        if not block:
            wanted.finish(value)
            return []
        wanted.cut(block.name, [self.cells[cell] for cell in block.parameters], value)
        if block.name not in self._accumulators:
            self._accumulators[block.name] = wanted.unknown_at(block.name)
        (rows, value), unread = self._accumulators[block.name], self._later
        cells = {cell: self.cells[cell] for cell in self._live_in[block] - set(block.parameters[: len(rows)])}
        memory = situation.memory if self.contents == situation.memory.contents else _Memory(self.contents)
        self._demand_plain(cells)
        if not self._can_reuse_unknowns(situation, cells):
            (rows, value), unread = wanted.unknown_at(block.name), {}
        for message, text in zip(self._messages, self._texts):
            cells = _substituted(cells, message.address, message.address - size(text) // 8)
        return [_Situation(block, cells, memory, left, dict(zip(block.parameters, rows)), value, unread)]

    def _can_reuse_unknowns(self, before: _Situation, cells: dict[Cell, Bits]) -> bool:
        """Whether these cells and the memory are sure to be independent of them, as they are at the first cut."""
        if before.unread is not self._later:
            return before.unread is self._opening
        changed = (field.value for row in {*cells.values()} - {*before.cells.values()} for field in row)
        atoms = {atom for value in changed if isinstance(value, Sum) for atom in value.terms}
        return atoms <= self._control() and self.contents == before.memory.contents

    def _control(self) -> set[Atom]:
        return {_atom(x) for message in self._messages for x in (message.address, message.extra)}

    def _run_from(self, block: Block) -> Block | None:
        """A loop that follows a partial block may be about to read a padded copy of it, and is not cut."""
        for _ in range(_MOST_BLOCKS):
            if not (following := self._call.step(block)):
                return None
            block = following
            if re.fullmatch(self._labels, block.name) and not (block.is_loop and any(map(_is_ragged, self._texts))):
                return block
        raise Fault(f"the loop at {block.name} has no invariant")

    def _demand_plain(self, cells: dict[Cell, Bits]) -> None:
        """Substitution sees an address or a length only where it is a term of a cell."""
        control = self._control()
        stored = [byte.row for byte in set(self.contents.values()) - self._plain_bytes]
        for row, allowed in [*((row, control) for row in cells.values()), *((row, set()) for row in stored)]:
            for value in (field.value for field in row if isinstance(field.value, Sum)):
                if value.terms.keys() <= self._plain:
                    continue
                found = _atoms_beneath(value.terms.keys() - allowed, self._plain)
                if found & control:
                    raise Undecided("what a loop keeps depends on a length in a way that cannot be followed", value)
                self._plain |= found
        self._plain_bytes.update(self.contents.values())

    def _split(self, situation: _Situation, undecided: Undecided) -> list[_Situation]:
        atoms = _atoms_beneath(getattr(undecided.value, "terms", ()), self._plain)
        extra = next((each.extra for each in self._messages if _atom(each.extra) in atoms), None)
        if extra is None:
            raise undecided
        return [
            situation._replace(
                cells=_substituted(situation.cells, extra, new),
                left=tuple(_replaced(each, extra, new) for each in situation.left),
            )
            for new in (extra + 1, 0)
        ]


def _live_in(block: Block, outliving: set[Cell]) -> set[Cell]:
    read = {*block.exit_reads(), *(cell for node in block.nodes for cell in node.inputs.values())}
    written = {cell for node in block.nodes for cell in node.outputs.values()}
    return {STACK, *block.parameters, *(outliving | read) - written}


def _is_ragged(text: Bits) -> bool:
    return bool(size(text) % (8 * BLOCK_BYTES))


def _atom(unknown: Integer) -> Atom:
    assert isinstance(unknown, Sum)
    return next(iter(unknown.terms))


def _spelling(x: Integer) -> Hashable:
    return x if isinstance(x, int) else (x.spelling, x.constant)


def _replaced(x: Integer, unknown: Integer, new: Integer) -> Integer:
    coefficient = 0 if isinstance(x, int) else x.terms.get(_atom(unknown), 0)
    if not coefficient:
        return x
    return x + (new - unknown) * coefficient


def _substituted(cells: dict[Cell, Bits], unknown: Integer, new: Integer) -> dict[Cell, Bits]:
    atom = _atom(unknown)
    touched = {cell: row for cell, row in cells.items() for x, _ in row if isinstance(x, Sum) and atom in x.terms}
    return cells | {
        cell: tuple(Field(_replaced(x, unknown, new), bits) for x, bits in row) for cell, row in touched.items()
    }


def _atoms_beneath(atoms: Iterable[Atom], skipped: set[Atom]) -> set[Atom]:
    found: set[Atom] = set()
    pending = list(atoms)
    while pending:
        atom = pending.pop()
        if atom not in found and atom not in skipped:
            found.add(atom)
            pending += (inner for part in atom.factors or (atom.quotient or ())[:1] for inner in part.terms)
    return found
