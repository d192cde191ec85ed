"""A cipher's rounds as a loop."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from neoncrypto.compiler import Kernel, Label, Spilled, Word
from neoncrypto.kernels.arx import rolling
from neoncrypto.kernels.arx.cipher import Cipher, Result, Source
from neoncrypto.kernels.arx.groups import Group
from neoncrypto.kernels.arx.salsa import Salsa
from neoncrypto.kernels.arx.scalar import (
    ScalarBlock,
    parking,
)
from neoncrypto.kernels.arx.shape import Shape


@contextmanager
def repeated(
    k: Kernel, groups: Sequence[Group], scalar: ScalarBlock, turns: int, name: str = ""
) -> Iterator[Callable[[], None]]:
    """Makes a loop of an even number of rounds. They must call what this yields, once, when a core register is free.

    The labels begin with `name`.
    """
    loop, counted = k.label(f"{name}rounds"), []

    def enter(label: Label, more: list[Spilled[Word]]) -> list[Spilled[Word]]:
        vectors, scalar.held, others = k.enter(label, ([group.x for group in groups], scalar.held, more))
        for group, x in zip(groups, vectors):
            group.x = x
        return others

    (left,) = enter(loop, [k.spill(k.constant(turns))])

    def count() -> None:
        fewer, flags = k.subs(k.reload(left), 1)
        counted.append((k.spill(fewer), flags))

    yield count
    ((fewer, flags),) = counted
    k.branch(flags.when("ne"), loop, ([group.x for group in groups], scalar.held, [fewer]))
    enter(k.label(f"{name}output"), [])  # Whatever that must spill is then stored there, and not in the loop.


def loop_rounds(
    k: Kernel, groups: Sequence[Group], scalar: ScalarBlock, shape: Shape, rounds: range, ratio: int = 1, name: str = ""
) -> None:
    """These rounds on NEON, and `ratio` times as many on the integer side."""
    per_turn, rotator = shape.loop_rounds, shape.rotator(k)
    with repeated(k, groups, scalar, len(rounds) // per_turn, name) as count:
        for number in rounds[:per_turn]:
            for group in groups:
                with k.step(f"{group.title}, round {per_turn}n+{number + 1}"):
                    group.round(number, rotator)
                    group.realign(number)
            for own in range(ratio * number, ratio * (number + 1)):
                with k.step(f"integer block, round {ratio * per_turn}n+{own + 1}"):
                    scalar.round(own, count if own + 1 == ratio * (rounds.start + per_turn) else None)


def permuted(k: Kernel, cipher: Cipher, shape: Shape, source: Source, rounds: int = 0, name: str = "") -> Result:
    """Takes a lone block through so many rounds, or all, on the integer side. The labels begin with `name`."""
    rounds = rounds or cipher.rounds
    if shape.rolls and isinstance(cipher, Salsa):
        return rolling.permuted(k, rounds, shape.loop_rounds, source, name)
    scalar = ScalarBlock.of(k, cipher, parking(k, cipher, shape.parks_in_pairs), source)
    loop_rounds(k, [], scalar, shape, range(rounds), name=name)
    return scalar.word
