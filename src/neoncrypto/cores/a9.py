"""The Cortex-A9: integer code runs out of order; NEON is the Cortex-A8's, but issues one instruction a cycle and is
fed through the port that integer loads and stores use.

Latencies are from GCC's and LLVM's pipeline descriptions and ARM's Cortex-A9 manuals. What bounds most integer code is
dispatch, two operations a cycle, and no source says how many operations an instruction makes: the slots, the window
and the queue are inferred from the calibration pairs.
"""

from __future__ import annotations

from dataclasses import dataclass, replace

from neoncrypto.cores.a8_neon import NeonTable
from neoncrypto.cores.ports import PortTable, Row
from neoncrypto.cores.supplement import complete
from neoncrypto.cores.timing import Cache, Core, Engine, Memory, Parameters, Timing
from neoncrypto.isa.instruction import Instruction
from neoncrypto.isa.table import loads

_ALUS = "alu0 alu1"
INTEGER = PortTable(
    ("alu0", "alu1", "multiplier", "branch", "memory"),
    {
        "alu": Row(_ALUS, 1),
        "shift": Row(_ALUS, 1),
        "register_shift": Row(_ALUS, 2),
        "alu_shifted": Row(_ALUS, 2, slots=2),
        "alu_register_shift": Row(_ALUS, 3, slots=3),
        "multiply": Row("multiplier", 4, cycles=2),
        # The manual has three cycles for these. GMP's loops take two, and half a cycle for each other instruction.
        "multiply_long": Row("multiplier", 5, cycles=2, slots=4),
        "multiply_add_long": Row("multiplier", 5, cycles=2, accumulator_latency=4, slots=3),
        "umaal": Row("multiplier", 5, cycles=2, accumulator_latency=3, slots=3),
        "load": Row("memory", 3),
        "store": Row("memory", 1),
        # The manual has one cycle for these two, but in GMP's loops they are slower than ldm and stm.
        "load_pair": Row("memory", 5, cycles=2, slots=2),
        "store_pair": Row("memory", 1, cycles=3, slots=2),
        "load_multiple": Row("memory", 3, per_cycle=2, further_slots=1),
        "store_multiple": Row("memory", 1, per_cycle=2, further_slots=1),
        "branch": Row("branch", 1, slots=0),
    },
)


@dataclass(frozen=True)
class A9Table:
    """Its fields are the figures that no source settles."""

    integer: PortTable = INTEGER
    neon: NeonTable = NeonTable()  # noqa: RUF009 (it is frozen)
    neon_load_delay: int = 2  # beyond the Cortex-A8's latency
    neon_holds_port: bool = False  # for all the cycles of arithmetic, as it does for those of a load or store

    def timing(self, instruction: Instruction) -> Timing:
        if not instruction.is_neon:
            return self.integer.timing(instruction)
        timing = self.neon.timing(instruction)
        delay = self.neon_load_delay * loads(instruction)
        return replace(
            timing,
            writes=tuple(use._replace(stage=use.stage + delay * use.neon) for use in timing.writes),
            cycles=timing.neon_cycles if self.neon_holds_port else max(1, timing.memory_cycles),
            memory_cycles=0,
            ports=self.integer.mask("memory"),
        )


_PARAMETERS = Parameters(
    engine=Engine.OUT_OF_ORDER,
    width=2,
    window=4,  # a loop that is not software-pipelined overlaps little of its next round
    ordered_ports=INTEGER.mask("memory"),
    neon_queue=2,
    load_queue=2,
    neon_single_issue=1,
    neon_store_cycles=7,  # GMP's NEON copies are slower than its integer ones
    to_core_cycles=8,
    core_load_after_store=3,
    mispredict_cycles=11,
    history_bits=10,
)
# As 7-cpu.com measured an Exynos 4210.
_MEMORY = Memory(Cache(32768, 4, 32), Cache(32768, 4, 32), miss_cycles=19, line_cycles=8, store_bytes=8)
_USUAL = Core("a9", "Cortex-A9", _PARAMETERS, complete("a9", A9Table().timing), INTEGER.ports, memory=_MEMORY)
_LATER_SHIFT_ADD = A9Table(neon=NeonTable(shift_add_delay=1))  # as on the pessimistic Cortex-A8
A9 = replace(_USUAL, pessimistic=replace(_USUAL, timing=complete("a9", _LATER_SHIFT_ADD.timing)))
