"""Looks for inputs that reach more of the code.

Each condition that has gone only one way tells which inputs it depends on and what it last compared. From that come
guesses at inputs that would turn it. Whatever code is then still unreached gets a sweep of lengths and places.
"""

from __future__ import annotations

import heapq
import itertools
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Literal, NamedTuple, Protocol

from neoncrypto.audit.taint.coverage import Coverage
from neoncrypto.audit.taint.follower import Turnable
from neoncrypto.audit.taint.ops import Label
from neoncrypto.audit.wire import PAGE

LONGEST = (4 << 20) + 4096
_LONG, _VERY_LONG = 1 << 15, 1 << 19
_USUAL_RATE = 100  # instructions a byte, until a long input has shown better
_SCALES = (2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 16)  # Code compares counts of words, blocks or pages as well as bytes.
_SWEPT_LENGTHS = (*range(600), *range(608, 4200, 16), *(2**bits + 1 for bits in range(13, 23)))
_FURTHER_SECRETS = range(3, 10)
_LIKELY, _SCALED, _FOR_A_DIRECTION, _LIKELY_BUT_LONG, _SWEPT, _COSTLY = range(6)  # Guesses are tried in this order.
_ORDERS: tuple[Literal["little", "big"], ...] = ("little", "big")
_PATIENCE = 6  # A condition that has come nearer this often without turning waits for the others.
_MOST_IDLE = 0.1
_MOST_PAIRED = 6
_MOST_PLACES = 4  # at which a compared value is replaced in a buffer


class Edit(NamedTuple):
    name: str
    start: int
    data: bytes

    def apply(self, content: bytes) -> bytes:
        return (content[: self.start] + self.data + content[self.start + len(self.data) :])[: len(content)]


class Inputs(NamedTuple):
    """All that the search chooses. Buffers go by the names of their parameters."""

    numbers: tuple[int, ...] = ()
    offsets: tuple[tuple[str, int], ...] = ()  # From the start of a page. The last for a name counts; "" is every name.
    alias: tuple[str, ...] = ()  # An output and the input whose address it has, or an oddity of the target's own.
    edits: tuple[Edit, ...] = ()
    secrets: int = 0  # 1 is all ones, 2 is all zeros, and any other value a seed.

    def offset(self, name: str) -> int:
        return next((offset for each, offset in reversed(self.offsets) if each in (name, "")), 0)

    def edited(self, name: str, content: bytes) -> bytes:
        for edit in self.edits:
            content = edit.apply(content) if edit.name == name else content
        return content


class Levers(NamedTuple):
    """What can steer a call at all. Secrets can only if it declassifies something."""

    numbers: bool = True
    secrets: bool = True


class Played(NamedTuple):
    """One call."""

    turnable: list[Turnable]
    public: dict[str, bytes]  # The inputs, by name.
    secret: dict[str, bytes]
    outputs: set[str]
    aliases: set[tuple[str, ...]]
    oddities: Sequence[tuple[str, ...]] = ()  # Further values for `alias`, which may turn any condition.
    levers: Levers = Levers()


class Target(Protocol):
    """Some calls that fit together."""

    @property
    def ranges(self) -> Sequence[range]:
        """Of its numbers. Those that reach LONGEST are lengths."""

    def play(self, inputs: Inputs) -> list[Played]:
        """Raises Fault for a leak."""


class Budget(NamedTuple):
    """Beyond the seeds. It counts work, not time, so that every run gives the same verdict."""

    plays: int
    instructions: int
    in_vain: float = 0.2  # The share for conditions with no unreached code behind them. Most cannot be turned at all.


class _Guess(NamedTuple):
    turn: int  # Its rank, unless it is long.
    place: int  # Among the guesses that came with it, so that each condition gets its best ones tried.
    order: int
    rank: int
    inputs: Inputs
    pc: int  # The condition that it aims at, or 0.


_Hint = tuple[Inputs, Played, Turnable]


class Search:
    def __init__(self, target: Target, coverage: Coverage) -> None:
        self._target, self._coverage = target, coverage
        self._tried: dict[Inputs, None] = {}
        self._guesses: list[_Guess] = []
        self._fixed_cost, self._rate = 0, _USUAL_RATE
        self._hints = Counter[int]()
        self._fruitful: list[Inputs] = []
        self._order = itertools.count()
        self._nearest: dict[int, _Hint] = {}
        self._worn: set[int] = set()

    def defer_to(self, cheaper: Search) -> None:
        """The conditions that a search with cheaper calls has failed to turn wait until the others have been tried."""
        self._worn.update(pc for pc in cheaper._hints if self._coverage.behind(pc))

    def seed(self, seeds: Iterable[Inputs]) -> None:
        for inputs in seeds:
            if self._is_new(inputs):
                self._play(inputs)

    def heed(self, inputs: Inputs, played: Iterable[Played]) -> None:
        """Takes in what some inputs have shown."""
        self._tried[inputs] = None
        self._nearest.update({each.pc: (inputs, call, each) for call in played for each in call.turnable})

    def run(self, budget: Budget, is_enough: Callable[[], bool] = bool) -> None:
        """`is_enough` is asked before the last resorts, and whenever some of the budget has gone without progress."""
        last_play, last_instruction = len(self._tried) + budget.plays, self._coverage.instructions + budget.instructions
        in_vain = 0.0  # The share of the budget that has gone on guesses at mere directions, and turned none.
        idle = 0.0  # The share that has gone since the latest progress.
        has_asked = False
        for guess in self._candidates():
            spent, progress = self._coverage.instructions, self._coverage.progress
            if len(self._tried) >= last_play or spent >= last_instruction:
                return
            if not has_asked and (has_asked := guess.rank == _SWEPT or guess.pc in self._worn) and is_enough():
                return
            if guess.rank == _FOR_A_DIRECTION and in_vain >= budget.in_vain:
                continue
            if spent + self._size(guess.inputs) * self._rate < last_instruction:
                self._play(guess.inputs)
                share = max(1 / budget.plays, (self._coverage.instructions - spent) / budget.instructions)
                if self._coverage.progress > progress:
                    self._cross(guess.inputs)
                    idle = 0
                    continue
                in_vain += share * (guess.rank == _FOR_A_DIRECTION)
                if idle < _MOST_IDLE <= (idle := idle + share) and is_enough():
                    return

    def _cross(self, inputs: Inputs) -> None:
        """Two conditions that have each been turned may guard some code together."""
        crossed = [each for other in self._fruitful[-_MOST_PAIRED:] for each in _crossed(inputs, other)]
        for pc in self._coverage.gaps() if crossed else ():
            self._push(pc, _LIKELY, crossed)
        self._fruitful.append(inputs)

    def _candidates(self) -> Iterator[_Guess]:
        swept: set[int] = set()
        hinted: dict[int, _Hint] = {}
        while True:
            self._guess_from(self._nearest)
            hinted.update(self._nearest)
            self._nearest.clear()
            if not self._guesses or self._guesses[0].turn >= _SWEPT:
                for pc in sorted(hinted.keys() - swept):
                    self._push(pc, _SWEPT, self._sweep(*hinted[pc]) if self._coverage.behind(pc) else ())
                if 0 not in swept and self._has_cases_left():  # of a switch, which no condition guards
                    self._push(0, _SWEPT, self._lengths(next(iter(self._tried))))
                swept.update(hinted, [0])
            if not self._guesses:
                return
            guess = heapq.heappop(self._guesses)
            if self._is_new(guess.inputs) and self._is_wanted(guess):
                yield guess

    def _is_wanted(self, guess: _Guess) -> bool:
        if not guess.pc:
            return self._has_cases_left()
        return (
            self._coverage.is_one_way(guess.pc)
            if guess.rank == _FOR_A_DIRECTION
            else bool(self._coverage.behind(guess.pc))
        )

    def _has_cases_left(self) -> bool:
        return any(self._coverage.behind(pc) for pc in self._coverage.forks() if not self._coverage.is_one_way(pc))

    def _size(self, inputs: Inputs) -> int:
        return sum(abs(number) for number, each in zip(inputs.numbers, self._target.ranges) if each.stop == LONGEST)

    def _is_new(self, inputs: Inputs) -> bool:
        pairs = zip(inputs.numbers, self._target.ranges)
        return inputs not in self._tried and all(number in allowed for number, allowed in pairs)

    def _play(self, inputs: Inputs) -> None:
        before = self._coverage.instructions
        played = self._target.play(inputs)
        cost = self._coverage.instructions - before
        self._fixed_cost = self._fixed_cost or cost
        if self._size(inputs) > PAGE and cost > self._fixed_cost:
            self._rate = (cost - self._fixed_cost) // self._size(inputs)
        self.heed(inputs, played)

    def _guess_from(self, nearest: Mapping[int, _Hint]) -> None:
        for pc, (inputs, played, turnable) in nearest.items():
            self._hints[pc] += 1
            if self._coverage.behind(pc):
                self._push(pc, _LIKELY, _likely(inputs, played, turnable))
                self._push(pc, _LIKELY, (inputs._replace(alias=oddity) for oddity in played.oddities))
                self._push(pc, _SCALED, _spelt_out(inputs, turnable, self._coverage.code.constants_before(pc)))
                self._push(pc, _SCALED, _scaled(inputs, turnable) if played.levers.numbers else ())
            elif turnable.labels and self._coverage.lacks_a_direction(pc):
                self._push(pc, _FOR_A_DIRECTION, _likely(inputs, played, turnable))

    def _push(self, pc: int, rank: int, guesses: Iterable[Inputs]) -> None:
        for place, inputs in enumerate(filter(self._is_new, guesses)):
            size = self._size(inputs)
            turn = rank if size <= _LONG else _LIKELY_BUT_LONG if rank == _LIKELY and size <= _VERY_LONG else _COSTLY
            turn = max(turn, _LIKELY_BUT_LONG) if pc in self._worn else turn
            turn = max(turn, _SWEPT) if self._hints[pc] > _PATIENCE else turn
            heapq.heappush(self._guesses, _Guess(turn, place, next(self._order), rank, inputs, pc))

    def _sweep(self, inputs: Inputs, played: Played, turnable: Turnable) -> Iterator[Inputs]:
        if turnable.labels & Label.POINTER:
            names = ["", *played.public, *played.secret, *sorted(played.outputs)]
            yield from (_moved(inputs, name, offset) for offset in range(1, 64) for name in names)
        if turnable.labels & Label.DATA:
            for name, content in played.public.items():
                places = dict.fromkeys([*range(min(len(content), 2)), *range(len(content))[-1:]])
                yield from (_edited(inputs, name, at, bytes([byte])) for at in places for byte in range(256))
        if _may_follow_a_number(turnable) and turnable.labels != Label.POINTER:
            yield from self._lengths(inputs)

    def _lengths(self, inputs: Inputs) -> Iterator[Inputs]:
        return _renumbered(inputs, lambda _: _SWEPT_LENGTHS)


def _may_follow_a_number(turnable: Turnable) -> bool:
    """A loop's counter has no label, though a length decides how far it gets."""
    return bool(turnable.labels & Label.NUMBER) or not turnable.labels & (Label.DATA | Label.VERDICT)


def _likely(inputs: Inputs, played: Played, turnable: Turnable) -> Iterator[Inputs]:
    _, labels, left, right = turnable
    gap = _signed(right - left)

    is_remainder = min(left, right) < PAGE  # rather than two addresses, which lie whole pages apart

    def near(x: int) -> list[int]:
        bases = (x + gap, x - gap, left if right == x else right)
        sums = (base + step for base in bases for step in (0, 1, -1))
        return [*sums, x - _signed(left), x ^ left, x ^ right]

    if labels == Label.POINTER and is_remainder:  # First, since a budget may hold only three rounds on a large curve.
        yield _moved(inputs, "", (inputs.offset("") + gap) % PAGE)
    if played.levers.numbers and _may_follow_a_number(turnable):
        yield from _renumbered(inputs, near)
    if labels & Label.POINTER:
        yield from (inputs._replace(alias=alias) for alias in sorted(played.aliases))
        for name in ["", *played.public, *played.secret, *sorted(played.outputs)] if is_remainder else ():
            yield from (_moved(inputs, name, offset % PAGE) for offset in near(inputs.offset(name)))
    if labels & Label.DATA:
        yield from _replacements(inputs, played.public, left, right)
        yield from _extremes(inputs, played.public)
    # A verdict loses its label when a branch makes a bool of it.
    if played.levers.secrets and (labels & Label.VERDICT or not labels):
        yield from (inputs._replace(secrets=secrets) for secrets in (2, 1))
        yield from _extremes(inputs, played.secret)
        yield from (inputs._replace(secrets=secrets) for secrets in _FURTHER_SECRETS)


def _scaled(inputs: Inputs, turnable: Turnable) -> Iterator[Inputs]:
    gap = _signed(turnable.right - turnable.left)
    steps = [(sign * gap + step) << scale for scale in _SCALES for sign in (1, -1) for step in (0, 1)]
    steps += range(16, 640, 16)  # Which exit a long loop takes depends on what is left over.
    if _may_follow_a_number(turnable):
        yield from _renumbered(inputs, lambda x: [x + step for step in steps])


def _spelt_out(inputs: Inputs, turnable: Turnable, constants: Sequence[int]) -> Iterator[Inputs]:
    """Several tests may be merged without a branch, and then only the code tells what each number is compared with."""
    if turnable.labels & Label.NUMBER:
        yield from _renumbered(inputs, lambda _: (each + step for each in constants for step in (0, 1)))
        pairs = itertools.permutations(constants[:_MOST_PAIRED], 2) if len(inputs.numbers) == 2 else ()
        yield from (inputs._replace(numbers=pair) for pair in pairs)


def _crossed(a: Inputs, b: Inputs) -> Iterator[Inputs]:
    for numbers in itertools.product(*zip(a.numbers, b.numbers)):
        yield Inputs(numbers, b.offsets + a.offsets, a.alias or b.alias, b.edits + a.edits, a.secrets or b.secrets)


def _replacements(inputs: Inputs, buffers: Mapping[str, bytes], left: int, right: int) -> Iterator[Inputs]:
    """Wherever one side of the comparison is spelt in a buffer, the other side or a neighbour takes its place."""
    for (name, content), (old, new), size in itertools.product(
        buffers.items(), [(left, right), (right, left)], (4, 2, 1)
    ):
        for order in _ORDERS[:size]:
            spelt = (old % 256**size).to_bytes(size, order)
            places = (at for at in range(min(len(content), PAGE)) if content.startswith(spelt, at))
            for at, value in itertools.product(
                itertools.islice(places, _MOST_PLACES), (new, new + 1, new - 1, old ^ new)
            ):
                yield _edited(inputs, name, at, (value % 256**size).to_bytes(size, order))


def _extremes(inputs: Inputs, buffers: Mapping[str, bytes]) -> Iterator[Inputs]:
    """What keys are checked for: zero, all ones, a one in either half, a spoilt half, a changed bit at either end."""
    for name, content in reversed(list(buffers.items())):  # Keys come last in a signature.
        size = len(content)
        ones = (bytes(at) + b"\1" + bytes(size) for at in (0, size // 2 - 1, size // 2, size - 1) if at >= 0)
        for data in bytes(size), b"\xff" * size, *ones, bytes(size // 2):
            yield _edited(inputs, name, 0, data)
        yield _edited(inputs, name, size // 2, b"\xff" * size)
        for at, bit in ((0, 1), (size - 1, 1), (size - 1, 0x80)) if size else ():
            yield _edited(inputs, name, at, bytes([content[at] ^ bit]))


def _renumbered(inputs: Inputs, values: Callable[[int], Iterable[int]]) -> Iterator[Inputs]:
    for index, number in enumerate(inputs.numbers):
        for value in values(number):
            yield inputs._replace(numbers=(*inputs.numbers[:index], value, *inputs.numbers[index + 1 :]))


def _moved(inputs: Inputs, name: str, offset: int) -> Inputs:
    return inputs._replace(offsets=(*(each for each in inputs.offsets if name and each[0] != name), (name, offset)))


def _edited(inputs: Inputs, name: str, start: int, data: bytes) -> Inputs:
    return inputs._replace(edits=(*inputs.edits, Edit(name, start, data)))


def _signed(word: int) -> int:
    return (word + 2**31) % 2**32 - 2**31
