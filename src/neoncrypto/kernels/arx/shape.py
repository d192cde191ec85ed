"""How a stream kernel spreads its blocks over NEON and the integer side. variants.py chooses for each core."""

from __future__ import annotations

from typing import Any, NamedTuple

from neoncrypto.compiler import Kernel
from neoncrypto.kernels.arx.cipher import Cipher
from neoncrypto.kernels.arx.groups import Group
from neoncrypto.kernels.arx.rotators import Rotator
from neoncrypto.kernels.arx.scalar import (
    Parking,
    parking,
    parking_in_block,
)


class Shape(NamedTuple):
    groups: tuple[type[Group], ...] = ()  # on NEON
    rotator: type[Rotator] = Rotator
    loop_rounds: int = 2
    parks_in_pairs: bool = False
    kind: type[Kernel] = Kernel  # of a kernel for batches
    rolls: bool = False  # a lone Salsa20 block as in rolling.py, which needs more instructions and fewer cycles
    relays: bool = False  # the second of two blocks leaves NEON halfway, where the integer side is twice as fast
    hands_over_in_memory: bool = False  # a batch's integer block, at the price of more instructions
    shares_first_round: bool = False  # among all batches, at the price of a further round's code; for `Columns`

    @property
    def blocks(self) -> int:
        return 1 + sum(group.blocks for group in self.groups)

    def of(self, *groups: type[Group], **changes: Any) -> Shape:
        return self._replace(groups=groups, **changes)

    def parking(self, k: Kernel, cipher: Cipher) -> Parking:
        return parking_in_block(k) if self.hands_over_in_memory else parking(k, cipher, self.parks_in_pairs)

    def make_groups(self, k: Kernel, cipher: Cipher) -> list[Group]:
        groups: list[Group] = []
        for kind in self.groups:
            groups.append(kind(k, cipher, sum(group.blocks for group in groups)))
        return groups
