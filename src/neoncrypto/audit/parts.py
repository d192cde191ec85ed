"""Divides the audit of some implementations into jobs that can run side by side."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache, partial

from neoncrypto.audit import algebra
from neoncrypto.audit.baseline import baseline_workload
from neoncrypto.audit.calls import Fault
from neoncrypto.audit.checks import CHECKS
from neoncrypto.audit.declassified import reasons
from neoncrypto.audit.kernels import generated_in, kernels
from neoncrypto.audit.program import Program
from neoncrypto.audit.row import Row
from neoncrypto.audit.server import Server
from neoncrypto.audit.subject import Subject
from neoncrypto.audit.workload import FOR_EVERY_LINE, FOR_ONE_LINE, usual_effort
from neoncrypto.base.cache import cached, digest_of_packages
from neoncrypto.base.garbage import collecting_afterwards
from neoncrypto.build.archives import BuildError, build
from neoncrypto.build.compilers import Compiler, all_compilers, default_compilers
from neoncrypto.build.elf import Elf
from neoncrypto.supercop.tree import Implementation


@cache
def _provers_digest() -> str:
    return digest_of_packages("audit", "kernels", "compiler", "cores", "isa")


def _once(proof: Callable[[Implementation], None], implementation: Implementation) -> None:
    """A pass is remembered until a generated file, a kernel or a prover changes."""
    files = [(str(file), file.read_bytes()) for file in generated_in(implementation)]
    statements = [theorem.statement for theorem in algebra.THEOREMS]
    cached("proved", (proof.__name__, files, statements, _provers_digest()), lambda _: proof(implementation))


_FROM_SOURCES: dict[str, Callable[[Implementation], None]] = {
    "reasons": reasons,
    "kernels": partial(_once, kernels),
    "algebra": partial(_once, algebra.algebra),
}
PROPERTIES = (*CHECKS, *_FROM_SOURCES)

_LEVELS = ("-O2", "-O3", "-Os")
_OF_LINKED_CODE = ("stack", "residue", "taint")  # These cannot tell apart two lines that link the same bytes.

Job = Callable[[], list[Row]]


def audited_compilers() -> list[Compiler]:
    """The lines of okcompilers/c, and each family's first line at whichever of -O2, -O3 and -Os it lacks."""
    lines = all_compilers()
    for first in default_compilers():
        have = {word for line in lines if line.family == first.family for word in line.words}
        lines += [first.at_level(level) for level in _LEVELS if level not in have]
    return lines


def parts(
    implementations: Sequence[Implementation], compilers: Sequence[Compiler], properties: Sequence[str]
) -> dict[str, Job]:
    """By name. The last start first, so the longer come later: a directory's first line, and a primitive's proofs,
    which are one job since its directories share kernels."""
    jobs: dict[str, Job] = {}
    for primitive, group in itertools.groupby(implementations, lambda each: each.path.rpartition("/")[0]):
        siblings = list(group)
        for implementation, (place, compiler) in itertools.product(siblings, reversed(list(enumerate(compilers)))):
            if names := _checks_for(compiler, compilers[:place], properties):
                job = partial(_check_build, implementation, compiler, compilers[:place], names)
                jobs[f"{implementation}, {compiler.name}"] = job
        for name in filter(_FROM_SOURCES.__contains__, properties):
            jobs[f"{primitive}, {name}"] = partial(_check_sources, siblings, name)
    return jobs


def _checks_for(compiler: Compiler, earlier: Sequence[Compiler], properties: Sequence[str]) -> list[str]:
    """The first line gets every check, and the first of each other family all but valgrind's."""
    names = [name for name in properties if name in CHECKS and not (earlier and name in FOR_ONE_LINE)]
    leads = all(each.family != compiler.family for each in earlier)
    return [name for name in names if leads or name in FOR_EVERY_LINE]


@collecting_afterwards()
def _check_sources(implementations: Sequence[Implementation], name: str) -> list[Row]:
    rows = [Row(each.path) for each in implementations]
    for row, implementation in zip(rows, implementations):
        with row.checking(name):
            _FROM_SOURCES[name](implementation)
    return rows


@collecting_afterwards()
def _check_build(
    implementation: Implementation, compiler: Compiler, earlier: Sequence[Compiler], names: Sequence[str]
) -> list[Row]:
    row = Row(implementation.path)
    try:
        program = Program(build(implementation, compiler))
        twin = _twin(program, earlier)
        with Server(program) as server, baseline_workload(implementation) as workload:
            for name in names:
                if twin and name in _OF_LINKED_CODE:
                    row.repeats[name, compiler.name] = twin.name
                    continue
                with row.checking(name, compiler):
                    CHECKS[name](Subject(server, workload, usual_effort(name, implementation, compiler), row.remarks))
    except (BuildError, Fault) as error:
        row.fail("build", error, compiler)
    return [row]


def _twin(program: Program, earlier: Sequence[Compiler]) -> Compiler | None:
    """The first line that links the very same bytes, as clang's -O2 and -O3 often do."""
    built, loaded = program.build, Elf(program.path).loaded()
    for compiler in (each for each in earlier if each.family == built.compiler.family):
        with suppress(BuildError):
            if Elf(Program(build(built.implementation, compiler)).path).loaded() == loaded:
                return compiler
    return None
