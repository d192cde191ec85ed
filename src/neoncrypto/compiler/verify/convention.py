"""Runs a function's prologue and epilogue for each alignment of the caller's sp, and checks the AAPCS."""

from __future__ import annotations

from collections.abc import Hashable

from neoncrypto.compiler.program import Program
from neoncrypto.compiler.verify.body import Footprint
from neoncrypto.compiler.verify.listing import Function, Line, Mismatch
from neoncrypto.isa.instruction import D0, IP, LR, PC, SP, UNITS, Address, Immediate, Operand, Register
from neoncrypto.isa.syntax import unit_name
from neoncrypto.isa.table import stores, transfer_bytes

_REGISTERS = (*range(PC + 1), *range(D0, UNITS))
_PRESERVED = (*range(4, 12), SP, *range(D0 + 8, D0 + 16))
_TRANSFERS = ("ldr", "str", "ldm", "stm", "stmdb", "vldmia", "vstmdb", "vst1")
_SECRET = "the body's data"


class _Machine:
    """Addresses and constants are numbers; anything else is a token saying where it came from."""

    def __init__(self, caller_sp: int) -> None:
        self.caller_sp = caller_sp
        self.registers: dict[int, Hashable] = {unit: f"the caller's {unit_name(unit)}" for unit in _REGISTERS}
        self.registers[SP] = caller_sp
        self.at_entry = dict(self.registers)
        self.words: dict[int, Hashable] = {}

    def number(self, line: Line | None, operand: Operand) -> int:
        value = operand.value if isinstance(operand, Immediate) else self.registers[operand.units[0]]
        if not isinstance(value, int) or not isinstance(operand, (Immediate, Register, Address)):
            raise Mismatch(line, f"computes with {value}")
        return value

    @property
    def sp(self) -> int:
        return self.number(None, Register("r", (SP,)))

    def run(self, lines: list[Line]) -> None:
        for line in lines:
            instruction = line.instruction
            mnemonic, operands = instruction.mnemonic, instruction.operands
            if instruction.condition or self.registers[PC] != self.at_entry[PC]:
                raise Mismatch(line, "is conditional, or comes after the return")
            if mnemonic in _TRANSFERS:
                self._transfer(line)
            elif mnemonic == "bx":
                self.registers[PC] = self.registers[operands[0].units[0]]
            elif mnemonic == "mov" or (mnemonic == "vmov" and operands[1] == Immediate(0)):
                self.registers.update(dict.fromkeys(operands[0].units, self.number(line, operands[1])))
            elif mnemonic in ("add", "sub", "bic"):
                a, b = self.number(line, operands[1]), self.number(line, operands[2])
                self.registers[operands[0].units[0]] = {"add": a + b, "sub": a - b, "bic": a & ~b}[mnemonic]
            elif mnemonic != "nop":
                raise Mismatch(line, "does not belong in a prologue or an epilogue")

    def _transfer(self, line: Line) -> None:
        instruction = line.instruction
        data, address = sorted(instruction.operands, key=lambda operand: isinstance(operand, Address))
        if not isinstance(address, Address) or len(address.units) > 1 or address.update == "post":
            raise Mismatch(line, "has an address that cannot be followed")
        size, downwards = transfer_bytes(instruction), instruction.mnemonic.endswith("db")
        at = self.number(line, address) + address.offset - size * downwards
        if address.update:
            self.registers[address.units[0]] = at if downwards or address.offset else at + size
        if at % max(4, address.align // 8) or at + size > self.caller_sp:
            raise Mismatch(line, "is misaligned, or touches the caller's stack")
        if stores(instruction) and at < self.sp:
            raise Mismatch(line, "stores below sp")
        width = size // len(data.units)
        for unit, start in zip(data.units, range(at, at + size, width)):
            places = range(start, start + width, 4)
            if stores(instruction):
                self.words.update(dict.fromkeys(places, self.registers[unit]))
            else:
                values = {self.words.get(place, "undefined stack") for place in places}
                self.registers[unit] = values.pop() if len(values) == 1 else "a torn value"

    def forget_below_sp(self) -> None:
        """A signal may overwrite it."""
        sp = self.sp
        self.words = {place: value for place, value in self.words.items() if place >= sp}


def _check(function: Function, program: Program, footprint: Footprint, caller_sp: int) -> str | None:
    machine = _Machine(caller_sp)
    machine.run(function.prologue)
    expected = {program.pinned[cell]: machine.at_entry[program.pinned[cell]] for cell in program.blocks[0].parameters}
    if program.caller_stack is not None:
        expected[IP] = caller_sp
    if any(machine.registers[unit] != value for unit, value in expected.items()):
        return "loses an argument in its prologue"
    frame = range(machine.sp, machine.sp + footprint.frame_bytes, 4)
    if frame and (frame.start % footprint.frame_align or frame.stop > caller_sp):
        return "has a frame that is too small or misaligned"
    machine.words.update(dict.fromkeys(frame, _SECRET))
    machine.registers.update(dict.fromkeys(footprint.written, _SECRET))
    result = machine.registers[0]
    left: dict[int, Hashable] = {}
    for line in list(function.blocks.values())[-1]:
        machine.run([line])
        left.update(machine.words)
        machine.forget_below_sp()
    if program.wipes_stack and _SECRET in left.values():
        return "leaves data on the stack"
    if machine.registers[PC] != machine.at_entry[LR] or (
        program.blocks[-1].parameters and machine.registers[0] != result
    ):
        return "does not return to its caller with its result"
    lost = [unit_name(unit) for unit in _PRESERVED if machine.registers[unit] != machine.at_entry[unit]]
    return f"does not preserve {', '.join(lost)}" if lost else None


def verify_convention(function: Function, program: Program, footprint: Footprint) -> None:
    for caller_sp in range(0x10000, 0x10040, 8):
        if fault := _check(function, program, footprint, caller_sp):
            raise Mismatch(None, f"{program.name} {fault}")
