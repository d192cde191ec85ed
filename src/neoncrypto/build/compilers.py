"""The lines of okcompilers/ that work on this machine and make code for 32-bit ARM."""

from __future__ import annotations

import multiprocessing
import re
import shutil
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from neoncrypto.base import toolchain
from neoncrypto.base.errors import UserError, printable, unknown_name
from neoncrypto.base.toolchain import OKCOMPILERS, Refusal
from neoncrypto.supercop.data import short_name

# For linking. The default since binutils 2.39 is 4 KiB, which a kernel with larger pages maps wrongly.
ANY_PAGE_SIZE = "-Wl,-z,max-page-size=65536"

# Hardening that some distributions switch on: how its macros start, how its flags are known, and the flag against it.
_HARDENING = (
    ("_FORTIFY_SOURCE", "_FORTIFY_SOURCE", "-U_FORTIFY_SOURCE"),
    ("__SSP", "stack-protector", "-fno-stack-protector"),
)


@dataclass(frozen=True)
class Compiler:
    words: tuple[str, ...]

    def __str__(self) -> str:
        return self.name

    def with_flags(self, *flags: str) -> Compiler:
        return Compiler((*self.words, *flags))

    def at_level(self, level: str) -> Compiler:
        """The level keeps its place, so that lines which differ in nothing else are seen to be alike."""
        words = tuple(level if re.fullmatch(r"-O\w*", word) else word for word in self.words)
        return Compiler(words) if level in words else self.with_flags(level)

    @property
    def word(self) -> str:
        """The line as a `data` file spells it."""
        return "_".join(" ".join(self.words).split())

    @property
    def name(self) -> str:
        return short_name(self.word)

    @property
    def macros(self) -> dict[str, str]:
        """What the compiler predefines; nothing if it is absent or refuses its flags."""
        return _predefined_macros(self.words)

    @property
    def family(self) -> str:
        return "clang" if "__clang__" in self.macros else "gcc"

    @property
    def is_for_linux(self) -> bool:
        return "__linux__" in self.macros

    @property
    def optimises_at_link(self) -> bool:
        return any(word.startswith("-flto") for word in self.words)

    @property
    def version(self) -> str:
        return self.macros.get("__VERSION__", "-").strip('"')

    @property
    def identity(self) -> object:
        """What a cached build depends on. The macros tell apart the machines behind -march=native."""
        return self.words, self.macros


class Line(NamedTuple):
    """A line of okcompilers/, and what came of trying it."""

    place: str
    compiler: Compiler
    objection: str = ""  # Why it is left out.
    is_faulty: bool = False  # Rather than meant for another machine.


def examine_lines(file: str = "c") -> list[Line]:
    numbered = toolchain.lines(file).items()
    return [_examine(f"{OKCOMPILERS / file}, line {number}", words, file == "c") for number, words in numbered]


def all_compilers(file: str = "c") -> list[Compiler]:
    return list(_usable(file))


def default_compilers() -> list[Compiler]:
    """The first gcc line and the first clang line."""
    first: dict[str, Compiler] = {}
    for compiler in all_compilers():
        first.setdefault(compiler.family, compiler)
    return list(first.values())


def find_compiler(name: str = "gcc", among: Sequence[Compiler] = ()) -> Compiler:
    """The line with this short name; else the first of a family (`clang`), or of a family at a level (`gcc -O3`)."""
    compilers = among or all_compilers()
    for compiler in sorted(compilers, key=lambda each: each.name != name):
        levels = (f"{compiler.family} {word}" for word in compiler.words if word.startswith("-O"))
        if name in (compiler.name, compiler.family, *levels):
            return compiler
    raise unknown_name("compiler", name, [label for each in compilers for label in (each.family, each.name)])


@cache
def archiver() -> tuple[str, ...]:
    for line in toolchain.lines("archivers").values():
        if shutil.which(line[0]):
            return line
    raise UserError(f"no program in {OKCOMPILERS / 'archivers'} is installed; ./do doctor says what to install")


@cache
def _usable(file: str) -> list[Compiler]:
    lines = examine_lines(file)
    for line in lines:
        if line.is_faulty and not multiprocessing.parent_process():
            print(printable(f"warning: {line.place} is left out: {line.objection}"), file=sys.stderr)
    usable = [line.compiler for line in lines if not line.objection]
    if not usable:
        raise UserError(f"no line of {OKCOMPILERS / file} compiles for ARM here; ./do doctor says what to install")
    return usable


def _examine(place: str, words: tuple[str, ...], for_linux: bool) -> Line:
    compiler, foreign = Compiler(words), "it makes code for another architecture"
    if not shutil.which(words[0]):
        return Line(place, compiler, f"{words[0]} is not installed")
    try:
        if "__arm__" not in toolchain.macros(words):
            return Line(place, compiler, foreign)
        if for_linux:
            toolchain.try_linking([*words, "-static"])
    except Refusal as refusal:
        # A PC's compiler may refuse the flags that are meant for its namesake on a board.
        if any(word.endswith("=native") for word in words) and "__arm__" not in _predefined_macros(words[:1]):
            return Line(place, compiler, foreign)
        return Line(place, compiler, str(refusal), is_faulty=True)
    return Line(place, _without_default_hardening(compiler))


def _without_default_hardening(compiler: Compiler) -> Compiler:
    """So that a line makes the same code on any distribution. What the line itself asks for stays."""
    for macro, mention, remedy in _HARDENING:
        if mention not in compiler.word and any(name.startswith(macro) for name in compiler.macros):
            compiler = compiler.with_flags(remedy)
    return compiler


@cache
def _predefined_macros(words: tuple[str, ...]) -> dict[str, str]:
    try:
        return toolchain.macros(words)
    except Refusal:
        return {}
