"""Instructions and their operands, as immutable data.

Registers are made of *units*, the pieces that are read and written as a whole: a core register, the flags, or a d
register. A q register is two units. An instruction's units, in written order and with the flags last, are its
*positions*; timing tables and the compiler describe an instruction by position, whatever registers fill them.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Union

IP, SP, LR, PC, FLAGS = 12, 13, 14, 15, 16
GE, FPSCR = 17, 18  # status that has no position, and that no timing follows: see `status_accesses`
D0 = 32
UNITS = D0 + 32
ALL_LANES = -1


@dataclass(frozen=True)
class Register:
    kind: str  # r, d or q
    units: tuple[int, ...]


@dataclass(frozen=True)
class Lane:
    """One element of a d register. An s register is a 32-bit lane under another name."""

    units: tuple[int, ...]
    index: int
    as_s_register: bool = False


@dataclass(frozen=True)
class RegisterList:
    kind: str  # r or d
    units: tuple[int, ...]
    lane: int | None = None  # an index, ALL_LANES, or None for whole registers
    singles: range = range(0)  # of a list of s registers: the halves that it names, counted from the first unit's


@dataclass(frozen=True)
class Shifted:
    """A core register through the barrel shifter. A second unit, if present, holds the amount."""

    units: tuple[int, ...]
    shift: str
    amount: int = 0


@dataclass(frozen=True)
class Address:
    """A base register, and an index register if there is a second unit."""

    units: tuple[int, ...]
    offset: int = 0
    update: str = ""  # "!" writes the address back (NEON: steps over the data); "post" adds after the access
    align: int = 0  # NEON's alignment hint, in bits
    subtract: bool = False
    shift: str = ""
    amount: int = 0
    bare: bool = False  # written without brackets, as in ldm


@dataclass(frozen=True)
class Immediate:
    value: int
    units: tuple[int, ...] = ()


@dataclass(frozen=True)
class Symbol:
    """A label, a keyword such as the condition of `it`, or a floating-point constant."""

    text: str
    units: tuple[int, ...] = ()


Operand = Union[Register, Lane, RegisterList, Shifted, Address, Immediate, Symbol]


@dataclass(frozen=True)
class Instruction:
    mnemonic: str
    operands: tuple[Operand, ...] = ()
    datatype: str = ""  # as in vadd.i32
    condition: str = ""
    sets_flags: bool = False  # the s suffix

    @cached_property
    def units(self) -> tuple[int, ...]:
        """The unit at each position."""
        return (*(unit for operand in self.operands for unit in operand.units), FLAGS)

    @property
    def element_bits(self) -> int:
        """The width named by the datatype, or 0."""
        return int(self.datatype.split(".")[0].lstrip("isupf") or 0)

    @property
    def is_neon(self) -> bool:
        """Whether it works on the d registers, as floating point and the ARMv8 ciphers do too."""
        return self.mnemonic.startswith(("v", "aes", "sha1", "sha256"))

    def with_units(self, units: Iterable[int]) -> Instruction:
        supply = iter(units)
        operands = (_on_units(o, tuple(next(supply) for _ in o.units)) if o.units else o for o in self.operands)
        return replace(self, operands=tuple(operands))

    def shape(self) -> Instruction:
        """The instruction with each unit replaced by its position: what is left when registers are forgotten."""
        return _shape(self)


@cache
def _shape(instruction: Instruction) -> Instruction:
    return _shared(instruction.with_units(range(len(instruction.units))))


@cache
def _on_units(operand: Operand, units: tuple[int, ...]) -> Operand:
    return replace(operand, units=units)


@cache
def _shared(shape: Instruction) -> Instruction:
    """One object for all equal shapes, which the tables that they index then need not compare."""
    return shape
