"""Every implementation in the tree gets every check. Choose some with `-k crypto_stream/salsa20/ref`.

The first gcc line gets them all, and the first clang line a sample. A variant that only links other directories'
sources goes without the second opinions. With --full, every line gets them all.
"""

import contextlib
import functools
import itertools

import oracles
import pytest

from neoncrypto.audit.checks import CHECKS_AND_FUZZ
from neoncrypto.audit.program import Program
from neoncrypto.audit.server import Server
from neoncrypto.audit.subject import Subject
from neoncrypto.audit.workload import COSTLY, STANDARD, Workload, usual_effort
from neoncrypto.build.archives import build
from neoncrypto.build.compilers import all_compilers, default_compilers
from neoncrypto.supercop.tree import Tree

NOTHING_TO_CHECK = {
    "overlap": ("crypto_verify", "crypto_hashblocks"),
    "refusals": ("crypto_core", "crypto_hashblocks", "crypto_hash", "crypto_stream", "crypto_xof"),
}
SECOND_OPINIONS = ("memcheck", "traces", "fuzz", "signals")
FOR_EACH_FRAME = ("objects", "stack", "residue")


@functools.cache
def only_links(implementation):
    sources = (path for path in implementation.directory.iterdir() if path.suffix in (".c", ".S"))
    return implementation.name != "neon" and all(path.is_symlink() for path in sources)


def applies(check, implementation, compiler, full):
    is_first = compiler == default_compilers()[0]
    if (
        not full
        and only_links(implementation)
        and (check in SECOND_OPINIONS if is_first else check not in FOR_EACH_FRAME)
    ):
        return False
    if check == "memcheck" and not full:  # A second opinion, which valgrind is slow to give on public-key code.
        return is_first and implementation.operation.name not in COSTLY
    if check in ("taint", "fuzz"):
        return full or is_first
    return implementation.operation.name not in NOTHING_TO_CHECK.get(check, ())


def pytest_generate_tests(metafunc):
    full = metafunc.config.getoption("full")
    builds = itertools.product(Tree().implementations(), all_compilers() if full else default_compilers())
    cases = [
        pytest.param(each, compiler, check, id=f"{each}-{compiler.name if full else compiler.family}-{check}")
        for each, compiler in builds
        for check in CHECKS_AND_FUZZ
        if applies(check, each, compiler, full)
    ]
    metafunc.parametrize(("implementation", "compiler", "check"), cases)


@functools.lru_cache(maxsize=1)
def workload(operation, primitive, sizes):
    return Workload(operation, dict(sizes), oracles.reference(f"{operation}/{primitive}"))


@pytest.fixture(scope="module")
def server_for():
    """Keeps one server running for as long as its build's checks follow one another."""
    with contextlib.ExitStack() as running:

        @functools.lru_cache(maxsize=1)
        def start(implementation, compiler):
            running.close()
            return running.enter_context(Server(Program(build(implementation, compiler))))

        yield start


def test_implementation(pytestconfig, server_for, implementation, compiler, check):
    cases = workload(implementation.operation.name, implementation.primitive, (*implementation.sizes.items(),))
    effort = STANDARD if pytestconfig.getoption("full") else usual_effort(check, implementation, compiler)
    CHECKS_AND_FUZZ[check](Subject(server_for(implementation, compiler), cases, effort))
