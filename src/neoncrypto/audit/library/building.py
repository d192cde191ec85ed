"""The library's archive, made by its own Makefile, and linked into a program that the audit's machine can load."""

from __future__ import annotations

import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from neoncrypto.audit.program import LINK_RECORDS
from neoncrypto.base.cache import CACHE, cached, digest, locked
from neoncrypto.base.paths import ROOT
from neoncrypto.build.archives import BuildError
from neoncrypto.build.compilers import Compiler, all_compilers, default_compilers
from neoncrypto.build.freestanding import runtime
from neoncrypto.bundle import api
from neoncrypto.bundle.profiles import DISPATCHING

FIRMWARE_TARGETS = ("m4", "m4small")
AUDITED_TARGETS = (DISPATCHING, *FIRMWARE_TARGETS)

# Neither changes an instruction. One keeps the source lines, and the other the labels at which code declassifies.
_FOR_THE_AUDIT = "-g", "-Wa,-L"


class Shipped(NamedTuple):
    target: str
    program: Path


def compiler_for(target: str, chosen: Compiler | None = None) -> Compiler:
    """By default, the command and the flags that the library's manual gives."""
    if target in FIRMWARE_TARGETS:
        return Compiler((all_compilers("cortex-m4")[0].words[0], "-mcpu=cortex-m4", "-mthumb", "-O2"))
    if chosen:
        return Compiler(tuple(word for word in chosen.words if not word.startswith(("-fPI", "-g"))))
    first = default_compilers()[0]
    return Compiler((first.words[0], *(word for word in first.words if word.startswith("--target")), "-O2"))


def ship(files: Mapping[str, bytes], target: str, compiler: Compiler, workers: int) -> Shipped:
    """`files` are the bundle's. Raises BuildError."""
    sources = {name: content for name, content in files.items() if not name.endswith(".md")}
    bundle = CACHE / "shipped" / digest(ROOT, target, compiler.identity)  # It stays, so that make redoes little.
    caller = Path(__file__).with_name("caller.c").read_text()
    caller += "".join(f"const uint32_t size_of_{name} = sizeof({api.PREFIX}{name});\n" for name in api.states())
    whole = "-Wl,--whole-archive", str(bundle / "build/lib/libneoncrypto.a"), "-Wl,--no-whole-archive"
    command = [*compiler.words, f"-I{bundle}/include", "caller.c", *whole, *_system(target), "-o", "program"]
    command += ["-static", "-nostartfiles", "-Wl,--discard-none,--entry=prepare_call", LINK_RECORDS]

    def link(directory: Path) -> None:
        flags = " ".join([*compiler.words[1:], *_FOR_THE_AUDIT])
        settings = f"CC={compiler.words[0]}", f"CFLAGS={flags}", f"NEONCRYPTO_TARGET={target}"
        (directory / "caller.c").write_text(caller)
        with locked(bundle.with_suffix(".lock")):
            _update(bundle, sources)
            _run(["make", "-C", str(bundle), f"-j{workers}", *settings, "build/lib/libneoncrypto.a"], directory)
            _run(command, directory)

    return Shipped(target, cached("program", (sources, caller, command), link) / "program")


def _update(bundle: Path, sources: Mapping[str, bytes]) -> None:
    for name, content in sources.items():
        path = bundle / name
        if not path.exists() or path.read_bytes() != content:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)


def _system(target: str) -> list[str]:
    """Firmware has newlib. glibc needs a kernel, so ARM Linux gets only memcpy and its kin: other calls crash."""
    if target in FIRMWARE_TARGETS:
        return []
    ours = str(runtime(default_compilers()[0]))
    return ["-nostdlib", ours, "-lgcc", ours, "-Wl,--unresolved-symbols=ignore-all,--wrap=neoncrypto__choose_profile"]


def _run(command: Sequence[str], directory: Path) -> None:
    result = subprocess.run(command, cwd=directory, capture_output=True, errors="replace", check=False)
    if result.returncode:
        log = directory / "build.log"
        log.write_text(result.stdout + result.stderr)
        raise BuildError("the library does not build", log=log)
