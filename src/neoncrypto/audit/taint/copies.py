"""Tells an optimiser's unused copies of some code from source that has never run.

An optimiser unrolls, peels and versions loops, and no input may run some of the results. An unoptimised build has
each expression once, in a macro or beside others on a line too. So that build says whether the source itself has run.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from neoncrypto.audit.calls import Fault
from neoncrypto.audit.program import Program
from neoncrypto.audit.server import Server
from neoncrypto.audit.sources import summary
from neoncrypto.audit.subject import Subject
from neoncrypto.audit.taint.coverage import Coverage
from neoncrypto.audit.taint.exploration import Exploration
from neoncrypto.audit.taint.verdict import Unreached
from neoncrypto.build.archives import BuildError
from neoncrypto.build.compilers import Compiler


def copies(subject: Subject, coverage: Coverage, search: bool) -> set[int]:
    """The forks whose unreached code comes only from lines that run in full, and leak nothing, when not optimised.

    Without `search`, only the fixed inputs are tried there. Raises Unreached if the unoptimised code leaks.
    """
    program = subject.program
    sources = {fork: {program.c_source(pc) for pc in (fork, *coverage.behind(fork))} for fork in coverage.gaps()}
    lines = {fork: coverage.lines_of(fork) for fork in sources if None not in sources[fork] and coverage.lines_of(fork)}
    if not lines:
        return set()
    files = sorted({file for fork in lines for file in sources[fork] if file})
    try:
        plain = Program(program.build, [*program.sources, *files], [*_unoptimised(program.build.compiler)])
    except BuildError:
        return set()
    with Server(plain) as server:
        try:
            exploration = Exploration(replace(subject, server=server), frozenset().union(*lines.values()))
            if search:
                exploration.search()
        except Fault as fault:
            lines_left = summary(coverage.unreached(coverage.gaps()))
            raise Unreached(f"no input that was tried reaches {lines_left}; without optimisation, {fault}") from None
    unrun = {line for fork in exploration.coverage.gaps() for line in exploration.coverage.lines_of(fork)}
    return {fork for fork in lines if not lines[fork] & unrun}


def _unoptimised(compiler: Compiler) -> Iterator[str]:
    """Flags that keep the predefined macros, so that the preprocessor chooses the same source."""
    wanted, plain = compiler.macros, compiler.with_flags("-O0").macros
    yield "-O0"
    for name in sorted(wanted.keys() | plain.keys()):
        if wanted.get(name) != plain.get(name):
            yield from [f"-U{name}", *([f"-D{name}={wanted[name]}"] if name in wanted else [])]
