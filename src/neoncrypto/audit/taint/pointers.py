"""The addresses that the linker has written into a program. A number that merely equals an address is not one."""

from __future__ import annotations

import struct
from pathlib import Path

from elftools.elf.constants import SH_FLAGS
from elftools.elf.elffile import ELFFile
from elftools.elf.enums import ENUM_RELOC_TYPE_ARM
from elftools.elf.sections import SymbolTableSection

_WORDS = {ENUM_RELOC_TYPE_ARM[f"R_ARM_{name}"] for name in ("ABS32", "TARGET1")}
_LOW_HALVES = {ENUM_RELOC_TYPE_ARM[f"R_ARM_{name}"] for name in ("MOVW_ABS_NC", "THM_MOVW_ABS_NC")}


def linked_addresses(program: Path) -> set[int]:
    """Those in words, in the global offset table and in a `movw`. The link must have kept its relocations."""
    found: set[int] = set()
    with program.open("rb") as file:
        elf = ELFFile(file)
        if table := elf.get_section_by_name(".got"):
            found.update(word for (word,) in struct.iter_unpack("<I", table.data()))
        for relocations in elf.iter_sections("SHT_REL"):
            section, symbols = (elf.get_section(relocations[field]) for field in ("sh_info", "sh_link"))
            assert isinstance(symbols, SymbolTableSection)
            if section["sh_flags"] & SH_FLAGS.SHF_ALLOC:
                contents = section.data()
                for address, info in struct.iter_unpack("<II", relocations.data()):
                    symbol, kind = divmod(info, 256)
                    if kind in _WORDS:
                        found.update(struct.unpack_from("<I", contents, address - section["sh_addr"]))
                    elif kind in _LOW_HALVES:
                        found.add(symbols.get_symbol(symbol)["st_value"])
    return found
