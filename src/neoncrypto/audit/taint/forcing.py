"""Runs the code that no input reaches, by turning the conditions that guard it.

The values are then wrong, and the call may soon crash, so this earns no coverage. But labels do not depend on values:
a leak that shows here overrules whatever would have excused the code.
"""

from __future__ import annotations

from neoncrypto.audit.taint.coverage import Coverage
from neoncrypto.audit.taint.follower import Finding
from neoncrypto.audit.taint.ops import Seen

_MOST_CALLS = 100


def forced_leaks(coverage: Coverage) -> list[Finding]:
    """In instructions that had never run. Afterwards `coverage` no longer tells what real inputs reach."""
    follower = coverage.follower
    forks = [fork for fork in coverage.forks() if coverage.is_one_way(fork) and fork in follower.met_by]
    unrun = {pc for fork in forks for pc in coverage.beyond(fork)}

    def other_way(fork: int) -> dict[int, bool]:
        return {fork: follower.seen(fork) == Seen.SKIPPED}

    plans = [(fork, fork, other_way(fork)) for fork in forks if coverage.beyond(fork)]
    for _ in range(_MOST_CALLS):
        plans = [(first, last, turns) for first, last, turns in plans if coverage.is_one_way(last)]
        if not plans:
            break
        first, _, turns = plans.pop(0)
        met = {fork for fork in coverage.forks() if fork in unrun}
        if leaks := [each for each in follower.force(first, turns) if each.is_leak and each.pc in unrun]:
            return leaks
        inner = (fork for fork in coverage.forks() if fork in unrun - met and coverage.beyond(fork))
        plans += [(first, fork, turns | other_way(fork)) for fork in inner]
    return []
