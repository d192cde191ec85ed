"""A machine that follows secrets through each call, and remembers what all its calls have reached."""

from __future__ import annotations

import ctypes
import weakref
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import unicorn
from unicorn import arm_const
from unicorn.unicorn_py3.unicorn import uclib

from neoncrypto.audit.calls import U64, Buffer, Call, Fault, Result
from neoncrypto.audit.taint.code import Code
from neoncrypto.audit.taint.ops import Label, Op, Seen, Trait, opposite
from neoncrypto.audit.wire import ARENA, ARENA_BYTES, PAGE, Layout
from neoncrypto.base.errors import UserError
from neoncrypto.cores import native
from neoncrypto.cores.machine import STACK, Machine, MachineError

_MOST_INSTRUCTIONS = 2_000_000_000  # in a call
_MOST_FORCED_INSTRUCTIONS = 100_000_000
_STACK_BYTES, _BLANK = 1 << 17, bytes(PAGE)
_ENTROPY = ARENA + ARENA_BYTES
_ENTROPY_BYTES = 4 << 20
_FOLLOW = Path(__file__).with_name("follow.c")
_OUTSIDE = {256: "read", 257: "written"}
_Decode = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_uint32)
_REGISTER_NAMES = [
    getattr(arm_const, f"UC_ARM_REG_{name}")
    for name in (*(f"R{number}" for number in range(13)), "SP", "LR", "PC", "CPSR", "APSR_NZCV")
]


class _State(ctypes.Structure):
    """Mirrors `struct follower` in follow.c."""

    _fields_ = (
        ("read_register", ctypes.c_void_p),
        ("write_register", ctypes.c_void_p),
        ("decode", _Decode),
        ("stop", ctypes.c_void_p),
        ("names", ctypes.c_int32 * len(_REGISTER_NAMES)),
        *((name, ctypes.c_uint32) for name in ("code_start", "code_bytes", "stack_start", "stack_bytes")),
        ("numbers", ctypes.POINTER(ctypes.c_uint32)),
        ("ops", ctypes.POINTER(Op)),
        ("turnable", ctypes.POINTER(ctypes.c_uint32)),
        ("turnable_count", ctypes.c_uint32),
        ("findings", ctypes.c_uint32 * 3 * 64),
        ("finding_count", ctypes.c_uint32),
        ("slots", ctypes.c_uint32 * 256),
        ("memory", ctypes.c_void_p),
        *((name, ctypes.c_uint64) for name in ("instructions", "progress", "last_instruction")),
        *((name, ctypes.c_uint32) for name in ("turns_left", "declassifies", "uncounted")),
        *((name, ctypes.c_uint32) for name in ("next", "left", "right", "comparer")),
    )


class Finding(NamedTuple):
    pc: int
    what: str  # Reads on with the instruction.
    is_leak: bool  # Rather than memory that is not the call's to touch.


class Turnable(NamedTuple):
    """A condition that has gone only one way, with the comparison that came nearest to turning it."""

    pc: int
    labels: Label
    left: int
    right: int


class Followed(NamedTuple):
    result: Result
    findings: list[Finding]
    turnable: list[Turnable]  # Those that this call brought nearer.
    labels: dict[Buffer, bytes]  # Of each writable buffer, afterwards.
    has_secrets: bool
    declassifies: bool


class Follower(Machine):
    """The program must define `prepare_call(entropy, bytes)`, which says what its source of randomness hands out."""

    counts_public_calls = False  # towards coverage

    def __init__(self, path: Path, own: Sequence[range]) -> None:
        super().__init__(path, instruction_limit=_MOST_INSTRUCTIONS)
        self.code = Code(self.image, own)
        self.markers: dict[int, tuple[int, int]] = {}  # Where bytes are declassified; registers of address and size.
        if "crypto_declassify" in self.image.symbols:
            self.markers[self.image.address("crypto_declassify") & ~1] = 0, 2
        self.forks: set[int] = set()  # The conditional instructions and the computed jumps that have been met.
        self.met_by: dict[int, tuple[Call, int]] = {}  # For each condition, the first call to meet it, and its entry.
        self._listed: set[int] = set()  # The conditions that some call has given as turnable.
        self._trouble: BaseException | None = None
        self._lacks_entropy = False  # as the program has last been told
        self._decoded: list[int] = []
        self._op_count = 1  # Op 0 stands for "not decoded".
        self._state = self._new_state()
        self._map(ARENA, ARENA_BYTES + _ENTROPY_BYTES, unicorn.UC_PROT_READ | unicorn.UC_PROT_WRITE)

    def _watch_memory(self, engine: unicorn.Uc) -> None:
        """Unicorn stores ten times as fast to a page that has no hook, and that `on_new_page` calls not executable."""
        engine.ctl_set_tlb_mode(unicorn.UC_TLB_VIRTUAL)
        for start, stop in (0, ARENA), (_ENTROPY, STACK.start), (STACK.stop, 1 << 32):
            engine.hook_add(unicorn.UC_HOOK_MEM_INVALID, self._on_bad_access, None, start, stop - 1)

    def _new_state(self) -> _State:
        hooks = native.load(_FOLLOW)
        code = [segment for segment in self.image.segments if segment.executable]
        start, end = min(segment.address for segment in code), max(segment.end for segment in code)
        halfwords = (end - start) // 2 + 1
        state = _State(
            read_register=ctypes.cast(uclib.uc_reg_read, ctypes.c_void_p),
            write_register=ctypes.cast(uclib.uc_reg_write, ctypes.c_void_p),
            decode=_Decode(_weakly(self._decode_run)),
            stop=ctypes.cast(uclib.uc_emu_stop, ctypes.c_void_p),
            names=tuple(_REGISTER_NAMES),
            code_start=start,
            code_bytes=end - start,
            stack_start=self._caller_sp - _STACK_BYTES,
            stack_bytes=_STACK_BYTES,
            numbers=(ctypes.c_uint32 * halfwords)(),
            ops=(Op * halfwords)(),
            turnable=(ctypes.c_uint32 * halfwords)(),
        )
        state.ops[0].condition = 255
        if not hooks.open_memory(ctypes.byref(state)):
            raise UserError("following secrets needs 4 GiB of address space, though little memory")
        weakref.finalize(self, hooks.close_memory, ctypes.byref(state))
        self._add_hook(self._quick, unicorn.UC_HOOK_CODE, hooks.on_instruction, state)
        self._add_hook(self._quick, unicorn.UC_HOOK_TLB_FILL, hooks.on_new_page, state)
        return state

    @property
    def instructions(self) -> int:
        """How many all calls have run."""
        return int(self._state.instructions)

    @property
    def progress(self) -> int:
        """Grows whenever an instruction first runs, or a condition first goes some way."""
        return int(self._state.progress)

    def seen(self, address: int) -> int:
        """Seen.RAN, Seen.SKIPPED if its condition has failed, both or neither."""
        return int(self._op(address).seen) & 3

    def history(self) -> dict[int, int]:
        """What each instruction of the own code has been seen to do, by its entry."""
        return {pc | self.code.decoded[pc].thumb: self.seen(pc) for pc in self._decoded if self.code.is_own(pc)}

    def remember(self, history: Mapping[int, int]) -> None:
        """Adds what another machine has seen of the same program."""
        for entry in sorted(history):
            self._decode_run(entry)
            self._op(entry & ~1).seen |= history[entry]
        self._state.progress += 1

    def forget_comparisons(self) -> None:
        """The next call gives every one-way condition that it meets, however near earlier calls came to turning it."""
        while self._listed:
            op = self._op(self._listed.pop())
            op.labels = op.comparers = 0
            op.distance = 2**32 - 1

    def take_stack(self) -> bytes:
        """What the latest call left below its sp, from the first page that is not all zeros. Clears it."""
        stack = self.read(self._caller_sp - _STACK_BYTES, _STACK_BYTES)
        blank = next((at for at in range(0, _STACK_BYTES, PAGE) if not stack.startswith(_BLANK, at)), _STACK_BYTES)
        self.write(self._caller_sp - _STACK_BYTES + blank, bytes(STACK.stop - self._caller_sp + _STACK_BYTES - blank))
        return stack[blank:]

    def follow(self, call: Call, entry: int, labels: Mapping[Buffer, bytes] | None = None, limit: int = 0) -> Followed:
        """Raises Fault if the call cannot be completed. With `limit`, it is given up after about so many instructions.

        `labels` are for buffers that mix secret and public bytes.
        """
        layout, labels = Layout(call), labels or {}
        secret = (
            any(each & Label.SECRET for each in set(labels[b])) if b in labels else b.secret for b, *_ in layout.regions
        )
        has_secrets = any(secret) or bool(call.entropy)
        self._state.uncounted = not (has_secrets or self.counts_public_calls)
        self._place(layout, labels)
        try:
            self._prepare_entropy(call.entropy)
            self._label_arguments(layout)
            self.instruction_limit = limit or _MOST_INSTRUCTIONS
            status = self.call(entry, *layout.words)
        except MachineError as error:
            status = -1
            if not (self._trouble or self._state.finding_count or limit):  # A finding may be what stopped it.
                self._trouble = Fault(str(error).removeprefix(f"{entry} "))
        trouble, self._trouble = self._trouble, None
        if trouble:
            raise Fault(f"{call.label}: {trouble}") if isinstance(trouble, Fault) else trouble
        written = [region for region in layout.regions if region.buffer.writable]
        outputs = [self.read(region.address, len(region.buffer.data)) for region in written]
        memory = self._state.memory
        after = {each.buffer: ctypes.string_at(memory + each.address, len(each.buffer.data)) for each in written}
        result = Result(status, status % 2**32, outputs, b"", [], 0, 0)
        turnable = self._take_turnable()
        self.met_by.update({each.pc: (call, entry) for each in turnable if has_secrets and each.pc not in self.met_by})
        return Followed(
            result, self._take_findings(layout), turnable, after, has_secrets, bool(self._state.declassifies)
        )

    def force(self, fork: int, turns: Mapping[int, bool]) -> list[Finding]:
        """Repeats the call that met a fork. Each of `turns` is made to hold or fail once, and then it soon ends."""
        (call, entry), findings = self.met_by[fork], []
        ops = {pc: self._op(self.code.decider(pc)) for pc in turns}
        for pc, op in ops.items():
            op.turn = 1 + (self._op(pc).condition if turns[pc] else opposite(self._op(pc).condition))
            op.traits &= ~Trait.PLAIN.value
        self._state.turns_left = len({ctypes.addressof(op) for op in ops.values()})
        with suppress(Fault):
            findings = self.follow(call, entry, limit=_MOST_FORCED_INSTRUCTIONS).findings
        self._state.last_instruction = 0
        for op in ops.values():
            op.turn = 0
        return findings + self._take_findings(Layout(call))

    def _place(self, layout: Layout, labels: Mapping[Buffer, bytes]) -> None:
        for buffer, start, span, address, _, _ in layout.regions:
            self.write(address, buffer.data)
            self._label(start - PAGE, span + 2 * PAGE, Label.FORBIDDEN)
            if buffer in labels:
                ctypes.memmove(self._state.memory + address, labels[buffer], len(buffer.data))
            else:
                self._label(address, len(buffer.data), Label.SECRET if buffer.secret else Label.DATA)

    def _prepare_entropy(self, entropy: bytes) -> None:
        if self._lacks_entropy and not entropy:
            return
        self._lacks_entropy = not entropy
        self.start_afresh()
        self.write(_ENTROPY, entropy)
        self._label(_ENTROPY, len(entropy), Label.SECRET)
        self.call("prepare_call", _ENTROPY, len(entropy))

    def _label_arguments(self, layout: Layout) -> None:
        """The high word of a length gets no label, since no search can change it."""
        self.start_afresh()
        labels: list[int] = []
        for argument in layout.call.arguments:
            if isinstance(argument, U64):
                labels += [0] * (len(labels) % 2) + [Label.NUMBER, 0]
            else:
                labels.append(Label.NUMBER if isinstance(argument, int) else Label.POINTER)
        self.stack_skew = layout.call.stack_skew
        self._label(self._state.stack_start, _STACK_BYTES + PAGE, Label.PUBLIC)
        stacked = self._state.stack_start + _STACK_BYTES - self.stack_skew - 64 * -(-len(layout.words[4:]) // 16)
        for number, label in enumerate(labels):
            if number < 4:
                self._state.slots[number] = label * 0x01010101
            else:
                self._label(stacked + 4 * (number - 4), 4, label)

    def start_afresh(self) -> None:
        ctypes.memset(self._state.slots, 0, ctypes.sizeof(self._state.slots))
        self._state.next = self._state.declassifies = 0

    def _label(self, address: int, size: int, label: int) -> None:
        ctypes.memset(self._state.memory + address, label, size)

    def _op(self, address: int) -> Op:
        found: Op = self._state.ops[self._state.numbers[(address - self._state.code_start) // 2]]
        return found

    def _decode_run(self, entry: int) -> bool:
        """Gives follow.c the ops as far as the next jump. An exception cannot pass through C, so it is kept."""
        state, address = self._state, entry & ~1
        try:
            if not 0 <= address - state.code_start < state.code_bytes:
                raise Fault(f"jumps to {address:#x}, where there is no code")
            self.code.decode(entry)
            self._add_ops(address)
        except BaseException as error:
            self._trouble = error
        return not self._trouble

    def _add_ops(self, first: int) -> None:
        state, decoded, address = self._state, self.code.decoded, first
        numbers, start, ops, addresses = state.numbers, state.code_start, bytearray(), list[int]()
        while address in decoded and not numbers[(address - start) // 2]:
            facts, size = self.code.facts(address), decoded[address].size
            ops.append(size)  # An op's first field.
            ops += facts.op[1:]
            addresses.append(address)
            if facts.conditional or facts.computed:
                self.forks.add(address)
            if facts.jumps:
                break
            address += size
        ctypes.memmove(ctypes.byref(state.ops[self._op_count]), bytes(ops), len(ops))
        for number, address in enumerate(addresses, self._op_count):
            numbers[(address - start) // 2] = number
        self._op_count += len(addresses)
        self._decoded += addresses
        for address in self.markers.keys() & addresses:
            op = self._op(address)
            op.traits, op.marker = op.traits & ~Trait.PLAIN.value | Trait.DECLASSIFIES, self.markers[address]

    def _take_findings(self, layout: Layout) -> list[Finding]:
        findings = []
        for pc, what, address in self._state.findings[: self._state.finding_count]:
            self._op(pc).seen &= ~Seen.REPORTED.value
            if what in _OUTSIDE:
                place = layout.describe(address) if ARENA <= address < _ENTROPY else "memory below sp"
                findings.append(Finding(pc, f"{place} is {_OUTSIDE[what]} by", False))
            else:
                aspect = self.code.facts(pc).exposed.get(what, "the target of a jump")
                findings.append(Finding(pc, f"a secret decides {aspect}:", True))
        self._state.finding_count = 0
        return findings

    def _take_turnable(self) -> list[Turnable]:
        found = []
        for pc in self._state.turnable[: self._state.turnable_count]:
            op = self._op(pc)
            op.seen &= ~Seen.LISTED.value
            self._listed.add(pc)
            if op.seen != Seen.RAN | Seen.SKIPPED:
                found.append(Turnable(pc, Label(op.labels), op.left, op.right))
        self._state.turnable_count = 0
        return found


def _weakly(method: Callable[[int], bool]) -> Callable[[int], bool]:
    """So that a machine's memory is freed when it is dropped, without waiting for the collector of cycles."""
    reference = weakref.WeakMethod(method)
    return lambda entry: (reference() or bool)(entry)
