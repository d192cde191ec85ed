"""A kernel as a dataflow graph.

A *cell* is one unit's worth of data (a word, half a q register, the flags, a spill slot) and is written exactly once.
Blocks take parameters where control flow joins. The order of a block's nodes is always a valid order to run them in.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property

from neoncrypto.isa.instruction import Address, Instruction
from neoncrypto.isa.table import stores, transfer_bytes

Cell = int
STACK: Cell = 0  # sp, which no kernel changes


class KernelError(Exception):
    """A fault in a kernel's description, or a kernel that does not fit the machine."""


class Bank(Enum):
    CORE = "core"
    NEON = "NEON"
    FLAGS = "flags"
    CORE_SLOT = "core spill"
    NEON_SLOT = "NEON spill"
    STACK = "sp"


SLOT_BANKS = {Bank.CORE: Bank.CORE_SLOT, Bank.NEON: Bank.NEON_SLOT}


@dataclass(frozen=True, eq=False)
class Region:
    """Memory that a kernel may touch: what an argument points to, a stack buffer or a table."""

    name: str
    writable: bool
    secret: bool
    align: int = 1
    exclusive: bool = False  # no other region overlaps it
    contents: bytes | None = None  # of a table
    lane_bytes: int = 4  # of each number in a table, as the assembly lists them
    at_sp: bool = False  # so that NEON reaches its first bytes without an address register


@dataclass(frozen=True)
class Location:
    """`offset` bytes past the address held in the cell `root`."""

    region: Region
    root: Cell
    offset: int
    root_align: int = 0  # if less than the region's


@dataclass(eq=False)
class Node:
    """One instruction. A position in both `inputs` and `outputs` is updated in place."""

    shape: Instruction
    inputs: dict[int, Cell]
    outputs: dict[int, Cell]
    location: Location | None = None
    step: str = ""
    source: str = ""
    remark: str = ""  # the author's words for its comment
    # Set on moves, spills and reloads: (from, to) pairs. Slots take positions past the instruction's own.
    copies: tuple[tuple[int, int], ...] = ()
    slot_address: Cell | None = None  # the slot whose frame offset is this node's immediate
    crowding: dict[Bank, int] = field(default_factory=dict)  # registers to leave free here, for the allocator's sake
    planned: float | None = None  # the cycle that the kernel's author has in mind
    keeps_order: bool = False  # among the nodes of its block that do

    @cached_property
    def access_bytes(self) -> int:
        return transfer_bytes(self.shape)

    @cached_property
    def stores(self) -> bool:
        return self.location is not None and stores(self.shape)

    @cached_property
    def address_positions(self) -> set[int]:
        return {unit for operand in self.shape.operands if isinstance(operand, Address) for unit in operand.units}

    def operand_cells(self) -> list[Cell]:
        """The cell at each position before the flags; the new one, where it is updated in place."""
        cells = {**self.inputs, **self.outputs}
        return [cells[position] for position in range(len(self.shape.units) - 1)]


@dataclass(eq=False)
class Edge:
    target: Block
    arguments: list[Cell]
    condition: str = ""
    flags: Cell | None = None


@dataclass(eq=False)
class Block:
    name: str
    parameters: list[Cell] = field(default_factory=list)
    nodes: list[Node] = field(default_factory=list)
    edges: list[Edge] = field(default_factory=list)  # at most one conditional edge, then the unconditional one
    explanation: list[str] = field(default_factory=list)  # lines of comment under its label

    @property
    def is_loop(self) -> bool:
        return any(edge.target is self for edge in self.edges)

    def exit_reads(self) -> list[Cell]:
        flags = [edge.flags for edge in self.edges if edge.flags is not None]
        return flags + [cell for edge in self.edges for cell in edge.arguments]


@dataclass(frozen=True)
class Argument:
    name: str
    c_type: str
    passed_in: str
    about: str
    cells: tuple[Cell, ...]
    secret: bool  # the value itself; a pointer's contents are described by its region
    region: Region | None = None


@dataclass(frozen=True)
class Claim:
    """The range of each lane of a cell, or of a region's lanes in turn."""

    bits: int
    ranges: tuple[range, ...]
    source: str
    assumed: bool = False
    because: str = ""


@dataclass
class Program:
    name: str
    about: str
    thumb: bool
    wipes_stack: bool
    registers: dict[Bank, int]  # how many of each bank may be used
    spare: dict[Bank, int]  # how many of those the spiller leaves for the scheduler
    arguments: list[Argument] = field(default_factory=list)
    blocks: list[Block] = field(default_factory=list)  # in layout order, from the entry to the empty return block
    banks: list[Bank] = field(default_factory=lambda: [Bank.STACK])
    names: list[str] = field(default_factory=lambda: ["sp"])
    pinned: dict[Cell, int] = field(default_factory=dict)  # cells whose unit the calling convention fixes
    caller_stack: Cell | None = None  # sp at entry, if there are stack arguments
    tables: list[Region] = field(default_factory=list)
    buffer_bytes: int = 0
    buffer_align: int = 8
    claims: dict[Cell, list[Claim]] = field(default_factory=dict)
    contents: dict[Region, tuple[Location, Claim]] = field(default_factory=dict)  # from the pattern's start on
    wrapping: set[Node] = field(default_factory=set)  # nodes that drop high bits on purpose
    offset_spills: bool = False  # by vstr and vldr, which need no address but take two cycles on the A8 and A9
    small: bool = False  # Thumb only: outside the innermost loops, bytes count for more than cycles

    def new_cell(self, bank: Bank, name: str) -> Cell:
        self.banks.append(bank)
        self.names.append(name)
        return len(self.banks) - 1

    def nodes(self) -> Iterator[Node]:
        return (node for block in self.blocks for node in block.nodes)

    def describe(self, cells: Iterator[Cell] | list[Cell] | set[Cell]) -> str:
        return ", ".join(dict.fromkeys(self.names[cell] for cell in sorted(cells)))
