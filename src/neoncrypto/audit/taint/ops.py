"""How an instruction moves labels, in the form that follow.c reads. `isa` says what it reads, writes and exposes.

Labels lie in *slots* of four bytes: one for each core register or kind of flags, and two for each d register.
"""

from __future__ import annotations

import ctypes
from dataclasses import replace
from enum import IntEnum, IntFlag
from functools import cache
from typing import NamedTuple

from neoncrypto.isa.exposure import exposures
from neoncrypto.isa.instruction import (
    D0,
    FLAGS,
    LR,
    PC,
    SP,
    Address,
    Immediate,
    Instruction,
    Register,
    RegisterList,
    Shifted,
)
from neoncrypto.isa.syntax import CONDITIONS, parse
from neoncrypto.isa.table import accesses, group, loads, status_accesses, touches_memory, transfer_bytes


class Label(IntFlag):
    PUBLIC = 0
    SECRET = 1
    NUMBER = 2  # This and the next three only guide the search: a length, an address, public bytes, a verdict.
    POINTER = 4
    DATA = 8
    VERDICT = 16
    FORBIDDEN = 128


class Trait(IntFlag):
    JUMPS = 1
    MIXED = 2  # A load or store that does not simply copy bytes in order.
    SUBTRACTS = 4
    COMPARES = 8
    PUSHES = 16
    DECLASSIFIES = 32
    PLAIN = 64  # An unconditional computation that exposes nothing.


class Seen(IntFlag):
    RAN = 1
    SKIPPED = 2
    LISTED = 4
    REPORTED = 8


class _Kind(IntEnum):
    MIX = 0
    BYTEWISE = 1
    LOAD = 2
    STORE = 3


_BYTES = (
    "size kind traits condition seen labels base index shift amount step bytes read_count write_count exposed_count"
)


class Op(ctypes.Structure):
    _fields_ = (
        *((name, ctypes.c_uint8) for name in _BYTES.split()),
        ("turn", ctypes.c_uint8),
        ("marker", ctypes.c_uint8 * 2),
        ("sources", ctypes.c_uint8 * 4),
        ("slots", ctypes.c_uint8 * 47),
        *((name, ctypes.c_uint32) for name in ("offset", "flags_read", "flags_written", "flags_kept")),
        *((name, ctypes.c_uint32) for name in ("left", "right", "distance", "comparers")),
    )


class Facts(NamedTuple):
    """What is true of an instruction wherever it lies."""

    op: bytes
    exposed: dict[int, str]  # What a secret in each slot would decide.
    conditional: bool
    jumps: bool
    calls: bool
    target: int | None  # Of a direct jump.
    computed: bool  # A jump through a register or a table, other than a return.
    stays_in_frame: bool  # It does not jump, and nothing but sp can show in its time.


ALWAYS, _NONE, _ALL = 14, 255, 0xFFFF_FFFF
_CONDITIONS = {**{name: number for number, name in enumerate(CONDITIONS)}, "": ALWAYS, "cbz": 15, "cbnz": 16}
_SHIFTS = {"lsr": 1, "asr": 2, "ror": 3}
_SIGN_AND_ZERO, _CARRY = 0xFFFF, 0xFF_0000
_BYTEWISE = {"mov", "mvn", "and", "orr", "orn", "eor", "bic", "vmov", "vmvn", "vand", "vorr", "vorn", "veor", "vbic"}
_CANCELS = {"eor", "sub", "sbc", "veor"}  # These forget a register that is both of their sources.
_ARITHMETIC = {"add", "adc", "sub", "sbc", "rsb", "rsc", "cmp", "cmn"}


@cache
def facts(text: str) -> Facts:
    """`text` is as a disassembler prints it. Raises UnknownInstruction."""
    conditional = parse(text)
    instruction = replace(conditional, condition="") if conditional.condition else conditional
    name, units, last = instruction.mnemonic, instruction.units, (*instruction.operands[-1:], None)[0]
    op = Op(condition=_CONDITIONS[name if name.startswith("cb") else conditional.condition], distance=_ALL)
    op.base = op.index = op.step = _NONE
    reads, writes = _data_slots(instruction)
    status_read, status_written = status_accesses(instruction)
    reads, writes = reads + sorted(status_read), writes + sorted(status_written)
    if touches_memory(instruction):
        _describe_transfer(op, instruction, reads, writes)
    else:
        _describe_computation(op, instruction, reads, writes)
    exposed = {slot: what for place, what in exposures(instruction) for slot in _slots_at(instruction)[place]}
    for place, what in exposures(conditional) if conditional.condition else ():
        if units[place] == FLAGS:
            exposed[FLAGS] = what
    jumps, calls = group(instruction) == "branch" or PC in writes, name in ("bl", "blx")
    if calls:
        reads, writes = [], [LR]
    op.traits |= Trait.JUMPS * jumps
    op.traits |= Trait.PLAIN * (op.kind < _Kind.LOAD and op.condition == ALWAYS and not jumps and not exposed)
    op.sources[:] = [*reads, *[_NONE] * 4][:4]
    op.read_count, op.write_count, op.exposed_count = len(reads), len(writes), len(exposed)
    op.slots[:] = [*reads, *writes, *exposed, *[_NONE] * (len(op.slots) - len(reads) - len(writes) - len(exposed))]
    target = last.value if group(instruction) == "branch" and isinstance(last, Immediate) else None
    computed = jumps and target is None and (calls or not _is_return(instruction))
    return Facts(
        bytes(op), exposed, op.condition != ALWAYS, jumps, calls, target, computed, not jumps and set(exposed) <= {SP}
    )


def opposite(condition: int) -> int:
    return condition ^ 1 if condition < ALWAYS else _CONDITIONS["cbz"] + _CONDITIONS["cbnz"] - condition


@cache
def slots_of(register: str) -> bytes:
    return bytes(slot for slots in _slots_at(parse(f"vmov.i32 {register}, #0"))[:-1] for slot in slots)


def _is_return(instruction: Instruction) -> bool:
    if touches_memory(instruction):
        return len(_address(instruction).units) == 1
    return set(instruction.units) <= {LR, PC, FLAGS}


def _address(instruction: Instruction) -> Address:
    return next(operand for operand in instruction.operands if isinstance(operand, Address))


def _slots_at(instruction: Instruction) -> list[tuple[int, ...]]:
    """By position. A lane of 32 bits has one slot; a narrower one counts as its whole d register."""
    found: list[tuple[int, ...]] = []
    for operand in instruction.operands:
        lane = getattr(operand, "lane", getattr(operand, "index", None))
        is_word = getattr(operand, "as_s_register", False) or instruction.element_bits == 32
        singles = getattr(operand, "singles", None)
        for part, unit in enumerate(operand.units):
            halves: tuple[int, ...] = (unit,) if unit < D0 else (2 * unit, 2 * unit + 1)
            halves = tuple(slot for half, slot in enumerate(halves) if not singles or 2 * part + half in singles)
            found.append((halves[lane],) if is_word and lane in (0, 1) else halves)
    return [*found, (FLAGS,)]


def _data_slots(instruction: Instruction) -> tuple[list[int], list[int]]:
    """What is read and what is written, but for addresses and the flags."""
    operands, slots = instruction.operands, _slots_at(instruction)
    found = [
        access
        for access in accesses(instruction)
        if access.operand < len(operands) and not isinstance(operands[access.operand], Address)
    ]
    written = {access.position for access in found if access.writes}
    # Writing a lane counts as reading its register, for the sake of the rest. Here the rest has a slot of its own.
    replaced = written if group(instruction) == "vmove" or loads(instruction) else set()
    lists_singles = any(getattr(operand, "singles", None) for operand in operands)
    forgotten = {position for position in replaced if lists_singles or len(slots[position]) == 1}
    reads = [
        slot for each in found if not each.writes and each.position not in forgotten for slot in slots[each.position]
    ]
    if instruction.mnemonic in _CANCELS and len(operands) == 3 and operands[1] == operands[2]:
        reads = []
    return reads, [slot for access in found if access.writes for slot in slots[access.position]]


def _describe_transfer(op: Op, instruction: Instruction, reads: list[int], writes: list[int]) -> None:
    name, address, size = instruction.mnemonic, _address(instruction), transfer_bytes(instruction)
    op.kind, op.bytes, op.base = _Kind.LOAD if loads(instruction) else _Kind.STORE, size, address.units[0]
    moved, others = (writes, reads) if loads(instruction) else (reads, writes)
    interleaves = name.startswith(("vld", "vst")) and name[-1] in "234"
    repeats = any(isinstance(each, RegisterList) and each.lane is not None for each in instruction.operands)
    if others or interleaves or name.startswith("ldrs") or len(moved) != -(-size // 4) or (repeats and size != 4):
        op.traits |= Trait.MIXED
    if address.update and address.units[1:]:
        op.step = address.units[1]
    if address.update:
        op.traits |= Trait.PUSHES
    if address.bare:
        op.offset = {"ib": 4, "da": 4 - size, "db": -size}.get(name[-2:], 0)
    elif address.update != "post" and address.units[1:]:
        op.index, op.shift, op.amount = address.units[1], _SHIFTS.get(address.shift, 0), address.amount
        op.traits |= Trait.SUBTRACTS * address.subtract
        op.offset = 8 * (op.base == PC)  # Only ARM code can index from pc.
    elif address.update != "post" and op.base != PC:  # A literal is as public as the instruction that loads it.
        op.offset = address.offset


def _describe_computation(op: Op, instruction: Instruction, reads: list[int], writes: list[int]) -> None:
    name, operands = instruction.mnemonic, instruction.operands
    shifts = group(instruction) == "shift" or any(isinstance(operand, Shifted) for operand in operands)
    whole_slots = all(getattr(each, "index", None) is None for each in operands) or len(reads) == len(writes) == 1
    if name in _BYTEWISE and not shifts and whole_slots and len(writes) in (1, 2, 4) and not len(reads) % len(writes):
        op.kind = _Kind.BYTEWISE
    if name.startswith("cb"):
        op.base = operands[0].units[0]
    flags = {access.writes for access in accesses(instruction) if instruction.units[access.position] == FLAGS}
    op.flags_read = 0 if False not in flags else _ALL if name == "mrs" else _CARRY
    op.flags_kept = _ALL
    if True in flags:
        logical = name not in _ARITHMETIC and name not in ("msr", "vmrs")
        op.flags_written = _SIGN_AND_ZERO | _CARRY * shifts if logical else _ALL
        shifts_by_register = shifts and not getattr(operands[-1], "amount", getattr(operands[-1], "value", 0))
        op.flags_kept = _ALL ^ op.flags_written | _CARRY * (logical and shifts_by_register)  # which may hold 0
        if not op.flags_read:  # The high words of a long comparison would only hide the low ones.
            _describe_comparison(op, instruction)


def _describe_comparison(op: Op, instruction: Instruction) -> None:
    """The two sides as they are before the instruction: a register, and a constant or a shifted register."""
    sources = instruction.operands[group(instruction) != "compare" :]
    if not sources or not isinstance(sources[0], Register) or sources[0].kind != "r":
        return
    op.traits |= Trait.COMPARES
    op.base, adds = sources[0].units[0], instruction.mnemonic in ("add", "cmn")
    other = sources[1] if len(sources) > 1 and group(instruction) != "shift" else Immediate(0)
    if isinstance(other, Immediate):
        op.offset = -other.value if adds else other.value
    elif isinstance(other, (Register, Shifted)):
        op.index, op.amount = other.units[0], getattr(other, "amount", 0)
        op.shift = _SHIFTS.get(getattr(other, "shift", ""), 0)
        op.traits |= Trait.SUBTRACTS * adds
