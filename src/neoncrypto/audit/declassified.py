"""Every use of crypto_declassify in the sources, with the reason that the comment beside it gives."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from neoncrypto.audit.calls import Fault
from neoncrypto.audit.sources import comments, without_comments
from neoncrypto.audit.subject import NotApplicable
from neoncrypto.base.paths import ROOT
from neoncrypto.supercop.tree import Implementation

# Any mention but a header's name or a declaration, so that a macro or a pointer to the function counts too.
_USE = re.compile(r"\bcrypto_declassify\b(?!\.h)")
_DECLARATION = re.compile(r"(?:\bvoid|\.extern|#\s*(?:define|undef|ifn?def))[ \t]+crypto_declassify\b")


class Unexplained(Fault):
    """Another tree declassifies without saying why, which is its own affair."""


class Declassification(NamedTuple):
    file: Path
    line: int
    reason: str  # Empty if there is no comment.

    @property
    def place(self) -> str:
        return f"{os.path.relpath(self.file)}:{self.line}"


def reasons(implementation: Implementation) -> None:
    """Each crypto_declassify has a comment on its line, or ending on the line before."""
    demand_reasons(declassifications([implementation]), is_ours=implementation.root == ROOT)


def demand_reasons(found: list[Declassification], is_ours: bool) -> None:
    if not found:
        raise NotApplicable
    if places := [each.place for each in found if not each.reason]:
        raise (Fault if is_ours else Unexplained)(f"crypto_declassify is given no reason at {', '.join(places)}")


def declassifications(implementations: Iterable[Implementation]) -> list[Declassification]:
    return in_files(path for implementation in implementations for path in implementation.directory.rglob("*"))


def in_files(paths: Iterable[Path]) -> list[Declassification]:
    """Any file with a suffix may be included."""
    files = {path.resolve() for path in paths if path.suffix not in ("", ".md", ".txt") and path.is_file()}
    return [found for file in sorted(files) for found in _in_file(file)]


def _in_file(file: Path) -> Iterator[Declassification]:
    source = file.read_text(errors="replace")
    if "crypto_declassify" not in source:
        return
    worded = [comment for comment in comments(source) if re.search(r"[^\W\d_]{3}", comment.text)]
    above = {comment.last + 1: comment.text for comment in worded if comment.is_alone}
    beside = {comment.first: comment.text for comment in worded}
    for number, line in enumerate(_DECLARATION.sub("", without_comments(source)).split("\n"), 1):
        if _USE.search(line):
            yield Declassification(file, number, beside.get(number) or above.get(number, ""))
