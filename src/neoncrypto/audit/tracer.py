"""Runs cases in unicorn, which unlike the server can watch each instruction."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from neoncrypto.audit.calls import Fault
from neoncrypto.audit.cases import Case, Trial
from neoncrypto.audit.outline import Outliner
from neoncrypto.audit.program import Program
from neoncrypto.audit.wire import PAGE, Layout
from neoncrypto.cores.machine import MachineError
from neoncrypto.cores.trace import Trace

_ARENA_BYTES = 1 << 18
_REALIGNMENT = 64  # sp is aligned differently here, so a frame may lie this far from where the server saw it.


@contextmanager
def _blamed_on(case: Case) -> Iterator[None]:
    try:
        yield
    except MachineError as error:
        raise Fault(f"{case}: {error}") from None


class Tracer:
    def __init__(self, program: Program, instructions: int) -> None:
        self._program = program
        self._machine = Outliner(program.path, instructions)
        self._arena = self._machine.alloc(_ARENA_BYTES, align=PAGE)
        self._entropy = self._machine.alloc(2 * PAGE)

    def trace(self, case: Case) -> Trace:
        with _blamed_on(case):
            return self._machine.trace(*self._prepare(case), truncate=True)

    def outline(self, case: Case) -> int:
        with _blamed_on(case):
            return self._machine.outline(*self._prepare(case))

    def writer(self, case: Case, word: bytes, depth: int) -> int | None:
        """The address of the instruction that left `word` on the stack, if it does so here too."""
        depths = range(depth - _REALIGNMENT, depth + _REALIGNMENT)
        try:
            return self._machine.stack_writers(depths, *self._prepare(case)).get(word)
        except MachineError:
            return None

    def _prepare(self, case: Case) -> list[int]:
        """Fills the buffers, and returns the function's address and its arguments."""
        call = Trial(case, offset=0).call()
        layout = Layout(call, self._arena)
        for region in layout.regions:
            self._machine.write(region.address, region.buffer.data)
        self._machine.write(self._entropy, call.entropy)
        self._machine.call("prepare_call", self._entropy, len(call.entropy))
        return [self._program.address(call.symbol), *layout.words]
