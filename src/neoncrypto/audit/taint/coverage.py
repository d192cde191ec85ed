"""What the calls so far have not reached, and whether its source says why."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence

from neoncrypto.audit.sources import Place, places, stated_reason
from neoncrypto.audit.taint.follower import Follower
from neoncrypto.audit.taint.ops import Seen

_BOTH_WAYS = int(Seen.RAN | Seen.SKIPPED)


class Coverage:
    """Unreached code lies behind a *fork* that has run: a condition, or a jump through a register or a table.

    So a function that nothing calls is not counted, as a linker would drop it; nor is code that sees no secret.
    """

    def __init__(
        self, follower: Follower, focus: frozenset[Place] = frozenset(), settled: Sequence[range] = ()
    ) -> None:
        """With a `focus`, unreached code counts only if it or its fork comes from one of those lines.

        The code in `settled` must all run, but another build answers for the directions of its conditions.
        """
        self.follower, self.code, self._focus, self._settled = follower, follower.code, focus, settled
        self._places: dict[int, list[Place]] = {}
        self._behind: dict[int, frozenset[int]] = {}
        self._progress = -1

    @property
    def instructions(self) -> int:
        return self.follower.instructions

    @property
    def progress(self) -> int:
        return self.follower.progress

    def is_one_way(self, pc: int) -> bool:
        """Whether this is a condition of the own code that has always gone the same way."""
        return self.code.facts(pc).conditional and 0 < self.follower.seen(pc) < _BOTH_WAYS and self.code.is_own(pc)

    def lacks_a_direction(self, pc: int) -> bool:
        return self.is_one_way(pc) and not any(pc in span for span in self._settled)

    def forks(self) -> list[int]:
        """Those that may still lead somewhere new."""
        forks = self.follower.forks
        forks -= {pc for pc in forks if self.follower.seen(pc) == _BOTH_WAYS and not self.code.facts(pc).computed}
        return sorted(pc for pc in forks if self.follower.seen(pc) and self.code.is_own(pc))

    def behind(self, fork: int) -> frozenset[int]:
        """The unreached instructions that a fork leads to, as far as any whose source says why it cannot run."""
        if self._progress != self.follower.progress:
            self._progress, self._behind = self.follower.progress, {}
            forks = self.forks()  # One look-up costs little more for many addresses than for one.
            self._look_up([*forks, *(pc for each in forks for pc in self.beyond(each))])
        if fork not in self._behind:
            runs = self._runs(fork, heed=True) if self.code.is_own(fork) else ()
            found = frozenset(pc for run in runs for pc in run)
            is_aside = found and self._focus and not self._focus & self._all_lines([fork, *found])
            self._behind[fork] = frozenset() if is_aside else found
        return self._behind[fork]

    def beyond(self, fork: int) -> set[int]:
        """The same, whatever reasons are stated."""
        return {pc for run in self._runs(fork, heed=False) for pc in run}

    def gaps(self) -> list[int]:
        """The forks that have unreached code behind them, for which no reason is stated."""
        return [fork for fork in self.forks() if self.behind(fork)]

    def lines_of(self, fork: int) -> frozenset[Place]:
        """By name, those of a fork and of the code behind it, and of each call through which these were inlined.

        If the compiler has given them none, they may come from any line of their function.
        """
        return self._all_lines([fork, *self.behind(fork)]) or self._all_lines(self.code.function_around(fork))

    def unreached(self, forks: Iterable[int]) -> list[Place]:
        """The lines of the code behind some forks. An instruction that has none goes by the last before its fork."""
        behind = [(fork, pc) for fork in forks for pc in self.behind(fork)]
        return self._lines(pc if self._places[pc][0].line else self._with_a_line(fork) for fork, pc in behind)

    def one_way(self) -> list[Place]:
        """The conditions that went only one way, although all code on both sides of them ran."""
        forks = (pc for pc in self.forks() if self.lacks_a_direction(pc))
        return self._lines(self._with_a_line(pc) for pc in forks if not self.behind(pc) and not self._stated_behind(pc))

    def stated(self) -> dict[Place, str]:
        """The reasons that unreached code has been given, by where they stand."""
        return {place: reason for fork in self.forks() for place, reason in self._stated_behind(fork).items()}

    def _stated_behind(self, fork: int) -> dict[Place, str]:
        return dict(each for run in self._runs(fork, heed=False) for each in self._reasons(fork, run).items())

    def _lines(self, addresses: Iterable[int]) -> list[Place]:
        addresses = list(addresses)
        self._look_up(addresses)
        return sorted({self._places[pc][0] for pc in addresses})

    def _with_a_line(self, fork: int) -> int:
        before = [fork] if self._all_lines([fork]) else [pc for pc in self.code.function_around(fork) if pc < fork]
        self._look_up(before)
        return max((pc for pc in before if self._places[pc][0].line), default=fork)

    def _all_lines(self, addresses: Collection[int]) -> frozenset[Place]:
        self._look_up(addresses)
        return frozenset(place.by_name() for pc in addresses for place in self._places[pc] if place.line)

    def _look_up(self, addresses: Iterable[int]) -> None:
        self._places.update(places(self.code.image.path, set(addresses) - self._places.keys()))

    def _runs(self, fork: int, heed: bool) -> Iterator[list[int]]:
        """Stretches of unreached instructions, each as far as a jump. With `heed`, none past a stated reason."""
        facts, seen, visited = self.code.facts(fork), self.follower.seen, set[int]()
        if seen(fork) == Seen.SKIPPED and (facts.calls or not facts.jumps):
            if heed and self._is_excused(fork, [fork]):
                return
            yield [fork]
        pending = list(self.code.successors(fork))
        while pending:
            entry, run = pending.pop(), list[int]()
            following = [entry]
            while self.code.is_own(pc := entry & ~1) and not seen(pc) and pc not in visited:
                self.code.decode(entry)
                visited.add(pc)
                run.append(pc)
                following = self.code.successors(pc)
                if len(following) != 1 or self.code.facts(pc).jumps:
                    break
                entry = following[0]
            if run and not (heed and self._is_excused(fork, run)):
                pending += following
                if not all(self._is_glue(pc, heed) for pc in run):
                    yield run

    def _is_glue(self, pc: int, heed: bool) -> bool:
        """What a compiler puts on a direction: a jump, a return, or moves among registers and spills for no line."""
        if self.code.is_harmless(pc):
            return True
        return heed and self.code.facts(pc).stays_in_frame and not self._places[pc][0].line

    def _is_excused(self, fork: int, run: list[int]) -> bool:
        """A compiler mixes the instructions of neighbouring lines, so one line's reason serves a whole stretch."""
        return bool(self._reasons(fork, run))

    def _reasons(self, fork: int, run: list[int]) -> dict[Place, str]:
        """The reason of a function that never ran also serves what calls it.

        That of a call which did run does not serve an inlined fork, unless the fork has a reason too.
        """
        last = self.code.facts(run[-1]) if not self.code.is_harmless(run[-1]) else None
        callee = last.target if last and last.calls else None
        addresses = [*run, callee] if callee and not self.follower.seen(callee) else run
        self._look_up([fork, *addresses])
        own, *calls = self._places[fork]
        lines = (place for pc in addresses for place in self._places[pc] if place not in calls or stated_reason(own))
        return dict(filter(None, map(stated_reason, lines)))
