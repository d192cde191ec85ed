"""Runs a kernel's dataflow graph with known pointers and counts, on data from any domain."""

from __future__ import annotations

from collections import Counter
from collections.abc import Container, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import filterfalse, groupby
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


@dataclass(eq=False)
class Byte:
    """One of a stored row's. Equal rows share theirs, so that memories can be compared without looking into them."""

    row: Bits
    index: int


class Run:
    """A memory, and calls of kernels on it."""

    def __init__(self, domain: Domain) -> None:
        self.domain = domain
        self.reached: set[tuple[str, str]] = set()  # each kernel and block that has run
        self.cuts: dict[str, Callable[[list[Bits]], list[Bits]]] = {}  # each replaces what is passed to its label
        self.contents: dict[int, Byte] = {}
        self.cells: dict[Cell, Bits] = {}  # of the latest call
        self._allocations = 0
        self._bytes: dict[Bits, list[Byte]] = {}
        self._rows: dict[tuple[Byte, ...], Bits] = {}

    def allocate(self, contents: Bits = ()) -> int:
        self._allocations += 1
        self.write(self._allocations * _SPACING, contents)
        return self._allocations * _SPACING

    def write(self, address: int, row: Bits) -> None:
        if (stored := self._bytes.get(row)) is None:
            stored = self._bytes[row] = [Byte(row, index) for index in range(size(row) // 8)]
        self.contents.update(enumerate(stored, address))

    def read(self, address: int, length: int) -> Bits:
        """Bytes that nothing wrote are unknown."""
        places = range(address, address + length)
        for place in filterfalse(self.contents.__contains__, places):
            self.write(place, (Field(self.domain.unknown(8), 8),))
        stored = tuple(map(self.contents.__getitem__, places))
        if stored not in self._rows:
            self._rows[stored] = self._joined(stored)
        return self._rows[stored]

    def _joined(self, stored: Sequence[Byte]) -> Bits:
        row: Bits = ()
        for _, run in groupby(enumerate(stored), lambda item: (id(item[1].row), item[1].index - item[0])):
            (_, first), *rest = run
            row += self.domain.cut(first.row, 8 * first.index, 8 * (1 + len(rest)))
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


class _Stretch:
    """Nodes in a row that leave memory alone. One look-up finds all their outputs, if these inputs have come before."""

    def __init__(self, nodes: Iterable[Node]) -> None:
        self.nodes = list(nodes)
        made = {cell for node in self.nodes for cell in node.outputs.values()}
        self.inputs = list({cell for node in self.nodes for cell in node.inputs.values()} - made)
        self.outputs: dict[tuple[Bits, ...], dict[Cell, Bits]] = {}


def _steps(nodes: Iterable[Node]) -> Iterator[Node | _Stretch]:
    for touches_memory, run in groupby(nodes, lambda node: node.location is not None):
        if touches_memory:
            yield from run
        else:
            yield _Stretch(run)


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
        self._steps = {  # but for those that fetch an argument
            block: list(_steps(node for node in block.nodes if set(node.outputs.values()).isdisjoint(self._given)))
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
        for step in self._steps[block]:
            cells.update(self._run_stretch(step) if isinstance(step, _Stretch) else self._run_node(step))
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

    def _run_stretch(self, stretch: _Stretch) -> Mapping[Cell, Bits]:
        cells = self.run.cells
        key = tuple(map(cells.__getitem__, stretch.inputs))
        if (outputs := stretch.outputs.get(key)) is None:
            outputs = {}
            for node in stretch.nodes:
                cells.update(found := self._run_node(node))
                outputs.update(found)
            stretch.outputs[key] = outputs
        return outputs

    def _run_node(self, node: Node) -> Mapping[Cell, Bits]:
        key = node, *map(self.run.cells.__getitem__, node.inputs.values())
        try:
            if node.location is not None:
                return self._transfer(node, key)
            if (outputs := self._computed.get(key)) is None:
                outputs = self._computed[key] = _by_cell(node, self._compute(node))
        except UnknownInstruction as error:
            raise Fault(f"{node.source}: {error}") from None
        return outputs

    def _transfer(self, node: Node, key: Hashable) -> Mapping[Cell, Bits]:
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
