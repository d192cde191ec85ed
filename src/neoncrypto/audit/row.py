"""The audit of one implementation: a row of the matrix, made in parts that can run side by side."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from neoncrypto.audit.algebra import Unproved
from neoncrypto.audit.calls import Fault
from neoncrypto.audit.declassified import Unexplained
from neoncrypto.audit.subject import NotApplicable, Remark
from neoncrypto.audit.taint.verdict import COPIES, STATED, Unreached
from neoncrypto.build.compilers import Compiler

_MARKS = NOT_APPLICABLE, PASS, WARNING, UNREACHED, UNPROVED, FAIL = (
    "n/a",
    "pass",
    "WARNING",
    "UNREACHED",
    "UNPROVED",
    "FAIL",
)
_MILDER = {Unexplained: WARNING, Unreached: UNREACHED, Unproved: UNPROVED}


@dataclass
class Row:
    path: str
    marks: dict[str, str] = field(default_factory=dict)
    failures: dict[tuple[str, str], list[str]] = field(default_factory=dict)  # The compilers behind each message.
    remarks: list[Remark] = field(default_factory=list)
    repeats: dict[tuple[str, str], str] = field(default_factory=dict)  # By check and compiler, one with the same code.

    @property
    def passes(self) -> bool:
        return set(self.marks.values()) <= {NOT_APPLICABLE, PASS, WARNING}

    def shown(self, name: str) -> str:
        """Code that never ran is no plain pass, even if it is accounted for."""
        mark = self.marks.get(name, "-")
        is_excused = name == "taint" and any(remark.heading in (STATED, COPIES) for remark in self.remarks)
        return f"{mark}*" if mark == PASS and is_excused else mark

    def record(self, name: str, mark: str) -> None:
        self.marks[name] = max(mark, self.marks.get(name, mark), key=_MARKS.index)

    @contextmanager
    def checking(self, name: str, compiler: Compiler | None = None) -> Iterator[None]:
        try:
            yield
            self.record(name, PASS)
        except NotApplicable:
            self.record(name, NOT_APPLICABLE)
        except Fault as fault:
            self.fail(name, fault, compiler)

    def fail(self, name: str, error: Exception, compiler: Compiler | None = None) -> None:
        self.record(name, next((mark for kind, mark in _MILDER.items() if isinstance(error, kind)), FAIL))
        self.failures.setdefault((name, str(error)), []).extend([compiler.name] if compiler else [])

    def merge(self, part: Row) -> None:
        for name, mark in part.marks.items():
            self.record(name, mark)
        for key, compilers in part.failures.items():
            self.failures.setdefault(key, []).extend(compilers)
        for (name, compiler), earlier in part.repeats.items():
            for (failed, _), compilers in self.failures.items():
                compilers += [compiler] * (failed == name and earlier in compilers)
        self.remarks += part.remarks
