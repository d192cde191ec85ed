"""Orders a block's instructions against a core's model. This states the problem; search.py has it solved."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from neoncrypto.compiler.coalesce import Webs
from neoncrypto.compiler.pressure import Demand
from neoncrypto.compiler.program import STACK, Bank, Block, Cell, Node, Program
from neoncrypto.compiler.search import HOT, Step, Task, hazard, nearest_order
from neoncrypto.cores.timing import Core
from neoncrypto.isa.instruction import FLAGS, SP, UNITS, Instruction, Symbol

_SMALL_LOOP_BOOST = 4  # each of its cycles counts many times, and it is cheap to search


class Search(NamedTuple):
    core: Core
    effort: float
    hedge: Core | None = None  # a second model, which the order should suit as well


def _overlap(first: Node, second: Node) -> bool | None:
    """Whether two memory accesses share a byte; None if that depends on the arguments."""
    a, b = first.location, second.location
    if a is None or b is None or (a.region is not b.region and (a.region.exclusive or b.region.exclusive)):
        return False
    if a.root != b.root:
        return None
    return a.offset < b.offset + second.access_bytes and b.offset < a.offset + first.access_bytes


def memory_order(nodes: list[Node]) -> Iterator[tuple[Node, Node]]:
    """The pairs of accesses that must keep their order, the earlier first."""
    accesses: list[Node] = []
    writes: list[Node] = []
    for node in nodes:
        if node.location:
            is_store = node.stores
            yield from ((old, node) for old in (accesses if is_store else writes) if _overlap(old, node) is not False)
            accesses.append(node)
            if is_store:
                writes.append(node)


class Problem:
    """Of a block in its present order."""

    def __init__(self, block: Block, webs: Webs) -> None:
        self.block, self.webs, self.nodes = block, webs, block.nodes
        self.index = {node: number for number, node in enumerate(self.nodes)}
        self.units: dict[Hashable, int] = {}
        self.memory_order = list(memory_order(self.nodes))

    def _storage(self, cell: Cell) -> int:
        """Cells that are bound to share a register share a unit."""
        if cell == STACK:
            return SP
        web = self.webs[cell]
        if web.bank is Bank.CORE and web.is_fixed:
            return web.bases.bit_length() - 1 + web.offsets[cell]
        return self.units.setdefault((web, web.offsets[cell]), UNITS + len(self.units))

    def dependencies(self) -> list[set[int]]:
        before: list[set[int]] = [set() for _ in self.nodes]
        writer: dict[int, int] = {}
        readers: dict[int, list[int]] = {}
        # adr must stay within reach of its table.
        anchored = [number for number, node in enumerate(self.nodes) if node.shape.mnemonic == "adr"]
        for number, node in enumerate(self.nodes):
            before[number].update(earlier for earlier in anchored if earlier < number)
            for unit in map(self._storage, node.inputs.values()):
                before[number].add(writer.get(unit, number))
                readers.setdefault(unit, []).append(number)
            for unit in map(self._storage, node.outputs.values()):
                before[number].update(readers.pop(unit, ()), [writer.get(unit, number)])
                writer[unit] = number
            before[number].discard(number)
        ordered = [node for node in self.nodes if node.keeps_order]
        for earlier, node in [*self.memory_order, *zip(ordered, ordered[1:])]:
            before[self.index[node]].add(self.index[earlier])
        return before

    def steps(self, core: Core) -> list[Step]:
        waits: dict[Node, list[tuple[int, int]]] = {node: [] for node in self.nodes}
        slot_writer: dict[Cell, Node] = {}
        for node in self.nodes:
            writers = dict.fromkeys(slot_writer[cell] for cell in node.inputs.values() if cell in slot_writer)
            waits[node] += [(self.index[writer], hazard(core, writer.shape, node.shape)) for writer in writers]
            slot_writer.update({cell: node for p, cell in node.outputs.items() if p >= len(node.shape.units)})
        for earlier, node in self.memory_order:
            if _overlap(earlier, node) and (cycles := hazard(core, earlier.shape, node.shape)):
                waits[node].append((self.index[earlier], cycles))
        steps = [Step(n.shape, [*map(self._storage, n.operand_cells()), FLAGS], waits[n]) for n in self.nodes]
        for edge in self.block.edges[:1]:
            if edge.condition:
                steps.append(Step(Instruction("b", (Symbol(""),), condition=edge.condition), [FLAGS]))
        return steps


def _planned_cycles(nodes: list[Node]) -> list[float]:
    """A node without a plan follows the last of its side that has one."""
    latest, cycles = {False: -1.0, True: -1.0}, []
    for node in nodes:
        if node.planned is not None:
            latest[node.shape.is_neon] = node.planned
        cycles.append(latest[node.shape.is_neon])
    return cycles


def schedule(
    program: Program,
    block: Block,
    webs: Webs,
    outliving: set[Cell],
    search: Search,
    focus: set[Node] | None = None,
    seed: int = 0,
) -> None:
    """Reorders block.nodes. With a `focus`, the present order is good already and is changed only around those."""
    nodes, effort = block.nodes, search.effort
    if len(nodes) < 2 or (focus is not None and focus.isdisjoint(nodes)):
        return
    problem, demand = Problem(block, webs), Demand(program, block, webs, outliving)
    before, steps = problem.dependencies(), problem.steps(search.core)
    # Seeking comfort slows the search for speed, so it is left to the repairs.
    task = Task(search.core, steps, block.is_loop, before, demand, seeks_comfort=focus is not None)
    hedge = Task(search.hedge, problem.steps(search.hedge), block.is_loop, before, demand) if search.hedge else None
    if focus is not None:
        effort /= 4
    elif block.is_loop and len(steps) < 200:
        effort = max(effort, _SMALL_LOOP_BOOST * min(effort, 0.5))
    heat = HOT / 2
    if focus is not None:
        order = list(range(len(nodes)))
    elif any(node.planned is not None for node in nodes):
        order = nearest_order(before, _planned_cycles(nodes))
    else:
        order, heat = task.greedy_order(), HOT
    marks = [focus is None or node in focus for node in nodes]
    starts = [(order, heat)]
    if hedge and focus is None and block.is_loop:
        # Few moves suit two models at once, so a hedged search alone can stall early.
        starts.append((task.annealed(order, effort, heat, seed, marks), heat / 4))
    ends = (task.annealed(start, effort, start_heat, seed, marks, hedge) for start, start_heat in starts)
    block.nodes = [nodes[number] for number in min(ends, key=lambda end: task.score(end, hedge))]


def block_cycles(block: Block, webs: Webs, core: Core) -> int:
    """In its present order; of a loop, in steady state."""
    steps = Problem(block, webs).steps(core)
    return round(Task(core, steps, block.is_loop).times().cycles) if steps else 0
