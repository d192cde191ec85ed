"""Checks the linked machine code of implementations, and prints a matrix of implementation by property.

  objects    no warning, stray symbol, writable data, text relocation, executable stack or heap
  answers    the same as ref at every length, next to guard pages, with all saved registers kept
  alignment  every misalignment, from ARM and Thumb callers
  overlap    each output at the address of each input
  refusals   forgeries and short input give -1 and no plaintext
  signals    nothing is kept below sp
  stack      at most 4 KiB (16 KiB for 571-bit curves, 128 KiB for a KEM)
  residue    nothing that depends on a secret is left on the stack
  traces     different secrets give the same instructions and addresses
  taint      no secret reaches a branch, an address or a division; UNREACHED if no input was found for some code,
             and pass* if all such code is an optimiser's copy, or says why it cannot run
  memcheck   valgrind agrees, and sees no uninitialised value used
  reasons    each crypto_declassify has a comment that says why; in another tree, a WARNING if not
  kernels    the assembly computes its kernels, which keep secrets and stay within their bounds (as generate --check)
  algebra    each field kernel equals its specification, as a polynomial identity; UNPROVED if one has no theorem

`library` audits the C library's public functions as shipped, and may be followed by a target (linux-arm, m4, m4small)
or the starts of functions' names. docs/security.md says what each check shows, and what none does.
"""

from __future__ import annotations

import argparse
from collections.abc import Callable
from pathlib import Path

from neoncrypto.commands.options import add_jobs_argument


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("part", nargs="*", metavar="O/P/I", help="an operation, primitive or implementation, or library (default: all)")
    add("--tree", type=Path, action="append", default=[], metavar="DIR", help="add another SUPERCOP-layout tree")
    add("--compiler", action="append", metavar="NAME", help="gcc, or 'clang -Os' (default: both at -O2, -O3 and -Os)")
    add("--check", action="append", metavar="PROPERTY", help="only this column; may be repeated")
    add_jobs_argument(parser)
    add("--seed", type=int, help="the first seed for --fuzz (default: random) or --mutate (default: 0)")
    instead = parser.add_mutually_exclusive_group().add_argument
    instead("--fuzz", type=_at_least(0), metavar="SECONDS", help="compare with ref on awkward input; fuzz the parsers")
    instead("--mutate", type=_at_least(1), metavar="N", help="plant N of each fault in each assembly file, and leaks")


def _at_least(least: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if int(text) < least:
            raise argparse.ArgumentTypeError(f"must be at least {least}")
        return int(text)

    return number


def run(arguments: argparse.Namespace) -> int:
    from neoncrypto.audit.request import Request  # It needs packages, which --help must not.

    request = Request(arguments.part, arguments.tree, arguments.compiler or [], arguments.jobs)
    if arguments.fuzz is not None:
        passed = request.fuzz(arguments.fuzz, arguments.seed)
    elif arguments.mutate:
        passed = request.mutate(arguments.mutate, arguments.seed or 0)
    else:
        passed = request.audit(arguments.check or [])
    return int(not passed)
