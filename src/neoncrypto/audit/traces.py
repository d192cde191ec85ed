"""Constant time by comparison: calls with different secrets run the same instructions on the same addresses."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from neoncrypto.audit.calls import Fault, Result, Verdict
from neoncrypto.audit.cases import Case, Trial
from neoncrypto.audit.program import Program
from neoncrypto.audit.subject import NotApplicable, Subject
from neoncrypto.audit.tracer import Tracer
from neoncrypto.audit.workload import LATTICES
from neoncrypto.cores.trace import EVENT, Trace

LARGEST_VERDICT = 8
_SEED_BYTES = 32
_MOST_SECRETS = 12  # Where half of all candidates are rejected, two of this many calls reject equally often.


def equal_traces(subject: Subject) -> None:
    """Calls that declassify the same verdicts have the same trace, be their secrets random, zeros, ones or forged."""
    tracer = Tracer(subject.program, subject.effort.traced_instructions)
    positions = [index for index, case in enumerate(subject.workload.classes(subject.effort)) if case.has_secrets]
    if not positions:
        raise NotApplicable
    alike = _alike_under_one_key if subject.workload.operation in LATTICES else _alike
    for position in positions:
        for first, *others in alike(subject, position):
            outline = tracer.outline(first)
            for case in (case for case in others if tracer.outline(case) != outline):
                expected, trace = tracer.trace(first), tracer.trace(case)
                if trace.events != expected.events:
                    raise Fault(f"{case}: a secret decides {_culprit(subject.program, expected, trace)}")


def _alike(subject: Subject, position: int) -> list[list[Case]]:
    """Variants of one case, in groups of two or more that give the same verdicts."""
    groups: dict[tuple[Verdict, ...], list[Case]] = {}
    for secrets in range(_MOST_SECRETS):
        valid = subject.workload.classes(subject.effort, secrets)[position]
        cases = list(_variants(valid, secrets))
        for case, result in zip(cases, subject.run(map(Trial, cases))):
            _demand_verdicts(subject, case, result)
            groups.setdefault(tuple(result.verdicts), []).append(case)
        enough = 1 if valid.function.slow and subject.effort.slow_repeats == 1 else 2
        if secrets >= enough and any(sum(case.answer.status >= 0 for case in group) > 1 for group in groups.values()):
            return [group for group in groups.values() if len(group) > 1]
    raise Fault(f"{valid}: declassifies something different for each of {_MOST_SECRETS} secrets")


def _alike_under_one_key(subject: Subject, position: int) -> list[list[Case]]:
    """A lattice key's public seed steers the time, so the variants change one secret at a time, or the ciphertext."""
    valid = subject.workload.classes(subject.effort)[position]
    names = [name for name in valid.inputs if valid.is_secret(name) or name == valid.function.untrusted]
    changed = [valid.flipped(name, bit) for name in names if valid.size(name) for bit in (0, 8 * valid.size(name) - 1)]
    for at in (0, _SEED_BYTES) if valid.entropy else ():
        entropy = valid.entropy[:at] + bytes([valid.entropy[at] ^ 1]) + valid.entropy[at + 1 :]
        changed.append(replace(valid, entropy=entropy, note=f"random byte {at} changed"))
    cases = [valid, *(replace(case, answer=subject.workload.reference(case)) for case in changed)]
    groups: dict[tuple[Verdict, ...], list[Case]] = {}
    for case, result in zip(cases, subject.run(map(Trial, cases))):
        _demand_verdicts(subject, case, result, public_seeds=True)
        groups.setdefault(tuple(result.verdicts), []).append(case)
    if len(groups) == len(cases):
        raise Fault(f"{valid}: declassifies something different whichever secret changes")
    return [group for group in groups.values() if len(group) > 1]


def _demand_verdicts(subject: Subject, case: Case, result: Result, public_seeds: bool = False) -> None:
    """With `public_seeds`, a seed that stands in the public key may be declassified too."""
    for verdict in result.verdicts:
        is_seed = public_seeds and verdict.size == _SEED_BYTES and verdict.value in _public_key(subject, case)
        if verdict.size > LARGEST_VERDICT and not is_seed:
            place = subject.program.locate_call(verdict.caller)
            raise Fault(f"{case}: declassifies {verdict.size} bytes, more than a verdict, at {place}")


def _public_key(subject: Subject, case: Case) -> bytes:
    """The call's own, or else that of the round's key pair."""
    cases = case, *subject.workload.classes(subject.effort)
    buffers = ({**each.inputs, **dict(zip(each.room, each.answer.outputs))} for each in cases)
    return next((each["pk"] for each in buffers if "pk" in each), b"")


def _variants(case: Case, secrets: int) -> Iterator[Case]:
    """Forgeries differ from the tag in its first or its last byte, so that a comparison that stops early shows."""
    yield case
    if case.guard and case.guard.size and secrets < 2:
        name, start, size = case.guard
        yield case.flipped(name, 8 * (start + secrets * (size - 1)))


def _culprit(program: Program, trace: Trace, other: Trace) -> str:
    block = 0, 0
    for ours, theirs in zip(EVENT.iter_unpack(trace.events), EVENT.iter_unpack(other.events)):
        if ours != theirs:
            accesses = [code for code, _ in (ours, theirs) if not code & 1]
            if accesses:
                what = "the address of" if ours[0] == theirs[0] else "whether to run"
                return f"{what} {program.locate(min(accesses))}"
            break
        if ours[0] & 1:
            block = ours[0] & ~1, ours[1] & ~1
    return f"the branch {program.locate(program.last_instruction(*block))}"
