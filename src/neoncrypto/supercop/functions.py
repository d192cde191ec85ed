"""How an operation's functions and their arguments are described. operations.py has the entries."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from functools import cache, cached_property
from itertools import filterfalse
from math import prod
from typing import NamedTuple


class Role(Enum):
    """What a parameter is for. The value is its mark in a signature."""

    INPUT = ""
    OUTPUT = ">"
    UPDATED = "="  # Read and written.
    LENGTH = "#"
    LENGTH_OUT = "&"
    INPUTS = "*"  # One for each entry of a batch.
    LENGTHS = "*#"
    VERDICTS = "?"
    COUNT = "%"


BUFFER_ROLES = (Role.INPUT, Role.OUTPUT, Role.UPDATED)
_MARKS = "".join(role.value for role in Role)


class Returns(Enum):
    STATUS = 0  # Zero, unless it refuses.
    ANSWER = 1  # A number that is part of the result.
    ANYTHING = 2  # An int that nobody examines.
    NOTHING = 3


@dataclass(frozen=True)
class Buffer:
    """A size is a sum of products of api.h macros and the two lengths of a call: L, the message's, and A."""

    size: str
    secret: bool  # As SUPERCOP's TIMECOP has it.
    zeros: str = "0"  # The padding that it starts with.
    item: str = "1"  # The size and alignment of its items, in which its length is counted. Not 1: a `void *`.
    tag_last: bool = False

    def is_sized_by(self, length: str) -> bool:
        return length in self.size.split()


def evaluate(size: str, terms: Mapping[str, int]) -> int:
    total = 0
    for number, names in _products(size):
        total += prod(map(terms.__getitem__, names), start=number)
    return total


@cache
def _products(size: str) -> list[tuple[int, list[str]]]:
    """The numeric factor of each, and the others."""
    products = [product.split("*") for product in size.replace(" ", "").split("+")]
    return [(prod(map(int, filter(str.isdigit, each))), list(filterfalse(str.isdigit, each))) for each in products]


class Parameter(NamedTuple):
    role: Role
    buffer: str  # The buffer that it points to, or whose length it is.

    @property
    def name(self) -> str:
        return self.buffer + "len" * (self.role in (Role.LENGTH, Role.LENGTH_OUT, Role.LENGTHS))


@dataclass(frozen=True)
class Function:
    """Functions share a buffer by its name, so `_open` reads the `c` that sealing wrote."""

    suffix: str  # "_xor" for crypto_stream_xor, "" for crypto_stream.
    signature: str  # A word for each parameter: the mark of its role, and a buffer's name.
    after: tuple[str, ...] = ()  # The functions that make its inputs, in order.
    returns: Returns = Returns.STATUS
    slow: bool = False  # Public-key work.
    random: bool = False  # It may call randombytes, unless api.h defines DETERMINISTIC and it takes a message.
    overlaps: bool = True  # An output may start at the same address as an input.
    guard: str = ""  # The input that it refuses if that is forged or too short.
    untrusted: str = ""  # An input that a stranger chooses freely.
    peer: bool = False  # Its `pk` is another party's.
    scratch: bool = False  # It may use as much of its output as its first input is long.
    only_with: str = ""  # The api.h macro that announces an optional function.

    @cached_property
    def parameters(self) -> tuple[Parameter, ...]:
        words = ((word, word.lstrip(_MARKS)) for word in self.signature.split())
        return tuple(Parameter(Role(word.removesuffix(name)), name) for word, name in words)

    @cached_property
    def parameter_names(self) -> tuple[str, ...]:
        return tuple(parameter.name for parameter in self.parameters)

    def having(self, *roles: Role) -> list[str]:
        """The buffers of its parameters that have one of these roles."""
        return [parameter.buffer for parameter in self.parameters if parameter.role in roles]

    @property
    def inputs(self) -> list[str]:
        return self.having(Role.INPUT, Role.UPDATED)

    @property
    def outputs(self) -> list[str]:
        return self.having(Role.OUTPUT, Role.UPDATED)

    @property
    def opens(self) -> bool:
        """Whether it recovers a message of unknown length from its first input."""
        return "m" in self.having(Role.LENGTH_OUT)

    @property
    def takes_length(self) -> bool:
        return bool(self.having(Role.LENGTH))

    def is_random(self, sizes: Mapping[str, int]) -> bool:
        return self.random and not (self.takes_length and sizes.get("DETERMINISTIC"))
