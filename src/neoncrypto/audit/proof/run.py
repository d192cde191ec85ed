"""Runs a kernel's dataflow graph with known pointers and counts, on data from any domain."""

from __future__ import annotations

from collections import Counter
from collections.abc import Container, Hashable, Mapping, Sequence
from itertools import groupby
from typing import Callable, NamedTuple

from neoncrypto.audit.calls import Fault
from neoncrypto.compiler.program import STACK, Block, Cell, Edge, Node, Program
from neoncrypto.isa import meaning
from neoncrypto.isa.instruction import Address
from neoncrypto.isa.meaning import Bits, Domain, Field, Number
from neoncrypto.isa.meaning.fields import size
from neoncrypto.isa.meaning.integer import passes
from neoncrypto.isa.table import UnknownInstruction

_SPACING = 1 << 20  # between one allocation and the next


class Undecided(Fault):
    """A branch or an address depends on `value`, which is not known."""

    def __init__(self, message: str, value: Number) -> None:
        super().__init__(message)
        self.value = value


class Run:
    """A memory, and calls of kernels on it."""

    def __init__(self, domain: Domain) -> None:
        self.domain = domain
        self.reached: set[tuple[str, str]] = set()  # each kernel and block that has run
        self.cuts: dict[str, Callable[[list[Bits]], list[Bits]]] = {}  # each replaces what is passed to its label
        self.contents: dict[int, tuple[Bits, int]] = {}  # a stored row, and which of its bytes this is
        self.cells: dict[Cell, Bits] = {}  # of the latest call
        self._allocations = 0

    def allocate(self, contents: Bits = ()) -> int:
        self._allocations += 1
        self.write(self._allocations * _SPACING, contents)
        return self._allocations * _SPACING

    def write(self, address: int, row: Bits) -> None:
        self.contents.update({address + index: (row, index) for index in range(size(row) // 8)})

    def read(self, address: int, length: int) -> Bits:
        """Bytes that nothing wrote are unknown."""
        for place in range(address, address + length):
            if place not in self.contents:
                self.write(place, (Field(self.domain.unknown(8), 8),))
        stored = [self.contents[address + offset] for offset in range(length)]
        row: Bits = ()
        for _, run in groupby(enumerate(stored), lambda item: (id(item[1][0]), item[1][1] - item[0])):
            (_, (source, first)), *rest = run
            row += self.domain.cut(source, 8 * first, 8 * (1 + len(rest)))
        return row

    def read_at(self, address: Number, length: int) -> Bits:
        return self.read(_known(address), length)

    def call(self, program: Program, *words: Number, turns: Mapping[str, int] | None = None) -> None:
        """`words` are the arguments. A loop that `turns` names is left after that many, whatever its counter says."""
        call = Call(self, program, turns or {})
        self.cells = call.arguments(words)
        block: Block | None = program.blocks[0]
        while block:
            block = call.step(block)


class _Access(NamedTuple):
    address: Number
    moved: dict[Cell, Bits]  # The base register afterwards, if it is updated.
    data: tuple[Bits, ...]  # The other inputs.


class Call:
    """Runs a kernel's blocks on a run's cells and memory. The same inputs give a node the very same outputs."""

    def __init__(self, run: Run, program: Program, turns: Mapping[str, int]) -> None:
        self.run, self.domain, self.program = run, run.domain, program
        self._turns, self._visits = turns, Counter[Block]()
        self._stack = run.allocate()
        self._given = [cell for argument in program.arguments for cell in argument.cells]
        self._tables = {
            f".L{program.name}_{table.name}": run.allocate(tuple(Field(byte, 8) for byte in table.contents or b""))
            for table in program.tables
        }
        self._nodes = {  # but for those that fetch an argument
            block: [node for node in block.nodes if not any(cell in self._given for cell in node.outputs.values())]
            for block in program.blocks
        }
        self._computed: dict[Hashable, dict[Cell, Bits]] = {}
        self._accesses: dict[Hashable, _Access] = {}
        self._rows: dict[Hashable, Bits] = {}

    def arguments(self, words: Sequence[Number]) -> dict[Cell, Bits]:
        if len(self._given) != len(words):
            raise Fault(f"{self.program.name} takes {len(self._given)} words, not {len(words)}")
        return {STACK: _word(self._stack), **dict(zip(self._given, map(_word, words)))}

    def step(self, block: Block) -> Block | None:
        """Returns the next block, with its parameters filled."""
        cells = self.run.cells
        self._visits[block] += 1
        self.run.reached.add((self.program.name, block.name))
        for node in self._nodes[block]:
            try:
                cells.update(self._run_node(node))
            except UnknownInstruction as error:
                raise Fault(f"{node.source}: {error}") from None
        if not block.edges:
            return None
        open_edges = (edge for edge in block.edges if self._visits[edge.target] != self._turns.get(edge.target.name))
        edge = next(filter(self._is_taken, open_edges))
        cut = self.run.cuts.get(edge.target.name, list)
        cells.update(zip(edge.target.parameters, cut([cells[cell] for cell in edge.arguments])))
        return edge.target

    def _is_taken(self, edge: Edge) -> bool:
        if edge.flags is None:
            return True
        taken = passes(edge.condition, *(flag.value for flag in self.run.cells[edge.flags]))
        if not isinstance(taken, int):
            raise Undecided(f"{self.program.name}: the branch to {edge.target.name} depends on data", taken)
        return bool(taken)

    def _run_node(self, node: Node) -> Mapping[Cell, Bits]:
        key = node, *map(self.run.cells.__getitem__, node.inputs.values())
        if node.location is None:
            if (outputs := self._computed.get(key)) is None:
                outputs = self._computed[key] = _by_cell(node, self._compute(node))
            return outputs
        if (access := self._accesses.get(key)) is None:
            access = self._accesses[key] = self._access(node)
        if node.stores:
            self.run.write(_known(access.address), self._stored(node, access.data))
            return access.moved
        row = self.run.read_at(access.address, node.access_bytes)
        if (outputs := self._computed.get(key := (node, row, access.data))) is None:
            loaded = meaning.load(node.shape, self._inputs(node), row, self.domain)
            outputs = self._computed[key] = _by_cell(node, loaded, but=access.moved)
        return {**outputs, **access.moved}

    def _inputs(self, node: Node) -> dict[int, Bits]:
        return {position: self.run.cells[cell] for position, cell in node.inputs.items()}

    def _compute(self, node: Node) -> dict[int, Bits]:
        shape, inputs = node.shape, self._inputs(node)
        if node.copies:
            return {target: inputs[source] for source, target in node.copies}
        if shape.mnemonic == "adr":
            return {0: _word(self._tables[getattr(shape.operands[1], "text", "")])}
        return meaning.execute(shape, inputs, self.domain)

    def _stored(self, node: Node, data: tuple[Bits, ...]) -> Bits:
        if (node, data) not in self._rows:
            self._rows[node, data] = meaning.store(node.shape, self._inputs(node), self.domain)
        return self._rows[node, data]

    def _access(self, node: Node) -> _Access:
        operand = next(operand for operand in node.shape.operands if isinstance(operand, Address))
        address, moved = self._address(node, operand, node.access_bytes)
        data = tuple(row for position, row in self._inputs(node).items() if position not in operand.units)
        base = node.outputs.get(operand.units[0])
        return _Access(address, {} if base is None else {base: _word(moved)}, data)

    def _address(self, node: Node, operand: Address, length: int) -> tuple[Number, Number]:
        """The address that is accessed, and the base register's value afterwards."""
        rows = (self.run.cells[node.inputs[unit]] for unit in operand.units)
        base, *index = (self.domain.low(self.domain.join(row), 32) for row in rows)
        if node.shape.mnemonic.endswith(("ib", "da", "db")) or operand.shift not in ("", "lsl"):
            raise Fault(f"{node.source}: the address of {node.shape.mnemonic} cannot be followed")
        step = (_known(index[0]) << operand.amount) * (-1 if operand.subtract else 1) if index else operand.offset
        if operand.update == "!" and (operand.bare or node.shape.is_neon):
            return base, base + length
        moved = self.domain.low(base + step, 32)
        return base if operand.update == "post" else moved, moved


def _by_cell(node: Node, outputs: Mapping[int, Bits], but: Container[Cell] = ()) -> dict[Cell, Bits]:
    return {cell: outputs[position] for position, cell in node.outputs.items() if cell not in but}


def _known(address: Number) -> int:
    if not isinstance(address, int):
        raise Undecided("an address cannot be followed", address)
    return address


def _word(value: Number) -> Bits:
    return (Field(value, 32),)
