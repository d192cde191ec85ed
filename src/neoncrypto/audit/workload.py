"""Which cases a primitive gets, and how many."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from neoncrypto.audit.cases import Case, Reference
from neoncrypto.audit.rounds import Round, filled, seeded
from neoncrypto.build.compilers import Compiler, default_compilers
from neoncrypto.supercop.operations import OPERATIONS
from neoncrypto.supercop.tree import Implementation

CLASS_LENGTHS = (0, 1, 15, 16, 33, 64, 100, 128, 191, 256, 321, 512, 703, 1024, 1536, 2303, 8255)
"""Lengths that between them reach the widest, the narrow and the tail loops of a kernel."""

# Around the padding and block boundaries of SHA-256 and SHA-512, after prefixes of 0, 32, 36, 64 and 72 bytes.
_SIGNED_LENGTHS = (59, 0, 112, 1, 19, 20, 39, 40, 47, 48, 55, 56, 63, 64, 79, 80, 96, 111, 128, 1100)
# The widest loops start at some kilobytes, and have an exit for each remainder.
_LONG_LENGTHS = (4096, *range(8192, 8992, 65), 65_601, 1 << 20, (2 << 20) + 77)

LATTICES = ("crypto_kem", "crypto_encrypt")
"""The operations whose usual primitives need a large stack, and publish a seed that they derive from a secret."""

COSTLY = ("crypto_dh", "crypto_sign", *LATTICES)
"""The operations with large curves or lattices, whose calls take longest to emulate."""


@dataclass(frozen=True)
class Effort:
    lengths: Sequence[int]  # For the comparison with the reference.
    class_lengths: Sequence[int]  # For every other check.
    slow_lengths: Sequence[int]  # One round of public-key work each.
    slow_repeats: int  # How many forgeries, placements and the like a public-key function gets.
    single_step: bool  # Signals may arrive between any two instructions.
    traced_instructions: int  # Traces are compared about this far.
    turns_assembly: bool = True  # `taint` tries to turn its conditions even where no unreached code depends on it.


LIGHT = Effort((*range(131), *CLASS_LENGTHS, 65_601), CLASS_LENGTHS[1::3], _SIGNED_LENGTHS[:3], 1, False, 1_000_000)
STANDARD = Effort((*range(1101), *_LONG_LENGTHS), CLASS_LENGTHS, _SIGNED_LENGTHS, 4, True, 8_000_000)

FOR_EVERY_LINE = ("objects", "stack", "residue", "taint")
"""Checks of what an optimiser can undo: it brings branches back, and it makes frames outgrow their wiping."""

FOR_ONE_LINE = ("memcheck",)
"""Valgrind under emulation is slow, and `taint` does its main work for every line."""


def usual_effort(check: str, implementation: Implementation, compiler: Compiler) -> Effort:
    """Further compilers see the same assembly and the same C, and portable public-key code is slow to emulate."""
    is_first = compiler == default_compilers()[0]
    if check in FOR_EVERY_LINE + FOR_ONE_LINE:
        return STANDARD if is_first else replace(STANDARD, turns_assembly=False)
    if not is_first:
        return LIGHT
    slow = implementation.operation.name in COSTLY and implementation.is_portable
    return replace(LIGHT, slow_lengths=STANDARD.slow_lengths) if slow else STANDARD


Solved = dict[tuple[int, int, bool], list[Case]]


class Workload:
    """Seeded cases for one primitive. Each is solved once, however many implementations run it."""

    def __init__(
        self, operation: str, sizes: Mapping[str, int], reference: Reference, solved: Solved | None = None
    ) -> None:
        """`solved` may be shared by workloads whose references agree."""
        self.operation, self.sizes, self.reference = operation, sizes, reference
        self._speeds = {function.slow for function in OPERATIONS[operation].functions}
        self._rounds = {} if solved is None else solved

    @property
    def all_slow(self) -> bool:
        return False not in self._speeds

    @property
    def overlaps(self) -> bool:
        return not self.sizes.get("NOOVERLAP")

    def quick(self, lengths: Iterable[int], secrets: int = 0) -> list[Case]:
        """Cases of the symmetric functions. Another value of `secrets` changes only those; 1 and 2 are extremes."""
        operation = OPERATIONS[self.operation]
        if operation.benchmark.unit != "byte":  # A sort may take quadratic time.
            lengths = (min(length, operation.checksum.longest[1]) for length in lengths)
        return [case for length in lengths for case in self._round(length, secrets, slow=False)]

    def slow(self, lengths: Iterable[int], secrets: int = 0) -> list[Case]:
        """The same for the public-key functions."""
        return [case for length in lengths for case in self._round(length, secrets, slow=True)]

    def classes(self, effort: Effort, secrets: int = 0) -> list[Case]:
        return self.quick(effort.class_lengths, secrets) + self.slow(effort.slow_lengths[:1], secrets)

    def _round(self, length: int, secrets: int, slow: bool) -> list[Case]:
        key = length, secrets, slow
        if slow in self._speeds and key not in self._rounds:
            secret = {1: filled(0xFF), 2: filled(0)}.get(secrets) or seeded(length, secrets)
            cases = Round(self.operation, self.sizes, self.reference, seeded(length), secret, slow).play(length)
            self._rounds[key] = [case for case in cases if case.function.slow == slow]
        return self._rounds.get(key, [])
