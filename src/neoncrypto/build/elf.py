"""The little that the harness reads from a 32-bit little-endian ELF file, as `size` and `nm` would report it."""

from __future__ import annotations

import struct
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

_SYMBOL_TABLE, _NOTE, _NO_BITS, _INIT_ARRAY, _ARM_ATTRIBUTES = 2, 7, 8, 14, 0x70000003
_WRITE, _ALLOCATE, _EXECUTE, _THREAD_LOCAL = 1, 2, 4, 0x400
_GLOBAL, _WEAK, _FUNCTION = 1, 2, 2
_ABSOLUTE, _COMMON = 0xFFF1, 0xFFF2
_SYMBOL_BYTES, _OFFSET_IN_HEADER = 16, 16  # A section's size follows its offset.


class _Section(NamedTuple):
    name: int
    type: int
    flags: int
    address: int
    offset: int
    size: int
    link: int

    @property
    def letter(self) -> str:
        if self.flags & _EXECUTE:
            return "T"
        if self.type == _NO_BITS:
            return "B"
        return "D" if self.flags & _WRITE else "R"


class _Symbol(NamedTuple):
    name: str
    binding: int
    section: int
    type: int
    value: int
    size: int


class Elf:
    def __init__(self, path: Path) -> None:
        self._image = path.read_bytes()
        (table,) = struct.unpack_from("<I", self._image, 32)
        stride, count = struct.unpack_from("<HH", self._image, 46)
        self._headers = range(table, table + count * stride, stride)
        self._sections = [_Section(*struct.unpack_from("<7I", self._image, header)) for header in self._headers]

    def sizes(self) -> tuple[int, int, int]:
        """Bytes of code and constants, of initialised data, and of zeroed data."""
        loaded = [section for section in self._sections if section.flags & _ALLOCATE]
        text, data, bss = (sum(s.size for s in loaded if s.letter in letters) for letters in ("TR", "D", "B"))
        return text, data, bss

    def loaded(self) -> list[tuple[int, bytes]]:
        """The address and contents of each section of code or data. Notes, such as the build's id, are left out."""
        return [
            (s.address, bytes(s.size) if s.type == _NO_BITS else self._image[s.offset : s.offset + s.size])
            for s in self._sections
            if s.flags & _ALLOCATE and s.type != _NOTE
        ]

    def global_symbols(self) -> dict[str, str]:
        """Each defined global symbol and its `nm` letter."""
        symbols = {}
        for name, binding, index, *_ in self._symbols():
            if index and binding in (_GLOBAL, _WEAK):
                letter = {_ABSOLUTE: "A", _COMMON: "C"}.get(index) or self._sections[index].letter
                symbols[name] = "W" if binding == _WEAK else letter
        return symbols

    def symbol_names(self) -> set[str]:
        """Local and undefined ones too."""
        return {symbol.name for symbol in self._symbols()}

    def symbol_values(self) -> dict[str, int]:
        """Of the defined ones. Globals come last, and so replace locals of the same name."""
        return {symbol.name: symbol.value for symbol in self._symbols() if symbol.section}

    def with_symbols_renamed(self, old: str, new: str) -> bytes:
        """The file, with `old` replaced in each symbol's name. A longer table of names goes at its end."""
        image = bytearray(self._image)
        for table in (section for section in self._sections if section.type == _SYMBOL_TABLE):
            names = bytearray(self._contents(self._sections[table.link]))
            for entry in range(table.offset, table.offset + table.size, _SYMBOL_BYTES):
                (start,) = struct.unpack_from("<I", image, entry)
                if old.encode() in (name := names[start : names.index(0, start) + 1]):
                    struct.pack_into("<I", image, entry, len(names))
                    names += name.replace(old.encode(), new.encode())
            struct.pack_into("<II", image, self._headers[table.link] + _OFFSET_IN_HEADER, len(image), len(names))
            image += names
        return bytes(image)

    def symbol_sizes(self) -> list[tuple[str, int]]:
        return [(symbol.name, symbol.size) for symbol in self._symbols() if symbol.size]

    def has_start_up_work(self) -> bool:
        """Whether it has constructors or thread-local data."""
        return any(s.size and (s.type == _INIT_ARRAY or s.flags & _THREAD_LOCAL) for s in self._sections)

    def locate(self, address: int) -> str:
        """As `function+0x1a`; nothing outside the code. Assembly often leaves its global symbols without a type."""
        address &= ~1
        before = [each for each in self._code_before(address) if each.type == _FUNCTION or each.binding]
        nearest = max(before, key=lambda each: (each.value & ~1, each.type, -len(each.name)), default=None)
        return f"{nearest.name}+{address - (nearest.value & ~1):#x}" if nearest else ""

    def is_thumb(self, address: int) -> bool | None:
        """Whether the assembler put Thumb or ARM code there, if either."""
        marks = sorted((each.value, each.name[:2]) for each in self._code_before(address & ~1) if each.name[:1] == "$")
        return {"$t": True, "$a": False}.get(marks[-1][1]) if marks else None

    def _code_before(self, address: int) -> list[_Symbol]:
        """The symbols up to this address in its section, if that is code."""
        code = (
            index for index, s in enumerate(self._sections) if s.letter == "T" and 0 <= address - s.address < s.size
        )
        section = next(code, None)
        return [each for each in self._symbols() if each.section == section and each.value & ~1 <= address]

    def allows_neon(self) -> bool:
        """Whether the object was built with NEON switched on, by a flag or by `.fpu`."""
        return bool(self._attribute(12))  # Tag_Advanced_SIMD_arch

    def architecture(self) -> int:
        """The version of ARM that the object was built for, from 6 to 8. Thumb-2 counts as 7."""
        tag = self._attribute(6)  # Tag_CPU_arch: 8 is v6T2, 10 is v7, 11 to 13 are the Cortex-Ms', and 14 is v8-A.
        return 8 if tag >= 14 else 7 if tag in (8, 10, 13) else 6

    def _attribute(self, tag: int) -> int:
        sections = (section for section in self._sections if section.type == _ARM_ATTRIBUTES)
        return max((_file_attributes(self._contents(section)).get(tag, 0) for section in sections), default=0)

    def _symbols(self) -> Iterator[_Symbol]:
        for table in (section for section in self._sections if section.type == _SYMBOL_TABLE):
            names = self._contents(self._sections[table.link])
            for name, value, size, info, _, index in struct.iter_unpack("<IIIBBH", self._contents(table)):
                text = names[name : names.index(0, name)].decode(errors="replace")
                yield _Symbol(text, info >> 4, index, info & 15, value, size)

    def _contents(self, section: _Section) -> bytes:
        return self._image[section.offset : section.offset + section.size]


def _file_attributes(section: bytes) -> dict[int, int]:
    """The numeric attributes of the "aeabi" subsection. Every tag and value that ARM defines fits in a byte."""
    position = section.index(b"aeabi\0") + 6
    (size,) = struct.unpack_from("<I", section, position + 1)
    end, position = position + size, position + 5
    attributes = {}
    while position < end:
        tag = section[position]
        if tag in (4, 5) or (tag > 32 and tag % 2):  # These carry text.
            position = section.index(0, position) + 1
        else:
            attributes[tag] = section[position + 1]
            position += 2
    return attributes
