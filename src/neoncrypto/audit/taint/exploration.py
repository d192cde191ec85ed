"""Follows secrets through an implementation: first on fixed inputs, then on those that a search suggests."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from neoncrypto.audit.sources import Place
from neoncrypto.audit.subject import NotApplicable, Subject
from neoncrypto.audit.taint.coverage import Coverage
from neoncrypto.audit.taint.follower import Follower
from neoncrypto.audit.taint.rounds import RoundTarget
from neoncrypto.audit.taint.search import Budget, Inputs, Search
from neoncrypto.supercop.operations import OPERATIONS

_QUICK, _SLOW = Budget(1500, 100_000_000), Budget(150, 200_000_000)
_FOCUSED_QUICK, _FOCUSED_SLOW = Budget(400, 30_000_000, in_vain=0), _SLOW._replace(in_vain=0)
_CHECKPOINTS = (1, 2, 16)  # Finding the gaps costs more than a short call.
_FIRST = 191  # A fork is forced in the first call that met it, which should have secrets in all its buffers.
_SHORT_LENGTHS = range(66)  # Labels may flow otherwise along a new combination of directions, which coverage ignores.
# Alone or after a 72-byte point, these make SHA-512 pad with a further block. A large curve's budget ends too soon.
_EXTRA_PADDING = (112, 47)


class Exploration:
    """Making one runs the fixed inputs. That and `search` raise Fault for a leak."""

    def __init__(self, subject: Subject, focus: frozenset[Place] = frozenset()) -> None:
        """With a `focus`, it goes on only until the code of those lines has run."""
        program = subject.program
        follower = Follower(program.path, program.own_code)
        assembly = [span for span in program.own_code if program.is_assembly(span.start)]
        self.coverage = Coverage(follower, focus, settled=() if subject.effort.turns_assembly else assembly)
        self._searches: list[tuple[Search, Budget]] = []
        for slow in sorted({function.slow for function in OPERATIONS[subject.workload.operation].functions}):
            target = RoundTarget(subject, follower, slow)
            search = Search(target, self.coverage)
            for count, inputs in enumerate(_seeds(subject, slow, len(target.ranges)), 1):
                search.seed([inputs])
                if focus and count in _CHECKPOINTS and not self.coverage.gaps():
                    break
            budgets = (_FOCUSED_QUICK, _FOCUSED_SLOW) if focus else (_QUICK, _SLOW)
            self._searches.append((search, budgets[slow]))
        if not follower.instructions:
            raise NotApplicable

    def search(self, is_enough: Callable[[], bool] = bool) -> None:
        for place, (search, budget) in enumerate(self._searches):
            for cheaper, _ in self._searches[:place]:
                search.defer_to(cheaper)
            search.run(budget, is_enough)


def _seeds(subject: Subject, slow: bool, count: int) -> Iterator[Inputs]:
    """`count` is how many lengths a call takes."""
    effort, padded = subject.effort, _EXTRA_PADDING if subject.workload.all_slow else ()
    lengths = [*effort.slow_lengths[:1], *padded] if slow else [_FIRST, *effort.class_lengths, *_SHORT_LENGTHS]
    pairs = [(length, length * 37 % 101) for length in lengths]
    pairs += [pair[::-1] for pair in pairs if count == 2]
    return (Inputs(pair[:count]) for pair in pairs)
