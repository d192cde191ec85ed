"""An implementation linked with the call server."""

from __future__ import annotations

import platform
import re
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from neoncrypto.audit.sources import Place, inspect, places
from neoncrypto.base.errors import unknown_name
from neoncrypto.build.archives import Build, library, link
from neoncrypto.build.compilers import ANY_PAGE_SIZE, default_compilers
from neoncrypto.build.elf import Elf
from neoncrypto.build.freestanding import runtime
from neoncrypto.supercop.extensions import extensions

_SERVER_SOURCES = [Path(__file__).parent / "native" / name for name in ("server.c", "entry.S")]
_SERVER_FLAGS = ("-O2", "-ffreestanding", "-fno-builtin", "-fno-stack-protector", "-fno-pic")
LINK_RECORDS = "-Wl,-Map=map,--emit-relocs"  # where each object went, and which words are addresses


class Program:
    def __init__(self, built: Build, sources: Sequence[Path] = (), flags: Sequence[str] = ()) -> None:
        """`sources` are further C or assembly files, which may include the implementation's headers.

        One that has the name of a source of the implementation takes its place. `flags` are for compiling them.
        """
        self.build, self.sources, self._namespace = built, sources, built.implementation.namespace
        compiler = default_compilers()[0]
        server = library(compiler, _SERVER_SOURCES, _SERVER_FLAGS)
        objects = [path for path in built.objects if path.stem not in (source.stem for source in sources)]
        # libgcc's division calls `raise`, which must come from our runtime: the C library's needs its start-up code.
        flags = *flags, "-static", "-nostartfiles", ANY_PAGE_SIZE, LINK_RECORDS, "-lgcc", str(runtime(compiler))
        self.path = link(built, sources, flags, [*objects, server, runtime(compiler)])
        cpu = "max" if extensions(built.implementation) else "cortex-a8"
        self.emulator = () if platform.machine().startswith("arm") else ("qemu-arm", "-cpu", cpu)

    @cached_property
    def symbols(self) -> dict[str, int]:
        return Elf(self.path).symbol_values()

    def address(self, name: str) -> int:
        """Of CRYPTO_NAMESPACE(name), or else of the plain name. The empty name is the operation's main function."""
        namespace = self._namespace
        for candidate in f"{namespace}_{name}" if name else namespace, name:
            if candidate in self.symbols:
                return self.symbols[candidate]
        raise unknown_name("symbol", name, (symbol.removeprefix(f"{namespace}_") for symbol in self.symbols))

    @cached_property
    def own_code(self) -> list[range]:
        """Where the implementation's own objects lie: not the server, the C library or another primitive."""
        return [span for span, file in self._sections if file.endswith(".o")]

    def c_source(self, pc: int) -> Path | None:
        """The implementation's C file that an instruction was compiled from, if there is one."""
        return self._source(pc, ".c")

    def is_assembly(self, pc: int) -> bool:
        return any(self._source(pc, suffix) for suffix in (".S", ".s"))

    def _source(self, pc: int, suffix: str) -> Path | None:
        target = next((Path(file) for span, file in self._sections if pc in span), Path())
        source = self.build.directory / f"{target.stem}{suffix}"
        return source if target.parent.parent == self.build.directory and source.exists() else None

    @cached_property
    def _sections(self) -> list[tuple[range, str]]:
        return code_sections(self.path)

    def last_instruction(self, start: int, size: int) -> int:
        return max(_disassemble(self.path, start, size), default=start)

    def locate_call(self, return_address: int) -> Place:
        pc = (return_address & ~1) - 2
        return places(self.path, [pc])[pc][0]

    def locate(self, pc: int) -> str:
        return locate(self.path, pc)


def code_sections(program: Path) -> list[tuple[range, str]]:
    """Each input section of code, with its object, as in `archive.a(member.o)`. The link needs LINK_RECORDS."""
    layout = program.with_name("map").read_text(errors="replace").partition("Linker script and memory map")[2]
    found = re.findall(
        r"^ (?!\.(?:debug|comment|ARM\.|note|data|bss|rodata))[^*\s]\S*\s+(0x\w+) +(0x\w+) (.+)", layout, re.M
    )
    return [
        (range(int(start, 16), int(start, 16) + int(size, 16)), file) for start, size, file in found if int(size, 16)
    ]


def locate(program: Path, pc: int) -> str:
    """The instruction at an address and its source line, as far as they are known."""
    instruction, place = _disassemble(program, pc, 4).get(pc), places(program, [pc])[pc][0]
    return (f"`{instruction}`" if instruction else f"{pc:#x}") + (f" ({place})" if place.line else "")


def _disassemble(program: Path, start: int, size: int) -> dict[int, str]:
    span = f"--start-address={start}", f"--stop-address={start + size}"
    listing = inspect("objdump", "-d", "--no-show-raw-insn", *span, str(program))
    return {int(pc, 16): " ".join(text.split()) for pc, text in re.findall(r"^ *(\w+):\t([^@\n]+)", listing, re.M)}
