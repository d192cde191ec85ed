"""What SUPERCOP offers an implementation beside the C library, found from the headers that it includes."""

from __future__ import annotations

import os
import re
import shlex
import shutil
import subprocess
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from neoncrypto.base import debian, needs, provision
from neoncrypto.base.cache import cached
from neoncrypto.base.errors import UserError
from neoncrypto.build.compilers import Compiler, all_compilers, archiver
from neoncrypto.supercop.tree import Implementation

CXX_SUFFIXES = (".cc", ".cpp")
_TRIPLET = "arm-linux-gnueabihf"
_KECCAK = "libkeccak.a.headers"
_INCLUDE = re.compile(rb'^\s*#\s*include\s*["<]([^/">]+)', re.M)


class _Packaged(NamedTuple):
    packages: tuple[str, ...]  # If there are none, it is among the peers' libraries.
    archives: tuple[str, ...]


# By the first part of a header's name.
_PACKAGED = {
    "cryptopp": _Packaged(("libcrypto++-dev",), ("libcrypto++.a",)),
    "NTL": _Packaged(("libntl-dev", "libgf2x-dev", "libgmp-dev"), ("libntl.a", "libgf2x.a", "libgmp.a")),
    "openssl": _Packaged((), ("libcrypto.a", "libz.a", "libzstd.a")),
    "gmpxx.h": _Packaged((), ("libgmpxx.a", "libgmp.a")),
    "gmp.h": _Packaged((), ("libgmp.a",)),
}

# SUPERCOP builds its own copies of these, from the directories named. That takes too long here.
_BUNDLED = {"libcrypto++.a": "cryptopp", "libntl.a": "ntl", "libgmp.a": "gmp"}


class Offer(NamedTuple):
    flags: tuple[str, ...] = ()  # -I flags, archives and -l flags.
    lacking: tuple[str, ...] = ()  # Why something that a board would have is not here.


def is_cxx(files: Iterable[str]) -> bool:
    """As in SUPERCOP, one C++ file makes all of a directory's C into C++."""
    return any(name.endswith(CXX_SUFFIXES) and "/" not in name for name in files)


def offer(implementation: Implementation, files: Mapping[str, bytes], compiler: Compiler) -> Offer:
    """An include may be under an #if, so a library that cannot be had is no error until the build fails."""
    if implementation.library_flags:
        return Offer(tuple(implementation.library_flags))
    texts = (text for text in files.values() if b"include" in text)  # Long assembly seldom has the word.
    included = {name.decode(errors="replace") for text in texts for name in _INCLUDE.findall(text)}
    included -= {name.partition("/")[0] for name in files}
    wanted = [name for name in (_KECCAK, *(_PACKAGED if compiler.is_for_linux else ())) if name in included]
    offers = [_library(name, implementation.root, compiler.is_for_linux) for name in wanted]
    if is_cxx(files):
        offers.append(Offer(("-lstdc++",), _lacking(_cxx_needs(compiler.is_for_linux))))
    return Offer(*(tuple(word for each in part for word in each) for part in zip(*offers)))


def stand_in(implementation: Implementation, flags: Iterable[str]) -> str:
    """The first of the tree's own libraries for which these flags link Debian's release, if any."""
    names = (_BUNDLED.get(Path(flag).name, "") for flag in flags)
    return next((name for name in names if name and (implementation.root / name).is_dir()), "")


def install_tools(implementation: Implementation, for_linux: bool) -> None:
    """Installs what building it takes, if we may. It may ask, so this is not for a worker. Raises UserError."""
    files = implementation.files()
    if is_cxx(files):
        provision.ensure(_cxx_needs(for_linux))
    if (implementation.root / "k").is_dir() and any(_KECCAK.encode() in text for text in files.values()):
        provision.ensure(needs.KECCAK)


def _cxx_needs(for_linux: bool) -> needs.Needs:
    if not for_linux:
        return needs.FIRMWARE_CXX
    return needs.CROSS_CXX if all_compilers()[0].words[0].startswith(_TRIPLET) else needs.BOARD_CXX


def _lacking(wanted: needs.Needs) -> tuple[str, ...]:
    absent = (need for need in wanted if isinstance(need, needs.Debian) and not provision.is_present(need))
    return tuple(f"{need.package} is not installed" for need in absent)


@cache
def _library(name: str, tree: Path, for_linux: bool) -> Offer:
    try:
        return Offer(_keccak(tree / "k", for_linux) if name == _KECCAK else _packaged(_PACKAGED[name]))
    except UserError as error:
        return Offer(lacking=(str(error).splitlines()[0],))


def _packaged(library: _Packaged) -> tuple[str, ...]:
    root = (debian.unpack(*library.packages) if library.packages else debian.peer_libraries()) / "usr"
    archives = (str(root / "lib" / _TRIPLET / name) for name in library.archives)
    return f"-I{root / 'include'}", f"-I{root / 'include' / _TRIPLET}", *archives


def _keccak(source: Path, for_linux: bool) -> tuple[str, ...]:
    """The Keccak team's library, made by the tree's own makefile for the first of its targets that builds."""
    if not (source / "Makefile").is_file():
        return ()
    if lacking := _lacking(needs.KECCAK):
        raise UserError(lacking[0])
    lines = all_compilers("c" if for_linux else "cortex-m4")
    compiler = next((line for line in lines if "__ARM_NEON" in line.macros and line.family == "gcc"), lines[0])
    tuned = ["ARMv7A"] * ("__ARM_NEON" in compiler.macros) if for_linux else ["ARMv7M"]
    targets = *tuned, "generic64lc", "generic64", "generic32lc", "generic32", "compact"  # In SUPERCOP's order.
    files = {str(path.relative_to(source)): path.read_bytes() for path in sorted(source.rglob("*")) if path.is_file()}

    def make(directory: Path) -> None:
        work = shutil.copytree(source, directory / "work")
        settings = {"CC": compiler.words[0], "CFLAGS": shlex.join(compiler.words[1:]), "AR": shlex.join(archiver())}
        with (directory / "make.log").open("w") as log:
            for target in targets:
                command, made = ["make", f"{target}/libXKCP.a"], work / "bin" / target / "libXKCP.a"
                subprocess.run(command, cwd=work, env=os.environ | settings, stdout=log, stderr=log, check=False)
                if made.exists():
                    made.rename(directory / "libkeccak.a")
                    made.with_suffix(".a.headers").rename(directory / _KECCAK)
                    return
        raise UserError(f"{source} does not build; see {directory / 'make.log'}")

    directory = cached("keccak", (files, targets, compiler.identity), make)
    return f"-I{directory}", str(directory / "libkeccak.a")
