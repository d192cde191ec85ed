"""Audits many implementations, and prints the matrix, what a pass rests on, and each failure."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from neoncrypto.audit.algebra import EXEMPT, field_kernels
from neoncrypto.audit.declassified import Declassification, declassifications
from neoncrypto.audit.parts import parts
from neoncrypto.audit.row import WARNING, Row
from neoncrypto.audit.sources import summary
from neoncrypto.audit.subject import Remark
from neoncrypto.base.errors import printable
from neoncrypto.base.jobs import finish_in_order
from neoncrypto.base.tables import grid
from neoncrypto.build.compilers import Compiler
from neoncrypto.supercop.tree import Implementation


def matrix(
    implementations: Sequence[Implementation], compilers: Sequence[Compiler], properties: Sequence[str], workers: int
) -> bool:
    """Returns whether all pass."""
    # First, so that forked workers find the kernels' modules imported.
    exempt = _exempt_kernels(implementations) if "algebra" in properties else []
    merged = {each.path: Row(each.path) for each in implementations}
    for found in reversed(finish_in_order("auditing", parts(implementations, compilers, properties), workers).values()):
        for part in found:
            merged[part.path].merge(part)
    rows = list(merged.values())
    print(f"Compilers: {', '.join(compiler.name for compiler in compilers)}\n")
    print_rows(rows, properties, declassifications(implementations))
    _list_exemptions(exempt)
    return print_failures(rows, "implementations")


def print_rows(rows: Sequence[Row], properties: Sequence[str], declassified: Sequence[Declassification]) -> None:
    table = [["", *properties], *([row.path, *map(row.shown, properties)] for row in rows)]
    print(grid(table, left=range(len(properties) + 1)), end="")
    print("\nDeclassified:" if declassified else "\nThese sources declassify nothing.")
    for each in declassified:
        print(printable(f"  {each.place}: {each.reason or '(no reason is given)'}"))
    _list_remarks(remark for row in rows for remark in row.remarks)


def print_failures(rows: Sequence[Row], noun: str) -> bool:
    """Returns whether all pass."""
    for row in rows:
        for (name, message), lines in row.failures.items():
            heading = f"{row.path}, {name}{' with ' * bool(lines)}{', '.join(lines)}:"
            print(f"\n{'warning: ' * (row.marks[name] == WARNING)}{printable(heading)}\n  {printable(message)}")
    passed, warned = sum(row.passes for row in rows), sum(row.passes and bool(row.failures) for row in rows)
    print(f"\n{passed} of {len(rows)} {noun} pass{f', {warned} with a warning' * bool(warned)}.")
    return passed == len(rows)


def _list_remarks(remarks: Iterable[Remark]) -> None:
    """Each build has its own copy of a source, so they are told apart by name."""
    by_heading: dict[str, set[Remark]] = {}
    for remark in remarks:
        by_heading.setdefault(remark.heading, set()).add(remark._replace(place=remark.place.by_name()))
    for heading, found in sorted(by_heading.items()):
        lines = [f"{each.place}: {each.text}" for each in sorted(found) if each.text]
        lines += summary(sorted(each.place for each in found if not each.text)).split()
        print(f"\n{heading}:", *(f"  {printable(line)}" for line in lines), sep="\n")


def _exempt_kernels(implementations: Sequence[Implementation]) -> list[str]:
    return sorted({name for each in implementations for name in field_kernels(each)} & EXEMPT.keys())


def _list_exemptions(names: Sequence[str]) -> None:
    if names:
        print(
            "\nField kernels that are tested, not proved:", *(f"  {name}: {EXEMPT[name]}" for name in names), sep="\n"
        )
