"""An operation's round of calls, as a target of the search."""

from __future__ import annotations

import hashlib
import itertools
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from neoncrypto.audit.cases import Answer, Case, Trial
from neoncrypto.audit.rounds import Refused, Round, Source, filled
from neoncrypto.audit.subject import Subject
from neoncrypto.audit.taint.follower import Follower
from neoncrypto.audit.taint.search import LONGEST, Inputs, Levers, Played
from neoncrypto.audit.taint.verdict import refuse
from neoncrypto.supercop.functions import Role
from neoncrypto.supercop.operations import OPERATIONS

_MOST_CUT = 256


class RoundTarget:
    """The implementation supplies its own keys and ciphertexts. A length below 0 cuts what is opened by that much."""

    def __init__(self, subject: Subject, follower: Follower, slow: bool) -> None:
        self._subject, self._follower, self._slow = subject, follower, slow
        operation = OPERATIONS[subject.workload.operation]
        lengths = sum(any(buffer.is_sized_by(name) for buffer in operation.buffers.values()) for name in "LA")
        self.ranges = [range(-_MOST_CUT, LONGEST), range(LONGEST)][:lengths]
        self._answers: dict[bytes, Answer] = {}  # So that a new length does not make the same keys again.

    def play(self, inputs: Inputs) -> list[Played]:
        played, workload = list[Played](), self._subject.workload
        lengths = [max(length, 0) for length in inputs.numbers] or [0]
        secret = {1: filled(0xFF), 2: filled(0)}.get(inputs.secrets) or by_turn(inputs.secrets)

        def solve(case: Case) -> Answer:
            edited = replace(case, inputs={name: inputs.edited(name, data) for name, data in case.inputs.items()})
            answer = self._answer(edited, inputs, played)
            if answer.status < 0 and inputs.edits:
                answer = self._answer(case, inputs, played)
            for spoilt in _spoilt(edited, inputs):
                self._answer(spoilt, inputs, played)
            return answer

        # Odd secrets and edited inputs may rightly be refused.
        with suppress(*[Refused] * bool(inputs.edits or inputs.secrets)):
            Round(workload.operation, workload.sizes, solve, by_turn("public"), secret, self._slow).play(*lengths)
        return played

    def _answer(self, case: Case, inputs: Inputs, played: list[Played]) -> Answer:
        aliases = set(case.aliases()) if self._subject.workload.overlaps else set()
        trial = Trial(case, 0, alias=next((each for each in aliases if each == inputs.alias), None))
        for name, buffer in trial.buffers.items():
            buffer.offset = inputs.offset(name) // case.item(name) * case.item(name)
        label, call = _label(trial, inputs), trial.call()
        call.stack_skew = inputs.offset("") % 4 * 8
        call.label = label
        key = hashlib.sha256(b"\0".join([call.label.encode(), case.entropy, *case.inputs.values()])).digest()
        if key in self._answers:
            return self._answers[key]
        if case.has_secrets and case.function.slow == self._slow:
            followed = self._follower.follow(call, self._subject.program.address(call.symbol))
            refuse(call.label, self._subject.program.path, followed.findings)
            secret = {name: data for name, data in case.inputs.items() if case.is_secret(name)}
            public = {name: data for name, data in case.inputs.items() if name not in secret}
            levers = Levers(case.function.takes_length, followed.declassifies)
            played.append(Played(followed.turnable, public, secret, set(case.room), set(aliases), levers=levers))
            self._answers[key] = trial.answer(followed.result)
        else:
            trial = Trial(case, 0)
            self._answers[key] = trial.answer(self._subject.server.run([trial.call()])[0])
        return self._answers[key]


def _spoilt(case: Case, inputs: Inputs) -> Iterator[Case]:
    if case.guard and case.has_secrets and not inputs.edits:
        name, start, size = case.guard
        if inputs.numbers and inputs.numbers[0] < 0 and name in case.function.having(Role.LENGTH):
            yield case.cut(name, max(case.size(name) + inputs.numbers[0], 0))
        elif size:
            yield case.flipped(name, 8 * start)


def by_turn(seed: object) -> Source:
    """Each request has a stream of its own, so that a longer message does not change the keys that come after it."""
    turns = itertools.count()
    return lambda size: hashlib.shake_128(f"{seed} {next(turns)}".encode()).digest(size)


def _label(trial: Trial, inputs: Inputs) -> str:
    places = [f"{name} at offset {buffer.offset}" for name, buffer in trial.buffers.items() if buffer.offset]
    edited = dict.fromkeys(edit.name for edit in inputs.edits if edit.name in trial.case.inputs)
    contents = [f"{name} = {trial.case.inputs[name][:32].hex()}" for name in edited]
    details = ", ".join([*places, *contents, *([" = ".join(trial.alias)] if trial.alias else [])])
    return f"{trial.case}{' with ' * bool(details)}{details}"
