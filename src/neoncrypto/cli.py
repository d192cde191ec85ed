"""The `./do` program: a table of commands, each imported only when it is run.

A command's module defines `add_arguments(parser)` and `run(arguments) -> int`, the exit status;
its docstring is the command's help. It raises `UserError` for anything that the user can put right.
"""

from __future__ import annotations

import argparse
import importlib
import os
import re
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from types import ModuleType

from neoncrypto import __version__
from neoncrypto.base import jobs, needs, provision
from neoncrypto.base.errors import DISK_FULL, UserError, unknown_name
from neoncrypto.base.paths import BENCH, BUILD, IS_INSTALLED


@dataclass(frozen=True)
class Command:
    summary: str
    needs: needs.Needs = ()  # A command whose needs depend on its options calls `provision.ensure` itself.
    forwards: bool = False  # Arguments that it does not know go to `arguments.forwarded`.


DEFAULT = "part"
FOR_CHECKOUTS = ("figures", "test", "lint", "vm")  # They change the tree, or need more than it.
COMMANDS = {
    "part": Command("build, checksum and time everything or a part (the default; also ./do-part)"),
    "report": Command("tables and plots from our data files or SUPERCOP's"),
    "compare": Command("set ours beside OpenSSL, libgcrypt, nettle and libsodium"),
    "profile": Command("show where an implementation's modelled cycles go, and why", needs.MODEL),
    "generate": Command("write the assembly, or verify it with --check", needs.MODEL),
    "optimize": Command("reschedule anybody's assembly for a core, and prove the result equal", needs.MODEL),
    "calibrate": Command("set the models beside hardware: published figures, or this board"),
    "figures": Command("write or check the stored figures and their pages", needs.MODEL),
    "binary-curves": Command("set the binary curves beside their paper's tables", needs.MODEL),
    "audit": Command("check constant time, memory safety and arithmetic", needs.MODEL),
    "doctor": Command("say what this machine or a board lacks, and how to mend it"),
    "export": Command("install our implementations, or yours, into SUPERCOP, or write the submission tarball"),
    "lib": Command("write the linkable library's source bundle, and build it"),
    "test": Command("run the tests; further arguments go to pytest", needs.TESTS, forwards=True),
    "vm": Command("run ./do natively in an emulated Debian board", needs.VIRTUAL_MACHINE),
    "lint": Command("check style and types, and compile all C with warnings as errors", needs.LINT),
}


def main(argv: Sequence[str] | None = None) -> int:
    try:
        with jobs.terminable():
            return _dispatch(list(sys.argv[1:] if argv is None else argv))
    except UserError as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python flushes once more on exit.
        return 141
    except OSError as error:
        print(f"error: {_in_words(error)}", file=sys.stderr)
        return 1
    except jobs.Terminated as stop:
        return stop.status
    except KeyboardInterrupt:
        print("\ninterrupted", file=sys.stderr)
        return 130


def _in_words(error: OSError) -> str:
    if error.errno not in DISK_FULL:
        return f"{error.filename}: {error.strerror}" if error.filename and not error.filename2 else str(error)
    place = error.filename or f"the output, or the results (by default in {BENCH})"
    return f"cannot write {place}: {error.strerror}. {BUILD} is safe to delete, and $NEONCRYPTO_BUILD moves it"


def _dispatch(words: list[str]) -> int:
    named = bool(words) and not words[0].startswith(("-", "crypto_"))
    name = words.pop(0) if named else DEFAULT
    if name not in COMMANDS:
        raise unknown_name("command", name, COMMANDS)
    if IS_INSTALLED and name in FOR_CHECKOUTS:
        raise UserError(f"{name} works on a checkout of neoncrypto: run ./do {name} in one")
    command = COMMANDS[name]
    module = _load(name)
    parser = argparse.ArgumentParser(
        prog=_as_invoked(f"./do {name}" if named else "./do"),
        description=_as_invoked(module.__doc__ or ""),
        epilog=None if named else _as_invoked(_overview()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"neoncrypto {__version__}")
    module.add_arguments(parser)
    if command.forwards:
        arguments, forwarded = parser.parse_known_args(words)
        arguments.forwarded = forwarded
    else:
        arguments = parser.parse_args(words)
    provision.ensure(command.needs)
    status: int = module.run(arguments)
    return status


def _load(name: str) -> ModuleType:
    """Imports the command, setting up first only if it must: asking for help should install nothing."""
    module = f"neoncrypto.commands.{name.replace('-', '_')}"
    try:
        return importlib.import_module(module)
    except ModuleNotFoundError:
        provision.ensure(COMMANDS[name].needs)
        return importlib.import_module(module)


def _as_invoked(text: str) -> str:
    """Help is written for a checkout's launchers."""
    return re.sub(r"\./do\b", "neoncrypto", text.replace("./do-part", "./do part")) if IS_INSTALLED else text


def _overview() -> str:
    names = (name for name in COMMANDS if not (IS_INSTALLED and name in FOR_CHECKOUTS))
    rows = [f"  {name:<14} {COMMANDS[name].summary}" for name in names]
    return "\n".join(["commands (./do COMMAND --help says more):", *rows])
