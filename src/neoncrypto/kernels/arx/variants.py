"""Which stream kernels each core gets, and the header that tells batch.h."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from neoncrypto.compiler import Assembly, Kernel, Text
from neoncrypto.kernels.arx import few, pairs, rolled, unrolled
from neoncrypto.kernels.arx.chacha import ChaCha
from neoncrypto.kernels.arx.cipher import Cipher
from neoncrypto.kernels.arx.columns import Columns
from neoncrypto.kernels.arx.groups import Halves, Rows
from neoncrypto.kernels.arx.rotators import EagerRotator, InsertingRotator, SoonestRotator
from neoncrypto.kernels.arx.salsa import Salsa
from neoncrypto.kernels.arx.shape import Shape
from neoncrypto.kernels.arx.stagger import Plan, staggers
from neoncrypto.kernels.arx.stream import NarrowAccesses

_EFFORT = 0.3  # The source order is already close to the bounds.
_SHORT_EFFORT = 0.5


class Batches(NamedTuple):
    make: Callable[[], Kernel]
    blocks: int
    least: int  # blocks in the last one


class Packets(NamedTuple):
    """A rolled kernel, for the few lengths that it suits better."""

    shape: Shape = Shape()
    counts: tuple[int, ...] = ()  # of the blocks in those messages, below 16

    def kernel(self, cipher: Cipher, name: str) -> Callable[[], Kernel]:
        least = min((count - 1) % self.shape.blocks + 1 for count in self.counts)
        assert least >= rolled.LEAST_BLOCKS and max(self.counts) < 16
        return partial(rolled.batches, cipher, self.shape, name, least)

    def macros(self, name: str) -> str:
        counts = " | ".join(f"1 << {count}" for count in self.counts) or 0
        return f"#define {name}_BATCH_BLOCKS {self.shape.blocks}\n#define {name}_BATCH_COUNTS ({counts})\n"


class Variant(NamedTuple):
    core: str
    cipher: Cipher
    batches: Batches
    one: Shape  # for a lone block
    two: Shape | None = None  # unless that is a batch
    small: Packets = Packets()  # with smaller batches
    rolled: Packets = Packets()  # with less code to fetch than the usual kernel, or a batch that fits better
    effort: float = _EFFORT  # for its batches

    def path(self, name: str, primitive: str = "") -> str:
        return f"{primitive or 'crypto_stream/' + self.cipher.name}/neon{self.core.replace('a8', '')}/{name}"


def _unrolled(cipher: Cipher, shape: Shape, least: int, plan: Plan | None = None) -> Batches:
    return Batches(partial(unrolled.batches, cipher, shape, least, plan), shape.blocks, least)


def _rolled(cipher: Cipher, shape: Shape) -> Batches:
    return Batches(partial(rolled.batches, cipher, shape), shape.blocks, rolled.LEAST_BLOCKS)


def _pairs(cipher: Cipher, loop_rounds: int) -> Batches:
    return Batches(partial(pairs.batches, cipher, loop_rounds), 2, 2)


_A8 = Shape(rotator=SoonestRotator, loop_rounds=4, rolls=True)
_A8_UNROLLED = Shape(hands_over_in_memory=True)
_A53 = Shape(loop_rounds=4, parks_in_pairs=True, kind=NarrowAccesses, rolls=True)
_A9 = Shape()
_A9_TWO = _A9.of(Rows, rotator=SoonestRotator)
_A15 = Shape(rotator=InsertingRotator, parks_in_pairs=True, relays=True)
_KRAIT = Shape(rotator=InsertingRotator, rolls=True, relays=True)
_TRIPLES, _FOURS = (3, 6, 9), (3, 4, 7, 8, 12)
_AEADS = {"chacha20": "crypto_aead/chacha20poly1305", "salsa20": "crypto_secretbox/xsalsa20poly1305"}


def _a8_chacha(rounds: int) -> Variant:
    chacha = ChaCha(f"chacha{rounds}", rounds)
    plan = Plan.free(2, 6, 2, 6) if rounds == 20 else None
    batches = _unrolled(chacha, _A8_UNROLLED.of(Rows, Halves), least=4, plan=plan)
    return Variant("a8", chacha, batches, _A8, _A8.of(Rows, rotator=EagerRotator), Packets(_A8.of(Halves), _TRIPLES))


def _chacha20() -> Iterator[Variant]:
    yield _a8_chacha(20)._replace(effort=0.9)

    chacha = ChaCha("chacha20", 20)
    yield Variant("a7", chacha, _pairs(chacha, loop_rounds=6), Shape(loop_rounds=4))

    threes, four = Packets(_A53.of(Halves), _TRIPLES), Packets(_A53.of(Halves, Rows, loop_rounds=2), (4,))
    yield Variant("a53", chacha, _unrolled(chacha, _A53.of(Halves), least=3), _A53, _A53.of(Rows), threes, four)

    chacha = ChaCha("chacha20", 20, folds_rotations=False)

    def out_of_order(core: str, shape: Shape, two: Shape) -> Variant:
        fours = Packets(shape.of(Rows, Halves), _FOURS)
        return Variant(core, chacha, _rolled(chacha, shape.of(Columns)), shape, two, fours)

    yield out_of_order("a9", _A9, _A9_TWO)
    yield out_of_order("a15", _A15, _A15.of(Rows))
    yield out_of_order("krait", _KRAIT, _KRAIT.of(Rows))._replace(
        batches=_rolled(chacha, _KRAIT.of(Columns, shares_first_round=True)),
        rolled=Packets(_KRAIT.of(Columns), (5, 9, 10)),
        effort=0.66,
    )


def _a8_salsa(name: str, rounds: int) -> Variant:
    salsa, short = Salsa(name, rounds), _A8._replace(loop_rounds=2)
    batches = _unrolled(salsa, _A8_UNROLLED.of(Rows, Rows, Rows), least=3, plan=staggers(rounds))
    return Variant("a8", salsa, batches, _A8, short.of(Rows), Packets(short.of(Halves), _TRIPLES))


def _salsa20() -> Iterator[Variant]:
    """Its sums need a further register, for which `Columns` has no room."""
    yield _a8_salsa("salsa20", 20)._replace(effort=1)

    salsa = Salsa("salsa20", 20)
    yield Variant("a7", salsa, _pairs(salsa, loop_rounds=2), Shape())

    threes = Packets(_A53.of(Halves), _TRIPLES)
    yield Variant("a53", salsa, _unrolled(salsa, _A53.of(Halves), least=3), _A53, _A53.of(Rows), threes)

    threes = Packets(_A9.of(Halves), _TRIPLES)
    yield Variant("a9", salsa, _rolled(salsa, _A9.of(Rows, Halves)), _A9, _A9_TWO, threes, effort=0.5)

    one, threes = _A15._replace(loop_rounds=4), Packets(_A15.of(Halves), _TRIPLES)
    yield Variant("a15", salsa, _rolled(salsa, _A15.of(Rows, Halves)), one, _A15.of(Rows), threes)

    yield Variant("krait", salsa, _rolled(salsa, _KRAIT.of(Rows, Halves)), _KRAIT, _KRAIT.of(Rows))


def _header(variant: Variant) -> str:
    return (
        "/* Generated from kernels/arx/variants.py by `./do generate batch_blocks`. Edit that file, not this one. */\n"
        f"/* How the kernels for core {variant.core} divide a message. */\n"
        f"#define BATCH_BLOCKS {variant.batches.blocks}\n"
        f"#define LEAST_BLOCKS {variant.batches.least}\n"
        f"{variant.small.macros('SMALL')}{variant.rolled.macros('ROLLED')}"
    )


def _outputs(variant: Variant) -> Iterator[Assembly | Text]:
    cipher, core = variant.cipher, variant.core
    shapes = [variant.one, *filter(None, [variant.two])]
    kernels: list[Callable[[], Kernel]] = [partial(few.few_blocks, cipher, shape) for shape in shapes]
    for name, packets in ("small_batches", variant.small), ("rolled_batches", variant.rolled):
        kernels += [packets.kernel(cipher, name)] if packets.counts else []
    yield Assembly(variant.path(f"{cipher.name}_blocks.S"), kernels, core, _SHORT_EFFORT, hedged=True)
    yield Assembly(variant.path(f"{cipher.name}_batches.S"), [variant.batches.make], core, variant.effort, hedged=True)
    yield Text(variant.path("batch_blocks.h"), partial(_header, variant))
    if cipher.name in _AEADS:
        heads = [partial(few.head, cipher, shape) for shape in shapes]
        path = variant.path(f"{cipher.name}_heads.S", _AEADS[cipher.name])
        yield Assembly(path, heads, core, _SHORT_EFFORT, hedged=True)


# Fewer rounds are too rare to be worth tuning for every core.
_VARIANTS = [*_chacha20(), *_salsa20(), *map(_a8_chacha, (12, 8)), _a8_salsa("salsa2012", 12), _a8_salsa("salsa208", 8)]
OUTPUTS = [output for variant in _VARIANTS for output in _outputs(variant)]
