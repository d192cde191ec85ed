"""Interval analysis: proves that no lane of a kernel overflows, and that the bounds of its loops close.

It runs the instructions' meanings on intervals, block by block, until what flows into each label stops growing. Only
data is held to this: what depends on a secret or on an assumed value. Counters and addresses may wrap.
"""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from neoncrypto.compiler.bounds_memory import Memory, recall, region_claim, remember
from neoncrypto.compiler.intervals import Intervals, Overflow, between, describe, ends, fits, hull, within
from neoncrypto.compiler.program import STACK, Bank, Block, Cell, Claim, Edge, KernelError, Node, Program
from neoncrypto.compiler.secrecy import dependents, loaded_cells, secret_origins
from neoncrypto.isa import meaning
from neoncrypto.isa.meaning import Bits, Field
from neoncrypto.isa.meaning.fields import lane_width, row_of, size
from neoncrypto.isa.table import UnknownInstruction, group, loads, transfer_bytes

_MOST_TURNS = 24
_STRICT, _WRAPPING = Intervals(), Intervals(wrapping=True)


def check_bounds(program: Program) -> None:
    """A kernel that claims nothing, such as a cipher's rounds, is not analysed."""
    if program.claims or program.contents:
        analyse(program)


def analyse(program: Program) -> dict[Cell, Bits]:
    """The bounds of every field of every cell, on any path."""
    return _Analysis(program).run()


def _unknown(bits: int, width: int = 8) -> Bits:
    return tuple(Field(_STRICT.unknown(width), width) for _ in range(bits // width))


def _outline(row: Bits) -> list[tuple[tuple[int, int], int]]:
    return [(ends(field.value), field.bits) for field in row]


def _merge(old: Bits, new: Bits) -> Bits:
    """Fresh intervals that cover both. A constant or unknown row takes the other's lanes."""
    if [field.bits for field in old] == [field.bits for field in new]:
        return tuple(Field(hull(a.value, b.value), a.bits) for a, b in zip(old, new))
    variable = [row for row in (old, new) if not all(isinstance(field.value, int) for field in row)]
    bits = max(map(lane_width, variable or [new]))
    return row_of(map(hull, _WRAPPING.lanes(old, bits), _WRAPPING.lanes(new, bits)), bits)


class _Repeat(NamedTuple):
    """A loop that had to run again. `first` and `last` number its blocks."""

    first: int
    last: int
    turn: int
    grown: str


class _Analysis:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.makers = {cell: node for node in program.nodes() for cell in node.outputs.values()}
        self.used = {cell for node in program.nodes() for cell in node.inputs.values()}
        self.used.update(cell for block in program.blocks for cell in block.exit_reads())
        declared = {cell: "" for cell, claims in program.claims.items() if any(claim.assumed for claim in claims)}
        for node in program.nodes():
            if node.location and node.location.region in program.contents:
                declared.update(dict.fromkeys(loaded_cells(node), ""))
        self.data = dependents(program, {**declared, **secret_origins(program)})
        self.rows: dict[Cell, Bits] = {STACK: _unknown(32, 32)}
        self.arriving: dict[Cell, Bits] = {cell: _unknown(32, 32) for cell in program.blocks[0].parameters}
        self.memory: dict[Block, Memory] = {program.blocks[0]: {}}

    def run(self) -> dict[Cell, Bits]:
        """Each loop is repeated until its bounds close, before the code after it runs."""
        blocks, number = self.program.blocks, 0
        repeated: list[_Repeat] = []  # outermost first
        while number < len(blocks):
            try:
                grown = self._run_block(blocks[number], earlier=blocks[: number + 1])
            except KernelError as error:
                if not (around := [each for each in repeated if number <= each.last]):
                    raise
                raise KernelError(f"{error}, on turn {around[-1].turn}: {self._open_loop(around[-1])}") from None
            if not grown:
                number += 1
                continue
            first, name = min(grown)
            turn = 1 + next((each.turn for each in repeated if each.first == first), 1)
            repeated = [*(each for each in repeated if each.first < first), _Repeat(first, number, turn, name)]
            if turn > _MOST_TURNS:
                raise KernelError(f"{self.program.name}: after {_MOST_TURNS} turns, {self._open_loop(repeated[-1])}")
            number = first
        return self.rows

    def _open_loop(self, loop: _Repeat) -> str:
        return f"the bounds of {self.program.blocks[loop.first].name} do not close ({loop.grown} grows)"

    def _run_block(self, block: Block, earlier: list[Block]) -> list[tuple[int, str]]:
        """Returns the number of each earlier block whose input has grown, and the name of what grew."""
        if block not in self.memory:
            return []
        memory = dict(self.memory[block])
        for cell in block.parameters:
            self._define(cell, self.arriving[cell])
        for node in block.nodes:
            try:
                self._run_node(node, memory)
            except Overflow as overflow:
                culprits = [c for c in node.inputs.values() if any(f.value is overflow.value for f in self.rows[c])]
                what = self._name(culprits[0]) if culprits else "an operand"
                raise KernelError(f"{node.source}: in {node.shape.mnemonic}, {what} {overflow}") from None
        loops = []
        for edge in block.edges:
            backwards = edge.target in earlier
            grown = self._follow(edge, memory, backwards)
            if grown and backwards:
                loops.append((earlier.index(edge.target), grown[0]))
        return loops

    def _follow(self, edge: Edge, memory: Memory, backwards: bool) -> list[str]:
        """Merges what an edge carries into its target, and names what grew."""
        grown = [] if edge.target in self.memory else ["its state"]
        for argument, parameter in zip(edge.arguments, edge.target.parameters):
            row = self.rows[argument]
            old = self.arriving.get(parameter, row)
            merged = _merge(old, row)
            may_wrap = parameter not in self.data or self.makers.get(argument) in self.program.wrapping
            if backwards and may_wrap and _outline(merged) != _outline(old):
                merged = _unknown(size(merged), lane_width(merged))
            if _outline(merged) != _outline(old):
                grown.append(self.program.names[parameter])
            self.arriving[parameter] = merged
        known = self.memory.setdefault(edge.target, dict(memory))
        for location, old in known.items():
            known[location] = _merge(old, recall(self.program, memory, location, size(old) // 8))
            if _outline(known[location]) != _outline(old):
                grown.append(location.region.name)
        return grown

    def _run_node(self, node: Node, memory: Memory) -> None:
        strict = node not in self.program.wrapping and any(cell in self.data for cell in node.inputs.values())
        inputs = {position: self.rows[cell] for position, cell in node.inputs.items()}
        try:
            outputs = self._outputs(node, inputs, memory, _STRICT if strict else _WRAPPING)
        except UnknownInstruction as error:
            if strict or node.stores:
                raise KernelError(f"{node.source}: {error}; in k.wrapping() its result may be anything") from None
            outputs = {}
        for position, cell in node.outputs.items():
            bank = self.program.banks[cell]
            row = outputs.get(position) or (
                _unknown(4, 1) if bank is Bank.FLAGS else _unknown(32 << (bank is Bank.NEON))
            )
            if not (strict or node.copies):
                row = tuple(Field(_WRAPPING.piece(*field), field.bits) for field in row)
            self._define(cell, row)
        if strict and group(node.shape) == "multiply_long" and node.outputs[1] not in self.used:
            _STRICT.view(_STRICT.join(outputs[0] + outputs[1]), 32)

    def _outputs(self, node: Node, inputs: dict[int, Bits], memory: Memory, domain: Intervals) -> dict[int, Bits]:
        shape, location = node.shape, node.location
        if node.copies:
            return {target: inputs[source] for source, target in node.copies}
        if location is None:
            if shape.sets_flags and node.outputs[len(shape.units) - 1] not in self.used:
                shape = replace(shape, sets_flags=False)  # Nothing takes the carry, so the result must hold it.
            return meaning.execute(shape, inputs, domain)
        length = transfer_bytes(shape)
        claim = region_claim(self.program, location, length)
        if claim and not claim.ranges:
            raise KernelError(f"{node.source}: {shape.mnemonic} moves part of a lane of {location.region.name}")
        if not node.stores:
            row = recall(self.program, memory, location, length)
            return meaning.load(shape, inputs, _narrowed(row, claim) if claim else row, domain)
        row = meaning.store(shape, inputs, domain)
        for value, bits in row:
            if not fits(value, bits):
                domain.view(value, bits, signed=ends(value)[0] < 0)
        if claim:
            _require(row, replace(claim, source=node.source), f"what is stored in {location.region.name}")
        remember(memory, location, row)
        return {}

    def _define(self, cell: Cell, row: Bits) -> None:
        for claim in self.program.claims.get(cell, ()):
            if not claim.assumed:
                _require(row, claim, self._name(cell))
                continue
            maker = self.makers.get(cell)
            if not (claim.because or cell in self.program.pinned or (maker and loads(maker.shape))):
                raise KernelError(f"{claim.source}: {self._name(cell)} is computed, so assuming needs `because`")
            row = _narrowed(row, claim)
        self.rows[cell] = row

    def _name(self, cell: Cell) -> str:
        maker = self.makers.get(cell)
        return self.program.names[cell] + (f" (from {maker.source})" if maker else "")


def _narrowed(row: Bits, claim: Claim) -> Bits:
    lanes = []
    for lane, allowed in zip(_WRAPPING.lanes(row, claim.bits), claim.ranges):
        low, high = ends(lane if within(lane, allowed) else _WRAPPING.view(lane, claim.bits, allowed.start < 0))
        low, high = max(low, allowed.start), min(high, allowed.stop - 1)
        if low > high:
            raise KernelError(f"{claim.source}: a lane is {describe(lane)}, so the assumption cannot hold")
        lanes.append(between(low, high))
    return row_of(lanes, claim.bits)


def _require(row: Bits, claim: Claim, name: str) -> None:
    try:
        for lane, allowed in zip(_STRICT.lanes(row, claim.bits), claim.ranges):
            if not within(_STRICT.view(lane, claim.bits, allowed.start < 0), allowed):
                wanted = describe(between(allowed.start, allowed.stop - 1))
                raise KernelError(f"{claim.source}: {name} can be {describe(lane)}, not only {wanted}")
    except Overflow as overflow:
        raise KernelError(f"{claim.source}: {name} {overflow}") from None
