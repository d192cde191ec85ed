"""Calls the functions of a freestanding, statically linked ARM executable under emulation."""

from __future__ import annotations

import ctypes
import mmap
import struct
from collections import Counter
from pathlib import Path
from typing import Literal

import unicorn
from unicorn import arm_const
from unicorn.unicorn_py3.unicorn import uclib

from neoncrypto.cores import native
from neoncrypto.cores.a8 import A8
from neoncrypto.cores.alignment import AlignmentChecker
from neoncrypto.cores.disassembly import disassemble
from neoncrypto.cores.image import Image, InstructionLimit, MachineError
from neoncrypto.cores.replay import Replayer
from neoncrypto.cores.timing import Core
from neoncrypto.cores.trace import EVENT, Trace

__all__ = ["STACK", "InstructionLimit", "Machine", "MachineError"]

PAGE = 4096
_HEAP, _STACK_TOP, _STACK_BYTES, _RETURN = 0x6000_0000, 0x7FF0_0000, 8 << 20, 0x7FFF_0000
STACK = range(_STACK_TOP - _STACK_BYTES, _STACK_TOP)
_HEAP_STEP = 1 << 20
_DATA = unicorn.UC_PROT_READ | unicorn.UC_PROT_WRITE
_FPEXC_ENABLE = 1 << 30
_ARGUMENT_REGISTERS = [arm_const.UC_ARM_REG_R0 + number for number in range(4)]
_CPSR_THUMB = 1 << 5
_BAD_ACCESSES = {
    unicorn.UC_MEM_READ_UNMAPPED: "reads unmapped",
    unicorn.UC_MEM_READ_PROT: "reads protected",
    unicorn.UC_MEM_WRITE_UNMAPPED: "writes to unmapped",
    unicorn.UC_MEM_WRITE_PROT: "writes to read-only",
    unicorn.UC_MEM_FETCH_UNMAPPED: "jumps to unmapped",
    unicorn.UC_MEM_FETCH_PROT: "jumps to data at",
}

Misalignment = Literal["ignore", "fault", "repair"]


class _Recorder(ctypes.Structure):
    """Mirrors `struct recorder` in recorder.c."""

    _fields_ = (
        *((name, ctypes.c_void_p) for name in ("read_register", "write_register", "stop")),
        *((name, ctypes.c_int32) for name in ("pc_name", "cpsr_name", "recording", "in_thumb")),
        ("block", ctypes.c_uint32),
        ("block_size", ctypes.c_uint32),
        ("budget", ctypes.c_int64),
        ("events", ctypes.c_void_p),
        ("count", ctypes.c_size_t),
        ("capacity", ctypes.c_size_t),
    )


def _round_up(value: int, multiple: int) -> int:
    return -(-value // multiple) * multiple


def _caller_sp(words: tuple[int, ...]) -> int:
    return _STACK_TOP - _round_up(4 * len(words[4:]), 64)


class Machine:
    """Arguments are 32-bit words, placed as the AAPCS places them; a 64-bit one is two words from an even place.

    `instruction_limit` applies to each call, and counts a 16-bit instruction as half of one.

    `misaligned` says what becomes of a traced access that a processor would trap. With "fault" it is a MachineError.
    With "repair" so is one that Linux cannot repair; `repairs` counts the others by place, and they cost no cycles.
    """

    def __init__(
        self, path: Path, core: Core = A8, instruction_limit: int = 200_000_000, misaligned: Misalignment = "ignore"
    ) -> None:
        self.misaligned, self.repairs = misaligned, Counter[str]()
        self._bad_access: tuple[int, int] | None = None  # its kind and address
        self.image, self.core, self.instruction_limit = Image(Path(path)), core, instruction_limit
        self._replayers: dict[Core, Replayer] = {}
        self._free = self._heap_end = _HEAP
        self._caller_sp = _STACK_TOP
        self.buffers: dict[str, range] = {}  # What a profile calls the memory that a caller has named.
        self.stack_skew = 0  # How far below the start of a cache line the caller's sp is: a multiple of 8.
        self._hooks = native.load(Path(__file__).with_name("recorder.c"))
        self._alignment = AlignmentChecker(self.image, self._hooks)
        services = (ctypes.cast(f, ctypes.c_void_p) for f in (uclib.uc_reg_read, uclib.uc_reg_write, uclib.uc_emu_stop))
        self._recorder = _Recorder(*services, arm_const.UC_ARM_REG_PC, arm_const.UC_ARM_REG_CPSR)
        # A memory hook slows all code fifteenfold, so untraced calls get their own engine, over the same memory.
        self._engines = self._quick, self._tracing = self._new_engine(), self._new_engine()
        accesses = unicorn.UC_HOOK_MEM_READ | unicorn.UC_HOOK_MEM_WRITE
        self._add_hook(self._tracing, accesses, self._hooks.on_access, self._recorder)
        self._first_cpsr = self._quick.reg_read(arm_const.UC_ARM_REG_CPSR)
        self._memory: list[mmap.mmap] = []
        self._map(STACK.start, len(STACK), _DATA)
        self._map(_RETURN, PAGE, unicorn.UC_PROT_EXEC)
        self._load_segments()

    def _new_engine(self) -> unicorn.Uc:
        engine = unicorn.Uc(unicorn.UC_ARCH_ARM, unicorn.UC_MODE_ARM)
        engine.ctl_set_cpu_model(arm_const.UC_CPU_ARM_MAX)  # runs the code of every modelled core
        engine.reg_write(arm_const.UC_ARM_REG_FPEXC, _FPEXC_ENABLE)
        self._add_hook(engine, unicorn.UC_HOOK_BLOCK, self._hooks.on_block, self._recorder)
        self._watch_memory(engine)
        return engine

    def _watch_memory(self, engine: unicorn.Uc) -> None:
        engine.hook_add(unicorn.UC_HOOK_MEM_INVALID, self._on_bad_access)

    def _on_bad_access(self, _: unicorn.Uc, kind: int, address: int, *__: object) -> bool:
        self._bad_access = self._bad_access or (kind, address)
        return False

    def _add_hook(self, engine: unicorn.Uc, kind: int, hook: object, state: ctypes.Structure) -> None:
        """Unicorn's Python binding only takes Python hooks, so this goes to the C library beneath it."""
        handle, everywhere = ctypes.c_size_t(), (ctypes.c_uint64(1), ctypes.c_uint64(0))
        if uclib.uc_hook_add(engine._uch, ctypes.byref(handle), kind, hook, ctypes.byref(state), *everywhere):
            raise MachineError("unicorn refused a hook")

    def _map(self, address: int, size: int, rights: int) -> None:
        self._memory.append(mmap.mmap(-1, size, mmap.MAP_PRIVATE))
        for engine in self._engines:
            engine.mem_map_ptr(address, size, rights, ctypes.addressof(ctypes.c_char.from_buffer(self._memory[-1])))

    def _load_segments(self) -> None:
        mapped = 0
        for segment in sorted(self.image.segments):
            start, end = max(mapped, segment.address // PAGE * PAGE), _round_up(segment.end, PAGE)
            rights = unicorn.UC_PROT_WRITE * segment.writable | unicorn.UC_PROT_EXEC * segment.executable
            if start < end:
                self._map(start, end - start, unicorn.UC_PROT_READ | rights)
            if segment.address < mapped:  # two segments share a page
                for engine in self._engines:
                    engine.mem_protect(mapped - PAGE, PAGE, unicorn.UC_PROT_ALL)
            self.write(segment.address, segment.content)
            mapped = end

    def alloc(self, content: int | bytes, align: int = 64, offset: int = 0) -> int:
        """New memory, `offset` bytes past a multiple of `align`, holding `content` or that many zeros."""
        data = bytes(content)
        address = _round_up(self._free, align) + offset
        self._free = address + max(len(data), 1)
        if self._free > self._heap_end:
            size = _round_up(self._free - self._heap_end, _HEAP_STEP)
            self._map(self._heap_end, size, _DATA)
            self._heap_end += size
        self.write(address, data)
        return address

    def write(self, address: int, data: bytes) -> None:
        self._quick.mem_write(address, bytes(data))

    def read(self, address: int, size: int) -> bytes:
        return bytes(self._quick.mem_read(address, size))

    def call(self, function: str | int, *words: int) -> int:
        """Runs a function, given by name or address, and returns r0 as a signed number."""
        return self._run(function, words, recording=False)

    def trace(self, function: str | int, *words: int, truncate: bool = False) -> Trace:
        """With `truncate`, a call that reaches the instruction limit gives its trace so far, and result 0."""
        try:
            result = self._run(function, words, recording=True)
            return self._check_alignment(Trace(result, self._events()), str(function))
        except InstructionLimit:
            if truncate:
                return Trace(0, self._events())
            raise
        finally:
            self._hooks.release(ctypes.byref(self._recorder))

    def _check_alignment(self, trace: Trace, name: str) -> Trace:
        for access in self._alignment.misaligned(trace) if self.misaligned != "ignore" else ():
            if self.misaligned == "fault" or not access.repairable:
                problem = f"address {access.address:#x} is not a multiple of {access.alignment} (SIGBUS)"
                raise MachineError(f"{name} crashed at {self._describe(access.pc, access.thumb)}: {problem}")
            self.repairs[self.image.locate(access.pc)] += 1
        return trace

    def cycles(self, function: str | int, *words: int) -> int:
        """Runs a function once, and models that call with a trained branch predictor, until NEON has drained."""
        return self.time(self.trace(function, *words))

    def time(self, trace: Trace, core: Core | None = None) -> int:
        """The modelled cycles of a trace of this machine, on its own core or another."""
        return self.replayer(core or self.core).cycles(trace)

    def stack_depth(self, trace: Trace) -> int:
        """How far below the caller's sp the latest call reached, given its trace."""
        stack = range(STACK.start, self._caller_sp)
        addresses = set(memoryview(trace.events).cast("I")[1::2])  # and blocks' sizes, which are far below the stack
        return stack.stop - min(filter(stack.__contains__, addresses), default=stack.stop)

    def name_data(self, address: int) -> str:
        """The stack, a named buffer, or the symbol at or before the address."""
        if address in STACK:
            return "the stack"
        named = (f"argument {name}" for name, addresses in self.buffers.items() if address in addresses)
        return next(named, "") or self.image.symbol_before(address) or "other memory"

    def stack_writers(self, depths: range, function: str | int, *words: int) -> dict[bytes, int]:
        """Runs a function. For each word left so far below the caller's sp, the instruction that stored it."""
        writers = {}

        def on_write(engine: unicorn.Uc, _: int, address: int, size: int, *__: object) -> None:
            for word in range(address & ~3, address + size, 4):
                writers[word] = engine.reg_read(arm_const.UC_ARM_REG_PC)

        sp = _caller_sp(words) - self.stack_skew
        hook = self._tracing.hook_add(unicorn.UC_HOOK_MEM_WRITE, on_write, None, sp - depths.stop, sp - depths.start)
        try:
            self.trace(function, *words, truncate=True)
        finally:
            self._tracing.hook_del(hook)
        return {self.read(address, 4): pc for address, pc in writers.items()}

    def replayer(self, core: Core) -> Replayer:
        if core not in self._replayers:
            self._replayers[core] = Replayer(self.image, core)
        return self._replayers[core]

    def _run(self, function: str | int, words: tuple[int, ...], recording: bool) -> int:
        entry = self.image.address(function) if isinstance(function, str) else function
        engine = self._tracing if recording else self._quick
        unsigned = [word & 0xFFFF_FFFF for word in words]
        stacked = struct.pack(f"<{len(unsigned[4:])}I", *unsigned[4:])
        stack = self._caller_sp = _caller_sp(words) - self.stack_skew
        self.write(stack, stacked)
        engine.reg_write(arm_const.UC_ARM_REG_CPSR, self._first_cpsr)  # a call may have ended in an IT block
        for register, word in zip(_ARGUMENT_REGISTERS, unsigned):
            engine.reg_write(register, word)
        engine.reg_write(arm_const.UC_ARM_REG_LR, _RETURN)
        self._recorder.recording = recording
        self._run_until(engine, entry, _RETURN, stack, str(function))
        return ctypes.c_int32(engine.reg_read(arm_const.UC_ARM_REG_R0)).value

    def _run_until(self, engine: unicorn.Uc, entry: int, end: int, stack: int, name: str) -> None:
        engine.reg_write(arm_const.UC_ARM_REG_SP, stack)
        self._recorder.budget = 4 * self.instruction_limit
        self._bad_access = None
        try:
            engine.emu_start(entry, end)
        except unicorn.UcError as error:
            raise MachineError(f"{name} crashed at {self._crash(engine, error)}") from error
        if self._recorder.budget < 0:
            raise InstructionLimit(f"{name} did not return in time; it was stopped at {self._whereabouts()}")
        if engine.reg_read(arm_const.UC_ARM_REG_PC) != end:
            raise MachineError(f"{name} did not return; it was stopped at {self._whereabouts()}")

    def _crash(self, engine: unicorn.Uc, error: unicorn.UcError) -> str:
        pc, thumb = engine.reg_read(arm_const.UC_ARM_REG_PC), engine.reg_read(arm_const.UC_ARM_REG_CPSR) & _CPSR_THUMB
        if self._bad_access is None:
            if error.errno == unicorn.UC_ERR_INSN_INVALID:
                return f"{self._describe(pc, bool(thumb))}: user code cannot run it (SIGILL)"
            return f"{self._last_instruction(pc)}: it raises an exception"
        kind, address = self._bad_access
        jumped = kind in (unicorn.UC_MEM_FETCH_UNMAPPED, unicorn.UC_MEM_FETCH_PROT)
        place = self._last_instruction() if jumped else self._describe(pc, bool(thumb))
        return f"{place}: it {_BAD_ACCESSES[kind]} address {address:#x} (SIGSEGV)"

    def _last_instruction(self, pc: int | None = None) -> str:
        """The one at `pc` if that is in the latest block, and else the one that ended the block."""
        start, thumb = self._recorder.block, bool(self._recorder.in_thumb)
        block = [each[0] for each in disassemble(self.image.code(start, self._recorder.block_size), start, thumb)]
        return self._describe(next((address for address in block if address == pc), max(block, default=start)), thumb)

    def _describe(self, pc: int, thumb: bool) -> str:
        return f"`{self.image.instruction(pc, thumb)}` in {self.image.locate(pc)}"

    def _events(self) -> bytes:
        return ctypes.string_at(self._recorder.events, self._recorder.count * EVENT.size)

    def _whereabouts(self) -> str:
        return self.image.locate(self._recorder.block)
