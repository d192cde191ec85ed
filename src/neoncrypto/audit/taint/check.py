"""The `taint` column."""

from __future__ import annotations

from contextlib import suppress

from neoncrypto.audit.subject import Subject
from neoncrypto.audit.taint.copies import copies
from neoncrypto.audit.taint.exploration import Exploration
from neoncrypto.audit.taint.forcing import forced_leaks
from neoncrypto.audit.taint.verdict import Unreached, demand_coverage, refuse_unreached, remarks


def taint(subject: Subject) -> None:
    """No secret can show in the time, nothing touches memory outside its buffers, and all of the code has run."""
    exploration, copied, examined = Exploration(subject), set[int](), set[int]()
    coverage = exploration.coverage

    def only_copies_are_left() -> bool:
        """Of lines that even the fixed inputs cover. Any other code may yet be reached."""
        if not examined.issuperset(coverage.gaps()):
            examined.update(coverage.gaps())
            with suppress(Unreached):
                copied.update(copies(subject, coverage, search=False))
        return bool(copied) and copied.issuperset(coverage.gaps())

    exploration.search(only_copies_are_left)
    if not copied.issuperset(coverage.gaps()):
        copied = copies(subject, coverage, search=True)
    subject.remarks += remarks(coverage, copied)
    try:
        demand_coverage(coverage, copied)
    finally:  # This comes last since it spoils the coverage, but it has more to tell.
        refuse_unreached(subject.program.path, forced_leaks(coverage))
