"""Compiling a source once for all the directories that hold it. Their objects differ only in the namespace."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

from neoncrypto.build.compilers import Compiler
from neoncrypto.build.elf import Elf

PLACEHOLDER = "any_namespace"
"""The namespace in which a shared object is compiled."""

_TELLS_THE_LINE = re.compile(rb"__OPTIMIZE|__NO_INLINE__|__thumb|__THUMB")
_GENERATED = b"// Generated from kernels/"
_QUOTED_NAME = re.compile(rb'["</]([\w.+-]+)(?=[">])')


def shared_part(
    source: str, files: Mapping[str, bytes], namespace: str, anonymous: Mapping[str, str] | None = None
) -> dict[str, bytes]:
    """The source and every file that it may include; nothing if they can tell which directory they are in.

    `anonymous` has the generated headers as they read in the namespace PLACEHOLDER.
    """
    anonymous, telling = anonymous or {}, (namespace, PLACEHOLDER, "IMPLEMENTATION")
    names = [source]
    for name in names:
        quoted = _quoted_names(files[name])
        names += [other for other in files if other.rpartition("/")[2] in quoted and other not in names]
    if any(word.encode() in files[name] for name in names if name not in anonymous for word in telling):
        return {}
    return {name: anonymous[name].encode() if name in anonymous else files[name] for name in sorted(names)}


@lru_cache(maxsize=256)
def _quoted_names(text: bytes) -> set[str]:
    return {found.decode() for found in _QUOTED_NAME.findall(text)}


def shared_line(compiler: Compiler, source: str, files: Mapping[str, bytes]) -> Compiler:
    """Assembly is the same at every level of optimisation, unless it asks the preprocessor. A generated file also
    names the instruction set of all its code."""
    if source.endswith(".c") or any(_TELLS_THE_LINE.search(text) for text in files.values()):
        return compiler
    words = (word for word in compiler.words if word != "-mthumb" or not files[source].startswith(_GENERATED))
    return Compiler(tuple("-O2" if re.fullmatch(r"-O[3s]", word) else word for word in words))


def spells_namespace(shared: Path) -> bool:
    """As `__func__` does. Only symbols can be renamed."""
    return any(PLACEHOLDER.encode() in contents for _, contents in Elf(shared).loaded())


def copy_into_namespace(shared: Path, target: Path, namespace: str) -> None:
    target.write_bytes(Elf(shared).with_symbols_renamed(PLACEHOLDER, namespace))
