"""Checks on the object files: what lets them be linked into any program or shared library."""

from __future__ import annotations

import io
import re
from collections.abc import Iterator
from functools import lru_cache

from elftools.elf.constants import SH_FLAGS
from elftools.elf.elffile import ELFFile
from elftools.elf.enums import ENUM_RELOC_TYPE_ARM
from elftools.elf.relocation import RelocationSection
from elftools.elf.sections import Section, SymbolTableSection

from neoncrypto.audit.calls import Fault
from neoncrypto.audit.subject import Subject

_ALLOWED_IMPORT = re.compile(
    r"mem(cpy|move|set|cmp)|bcmp|randombytes|crypto_\w+|__aeabi_\w+|__\w+[sd]i[23]|_GLOBAL_OFFSET_TABLE_"
)
_STACK_PROTECTOR = ("__stack_chk_fail", "__stack_chk_guard")
_ABSOLUTE = {number for name, number in ENUM_RELOC_TYPE_ARM.items() if "ABS" in name}


def objects(subject: Subject) -> None:
    """No warning, stray or untyped symbol, writable data, text relocation, executable stack or use of the heap."""
    built = subject.program.build
    problems = [f"{source}: {text.strip()}" for source, text in built.messages.items()]
    for path in built.objects:
        problems += [f"{path.name}: {each}" for each in _problems(path.read_bytes(), built.implementation.namespace)]
    if problems:
        raise Fault("; ".join(problems))


@lru_cache(maxsize=64)
def _problems(image: bytes, namespace: str) -> tuple[str, ...]:
    """Several lines make the same object of an assembly file."""
    sections = list(ELFFile(io.BytesIO(image)).iter_sections())
    return tuple(dict.fromkeys([*_section_problems(sections), *_symbol_problems(sections, namespace)]))


def _section_problems(sections: list[Section]) -> Iterator[str]:
    if not any(each.name == ".note.GNU-stack" and not each["sh_flags"] & SH_FLAGS.SHF_EXECINSTR for each in sections):
        yield "asks for an executable stack (.note.GNU-stack)"
    for section in sections:
        if (
            section["sh_flags"] & SH_FLAGS.SHF_WRITE
            and section["sh_size"]
            and not section.name.startswith(".data.rel.ro")
        ):
            yield f"has writable data in {section.name}"
        if isinstance(section, RelocationSection):
            target = sections[section["sh_info"]]
            read_only = target["sh_flags"] & (SH_FLAGS.SHF_ALLOC | SH_FLAGS.SHF_WRITE) == SH_FLAGS.SHF_ALLOC
            if read_only and any(each["r_info_type"] in _ABSOLUTE for each in section.iter_relocations()):
                yield f"has an absolute address in {target.name}"


def _symbol_problems(sections: list[Section], namespace: str) -> Iterator[str]:
    tables = (section for section in sections if isinstance(section, SymbolTableSection))
    # The local symbols come first, and sh_info counts them.
    for symbol in (table.get_symbol(at) for table in tables for at in range(table["sh_info"], table.num_symbols())):
        name, index = symbol.name, symbol["st_shndx"]
        if index == "SHN_UNDEF":
            if not _ALLOWED_IMPORT.fullmatch(name) and name not in _STACK_PROTECTOR:
                yield f"needs {name}"
            continue
        if not f"{name}_".startswith(f"{namespace}_"):
            yield f"defines {name} outside its namespace"
        if index == "SHN_COMMON":
            yield f"has writable data in {name}"
        in_code = isinstance(index, int) and sections[index]["sh_flags"] & SH_FLAGS.SHF_EXECINSTR
        if in_code and symbol["st_info"]["type"] == "STT_NOTYPE":
            yield f"gives {name} no .type"
