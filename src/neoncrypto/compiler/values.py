"""The values that a kernel computes with. All are immutable views of cells, except a Cursor."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from neoncrypto.compiler.program import Cell, KernelError, Location
from neoncrypto.isa.syntax import CONDITIONS

T = TypeVar("T")


@dataclass(frozen=True)
class Value:
    cells: tuple[Cell, ...]


@dataclass(frozen=True)
class Word(Value):
    """32 bits in a core register. The shifts emit nothing: they make an operand that goes through the shifter."""

    def lsl(self, amount: int | Word) -> ShiftedWord:
        return ShiftedWord(self, "lsl", amount)

    def lsr(self, amount: int | Word) -> ShiftedWord:
        return ShiftedWord(self, "lsr", amount)

    def asr(self, amount: int | Word) -> ShiftedWord:
        return ShiftedWord(self, "asr", amount)

    def ror(self, amount: int) -> ShiftedWord:
        return ShiftedWord(self, "ror", amount % 32)


@dataclass(frozen=True)
class ShiftedWord:
    word: Word
    shift: str
    amount: int | Word


@dataclass(frozen=True)
class Pointer(Value):
    """A register plus a displacement. Adding a constant emits nothing until an instruction cannot fold it."""

    location: Location
    displacement: int = 0

    def __add__(self, offset: int) -> Pointer:
        location = replace(self.location, offset=self.location.offset + offset)
        return Pointer(self.cells, location, self.displacement + offset)


@dataclass
class Cursor:
    """A pointer that each access moves on: by `step`, or by default past the data."""

    pointer: Pointer
    step: Word | int | None = None


@dataclass(frozen=True)
class Flags(Value):
    def when(self, condition: str) -> Condition:
        if condition not in CONDITIONS:
            raise KernelError(f"{condition!r} is not one of {', '.join(CONDITIONS)}")
        return Condition(self, condition)


@dataclass(frozen=True)
class Condition:
    flags: Flags
    name: str


@dataclass(frozen=True)
class Vector(Value):
    """A d register (one cell) or a q register (two), with a lane type such as u32, s64 or p8."""

    lane: str

    @property
    def bits(self) -> int:
        return int(self.lane[1:])

    @property
    def low(self) -> Vector:
        return self._half(0)

    @property
    def high(self) -> Vector:
        return self._half(1)

    def _half(self, which: int) -> Vector:
        if len(self.cells) != 2:
            raise KernelError("only a q value has halves")
        return Vector((self.cells[which],), self.lane)

    def joined(self, high: Vector) -> Vector:
        """Two d values as one q value. This is free where both can be computed in place, else it costs moves."""
        if len(self.cells + high.cells) != 2:
            raise KernelError("only two d values can be joined")
        return Vector(self.cells + high.cells, self.lane)

    def cast(self, lane: str) -> Vector:
        return Vector(self.cells, lane)

    def element(self, index: int) -> Element:
        half, index = divmod(index, 64 // self.bits)
        return Element(Vector((self.cells[half],), self.lane), index)


@dataclass(frozen=True)
class Element:
    vector: Vector  # a d value
    index: int


V = TypeVar("V", Word, Pointer, Vector)


@dataclass(frozen=True)
class Spilled(Value, Generic[V]):
    """A value in a stack slot, where it can also stay round a loop."""

    like: V


def map_values(structure: T, change: Callable[[Value], Any]) -> T:
    """Rebuilds nested lists, tuples and dicts with each value changed. Anything else is kept."""
    rebuilt: Any = structure
    if isinstance(structure, Value):
        rebuilt = change(structure)
    elif isinstance(structure, Cursor):
        rebuilt = Cursor(change(structure.pointer), structure.step)
    elif isinstance(structure, dict):
        rebuilt = {key: map_values(structure[key], change) for key in sorted(structure)}
    elif isinstance(structure, (list, tuple)):
        items = [map_values(item, change) for item in structure]
        rebuilt = getattr(structure, "_make", type(structure))(items)
    result: T = rebuilt
    return result
