"""A quick way to see that two calls have the same trace.

Unicorn takes a microsecond to report each access to memory. An *outline* needs no such report: it is a hash of the
instructions that ran, and of the registers that went into each address. Equal outlines mean equal traces. The converse
may fail, as for a preload, which a trace leaves out. Like a trace, an outline owes nothing to the tables of `isa`.
"""

from __future__ import annotations

import ctypes
import re
from contextlib import suppress
from functools import cache
from pathlib import Path

import unicorn
from unicorn import arm_const
from unicorn.unicorn_py3.unicorn import uclib

from neoncrypto.audit.taint.code import Code
from neoncrypto.cores import native
from neoncrypto.cores.disassembly import disassemble
from neoncrypto.cores.machine import InstructionLimit, Machine

_REGISTERS = [*(f"r{number}" for number in range(9)), "sb", "sl", "fp", "ip", "sp", "lr", "cpsr"]  # as Capstone has it
_BITS = {name: 1 << place for place, name in enumerate(_REGISTERS)}
_EVERY_REGISTER = sum(_BITS.values())
_ADDRESS = re.compile(r"^v?(?:push|pop)|^[vf]?(?:ldm|stm)\S* \w+|\[[a-z].*")
_ALWAYS = 0xE  # the condition field of ARM code


class _State(ctypes.Structure):
    """Mirrors `struct outline` in outline.c."""

    _fields_ = (
        ("read_register", ctypes.c_void_p),
        ("names", ctypes.c_int32 * len(_REGISTERS)),
        ("code_start", ctypes.c_uint32),
        ("code_bytes", ctypes.c_uint32),
        ("watched", ctypes.POINTER(ctypes.c_uint16)),
        ("hash", ctypes.c_uint64),
    )


class Outliner(Machine):
    def __init__(self, path: Path, instruction_limit: int) -> None:
        super().__init__(path, instruction_limit=instruction_limit)
        start, end = self.image.code_range
        self._state = _State(
            read_register=ctypes.cast(uclib.uc_reg_read, ctypes.c_void_p),
            names=tuple(getattr(arm_const, f"UC_ARM_REG_{name.upper()}") for name in _REGISTERS),
            code_start=start,
            code_bytes=end - start,
            watched=native.c_array(self._watched(), ctypes.c_uint16),
        )
        hooks = native.load(Path(__file__).with_suffix(".c"))
        self._add_hook(self._quick, unicorn.UC_HOOK_CODE, hooks.on_instruction, self._state)

    def outline(self, function: int, *words: int) -> int:
        """As far as the instruction limit."""
        self._state.hash = 0
        with suppress(InstructionLimit):
            self.call(function, *words)
        return int(self._state.hash)

    def _watched(self) -> list[int]:
        """Whatever has not been disassembled might use any register."""
        first, end = self.image.code_range
        watched = [_EVERY_REGISTER] * ((end - first) // 2 + 1)
        for start, code, thumb in Code(self.image, ()).stretches(range(first, end)):
            for address, _, text in disassemble(code, start, thumb):
                registers = _address_registers(text)
                # The hook comes before the condition of ARM code, but after that of an if-then block.
                if registers is not None and not thumb and code[address - start + 3] >> 4 < _ALWAYS:
                    registers |= _BITS["cpsr"]
                watched[(address - first) // 2] = registers or 0
        return watched


@cache
def _address_registers(text: str) -> int | None:
    """None if the instruction touches no memory."""
    if not (address := _ADDRESS.search(text)):
        return None
    words = ["sp"] if address[0].endswith(("push", "pop")) else re.findall(r"\w+", address[0])
    return sum({_BITS.get(word, 0) for word in words})
