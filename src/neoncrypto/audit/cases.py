"""One call of a SUPERCOP function with its right answer; where its buffers lie; and whether a result is right."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Callable, NamedTuple

from neoncrypto.audit.calls import AT_END, U64, UNWRITTEN, Argument, Buffer, Call, Fault, Result, output
from neoncrypto.supercop.functions import Function, Returns, Role, evaluate
from neoncrypto.supercop.operations import Operation


class Answer(NamedTuple):
    status: int
    outputs: tuple[bytes, ...] = ()


REFUSAL = Answer(-1)


class Guard(NamedTuple):
    """Where the tag or signature lies in the input of a function that can refuse."""

    buffer: str
    start: int
    size: int


@dataclass(frozen=True)
class Case:
    operation: Operation
    function: Function
    inputs: dict[str, bytes]
    room: dict[str, int]  # The size of each output buffer.
    entropy: bytes = b""
    guard: Guard | None = None
    answer: Answer = REFUSAL
    note: str = ""
    sizes: Mapping[str, int] = field(default_factory=dict)

    @property
    def name(self) -> str:
        """The function's, less the operation's unless that leaves nothing: `xor`, `stream`."""
        return self.function.suffix[1:] or self.operation.name.removeprefix("crypto_")

    @property
    def has_secrets(self) -> bool:
        return bool(self.entropy) or any(map(self.is_secret, self.inputs))

    def is_secret(self, name: str) -> bool:
        return self.operation.buffers[name].secret

    def item(self, name: str) -> int:
        """The size and alignment of a buffer's items."""
        return evaluate(self.operation.buffers[name].item, self.sizes)

    def length(self, name: str) -> int:
        return self.size(name) // self.item(name)

    def size(self, name: str) -> int:
        return len(self.inputs[name]) if name in self.inputs else self.room[name]

    def aliases(self) -> Iterator[tuple[str, str]]:
        if self.function.overlaps:
            yield from (
                (target, source)
                for target in self.room
                for source in self.inputs
                if not self.is_absent(target) and not self.is_absent(source)
            )

    def is_absent(self, name: str) -> bool:
        """Callers pass a null pointer for a secret message number of no bytes."""
        return name == "nsec" and not self.size(name)

    def flipped(self, name: str, bit: int) -> Case:
        data = bytearray(self.inputs[name])
        data[bit // 8] ^= 1 << bit % 8
        return replace(
            self, inputs={**self.inputs, name: bytes(data)}, answer=REFUSAL, note=f"{name} bit {bit} flipped"
        )

    def cut(self, name: str, size: int) -> Case:
        lost = self.size(name) - size
        room = {target: max(0, before - lost) for target, before in self.room.items()}
        return replace(self, inputs={**self.inputs, name: self.inputs[name][:size]}, room=room, answer=REFUSAL)

    def __str__(self) -> str:
        return self._title

    @cached_property
    def _title(self) -> str:
        lengths = [f"{name}len={self.length(name)}" for name in self.function.having(Role.LENGTH)]
        return f"{self.name}({', '.join(filter(None, [*lengths, self.note]))})"


def with_forgeries(cases: list[Case]) -> Iterator[Case]:
    """The cases that have secrets, each followed by a forgery if it checks a tag."""
    for case in cases:
        if case.has_secrets:
            yield case
            if case.guard and case.guard.size:
                yield case.flipped(case.guard.buffer, 8 * case.guard.start)


Reference = Callable[[Case], Answer]
"""Says what a case should give."""


@dataclass
class Trial:
    """A case with a place for each buffer."""

    case: Case
    offset: int = AT_END
    stagger: int = 0  # Each buffer lies this much further from a 16-byte boundary than the one before.
    alias: tuple[str, str] | None = None  # An output, and the input whose address it has.
    caller: int = 0  # Chooses among ARM and Thumb, and the alignments of sp.
    buffers: dict[str, Buffer] = field(init=False)

    def __post_init__(self) -> None:
        self.buffers = {}
        present = (name for name in {**self.case.room, **self.case.inputs} if not self.case.is_absent(name))
        for index, name in enumerate(present):
            offset = (self.offset + index * self.stagger) % 16
            offset = AT_END if self.offset == AT_END else offset - offset % self.case.item(name)
            data = self.case.inputs.get(name)
            if data is None:
                self.buffers[name] = Buffer(bytes([UNWRITTEN]) * self.case.room[name], True, offset, name=name)
            else:
                self.buffers[name] = Buffer(data, name in self.case.room, offset, self.case.is_secret(name), name)
        if self.alias:
            target, source = (self.buffers[name] for name in self.alias)
            shared = replace(source, data=source.data + target.data[len(source.data) :], writable=True)
            self.buffers.update(dict.fromkeys(self.alias, shared))

    def __str__(self) -> str:
        place = "ending at a page" if self.offset == AT_END else f"at offset {self.offset}"
        stagger = f", staggered by {self.stagger}" if self.stagger else ""
        alias = f", {' = '.join(self.alias)}" if self.alias else ""
        return f"{self.case} with buffers {place}{stagger}{alias}, from {'Thumb' if self.caller & 1 else 'ARM'}"

    def call(self, watch_stack: bool = False, interrupt: bool = False) -> Call:
        arguments: list[Argument] = []
        for (role, buffer), name in zip(self.case.function.parameters, self.case.function.parameter_names):
            if role is Role.LENGTH:
                arguments.append(U64(self.case.length(buffer)))
            elif role is Role.LENGTH_OUT:
                arguments.append(self.buffers.setdefault(name, output(8)))
            else:
                arguments.append(self.buffers.get(name))
        thumb, skew = bool(self.caller & 1), self.caller // 2 % 4 * 8
        return Call(
            self.case.function.suffix[1:], arguments, self.case.entropy, thumb, skew, watch_stack, interrupt, str(self)
        )

    def answer(self, result: Result) -> Answer:
        """What the call gave, once it is clear that a refusal released nothing."""
        function = self.case.function
        status = result.status if function.returns in (Returns.STATUS, Returns.ANSWER) else 0
        in_order = (self.buffers[name] for name in function.parameter_names if name in self.buffers)
        after = dict(zip(dict.fromkeys(buffer for buffer in in_order if buffer.writable), result.outputs))
        outputs = []
        for name, size in self.case.room.items():
            if self.case.is_absent(name):
                continue
            old, new = self.buffers[name].data, after[self.buffers[name]]
            if new[size:] != old[size:]:
                raise Fault(f"{self}: writes past the end of {name}")
            if status < 0 and new != old and any(byte and byte != was for was, byte in zip(old, new)):
                raise Fault(f"{self}: refuses, but leaves data in {name}")
            if name in function.having(Role.LENGTH_OUT) and status >= 0:
                size = int.from_bytes(after[self.buffers[f"{name}len"]], "little")
                if size > self.case.room[name]:
                    raise Fault(f"{self}: gives {size} as the length of {name}")
            outputs.append(new[:size])
        return Answer(status, tuple(outputs) if status >= 0 else ())

    def judge(self, result: Result) -> None:
        got, expected = self.answer(result), self.case.answer
        if got.status != expected.status:
            raise Fault(f"{self}: returns {got.status}, not {expected.status}")
        for name, ours, right in zip(self.case.room, got.outputs, expected.outputs):
            if len(ours) != len(right):
                raise Fault(f"{self}: gives {len(ours)} as the length of {name}, not {len(right)}")
            if ours != right:
                at = next(index for index, (x, y) in enumerate(zip(ours, right)) if x != y)
                shown = slice(at, at + 16)
                raise Fault(f"{self}: {name} is wrong from byte {at}: {ours[shown].hex()}, not {right[shown].hex()}")
