"""Putting into words what following secrets has found, and what it has not reached."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from pathlib import Path

from neoncrypto.audit.calls import Fault
from neoncrypto.audit.program import locate
from neoncrypto.audit.sources import summary
from neoncrypto.audit.subject import Remark
from neoncrypto.audit.taint.coverage import Coverage
from neoncrypto.audit.taint.follower import Finding

STATED = "* Code that cannot run, by its source's own word"
COPIES = "* An optimiser's copies that never ran, of lines that run in full when not optimised"
ONE_WAY = "Conditions that went only one way, though the code on both sides ran"
_MOST_REPORTED = 3


class Unreached(Fault):
    """No secret leaks from the code that ran, but some code did not, and has no excuse."""


def refuse(call: str, program: Path, findings: Sequence[Finding]) -> None:
    if findings:
        raise Fault(f"{call}: {_in_words(program, findings)}")


def _in_words(program: Path, findings: Sequence[Finding]) -> str:
    shown = [f"{finding.what} {locate(program, finding.pc)}" for finding in findings[:_MOST_REPORTED]]
    more = [f"and {len(findings) - len(shown)} more"] * (len(findings) > len(shown))
    return "; ".join(shown + more)


def remarks(coverage: Coverage, copies: Collection[int] = ()) -> list[Remark]:
    stated = [Remark(STATED, place, reason) for place, reason in coverage.stated().items()]
    copied = [Remark(COPIES, place) for place in coverage.unreached(copies)]
    return stated + copied + [Remark(ONE_WAY, place) for place in coverage.one_way()]


def demand_coverage(coverage: Coverage, copies: Collection[int] = ()) -> None:
    if lines := coverage.unreached(fork for fork in coverage.gaps() if fork not in copies):
        raise Unreached(f"no input that was tried reaches {summary(lines)}")


def refuse_unreached(program: Path, leaks: Sequence[Finding]) -> None:
    """Perhaps no input can reach these leaks, so they do not count as failures."""
    if leaks:
        raise Unreached(f"no input that was tried reaches code in which {_in_words(program, leaks)}")
