"""The instructions of a linked program, and which of them its functions could reach."""

from __future__ import annotations

import re
import struct
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from elftools.elf.elffile import ELFFile
from elftools.elf.sections import SymbolTableSection

from neoncrypto.audit.calls import Fault
from neoncrypto.audit.taint.ops import Facts
from neoncrypto.audit.taint.patterns import facts_by_pattern
from neoncrypto.audit.taint.pointers import linked_addresses
from neoncrypto.cores.disassembly import disassemble
from neoncrypto.cores.image import Image
from neoncrypto.isa.table import UnknownInstruction

_MAPPING_SYMBOL = re.compile(r"\$([atd])(\..*)?")
_FUNCTION = 2  # STT_FUNC
_LONGEST_GUESS = 256  # bytes to decode where the symbols promise no code
_LEAVING = re.compile(r"b(\.w)? #\w+|bx lr|v?pop(\.w)? \{.*\}|add(\.w|w)? sp, (sp, )?#\w+")
_LOAD_LITERAL = re.compile(r"ldr(?:[a-z]{2})?(?:\.w)? (\w+), \[pc(?:, #(-?\w+))?\]")
_ADD_PC = re.compile(r"add\S* (\w+), pc(?:, (\w+))?")
_IF_THEN = re.compile(r"it[te]{0,3}")
_NEARBY_BYTES = 64
_TRAPS = ("udf", "bkpt", "trap")
_PADDING = ("nop", "nop.w", "mov r8, r8", "mov r0, r0", "movs r0, r0", "andeq r0, r0, r0")


class Decoded(NamedTuple):
    size: int
    thumb: bool
    text: str


class Symbol(NamedTuple):
    name: str
    value: int
    is_function: bool


class Code:
    """An *entry* is an address with 1 added for Thumb. `own` is where the code lies that coverage is demanded of."""

    def __init__(self, image: Image, own: Sequence[range]) -> None:
        self.image = image
        self._own = sorted(own, key=lambda span: span.start)
        self._own_starts = [span.start for span in self._own]
        self.decoded: dict[int, Decoded] = {}
        self._successors: dict[int, list[int]] = {}
        self.symbols = _symbols(image.path)
        kinds = ((each.value, _MAPPING_SYMBOL.fullmatch(each.name)) for each in self.symbols)
        self._kinds = dict(sorted((address, match[1]) for address, match in kinds if match))
        self._kind_starts = list(self._kinds)
        self._entries = {each.value for each in self.symbols if each.is_function}
        self._function_starts = sorted(entry & ~1 for entry in self._entries)

    def is_own(self, address: int) -> bool:
        count = bisect_right(self._own_starts, address)
        return bool(count) and address in self._own[count - 1]

    def facts(self, address: int) -> Facts:
        try:
            return facts_by_pattern(self.decoded[address].text)
        except UnknownInstruction as error:
            raise Fault(f"cannot follow secrets through an {error}, at {self.image.locate(address)}") from None

    def decode(self, entry: int) -> None:
        """From here to the end of the function or to data, so that each if-then block is read from its start."""
        start, thumb = entry & ~1, bool(entry & 1)
        if start in self.decoded:
            return
        end = min(_following(self._kind_starts, start), _following(self._function_starts, start))
        code = self.image.code(start, _LONGEST_GUESS if self._kind(start) == "d" else end - start)
        for address, size, text in disassemble(code, start, thumb):
            if address in self.decoded:
                break
            self.decoded[address] = Decoded(size, thumb, text)
        if start not in self.decoded:
            raise Fault(f"cannot disassemble the instruction at {self.image.locate(start)}")

    def stretches(self, span: range) -> Iterator[tuple[int, bytes, bool]]:
        """What the assembler marked as code: where each stretch starts, its bytes, and whether it is Thumb."""
        for start in self._kind_starts[bisect_right(self._kind_starts, span.start - 1) :]:
            if start >= span.stop:
                break
            if self._kinds[start] != "d":
                end = min(_following(self._kind_starts, start), span.stop)
                yield start, self.image.code(start, end - start), self._kinds[start] == "t"

    def constants_before(self, address: int) -> list[int]:
        """The immediates and literals of the instructions that lead up to one, the nearest first."""
        found: list[int] = []
        for place in range(address, address - _NEARBY_BYTES, -2):
            _, thumb, text = self.decoded.get(place, (0, False, ""))
            if literal := self._literal(place, thumb, text):
                found.append(literal[1])
            elif not text.startswith(("b", "cb")) and "[" not in text:
                found += (int(number, 0) for number in re.findall(r"#(0x[0-9a-f]+|\d+)$", text))
        return list(dict.fromkeys(found))

    def function_around(self, address: int) -> list[int]:
        """Its instructions, as far as they have been decoded."""
        start = max((each for each in self._function_starts if each <= address), default=address)
        end = _following(self._function_starts, address)
        return sorted(pc for pc in self.decoded if start <= pc < end)

    def decider(self, fork: int) -> int:
        """Where to set the flags for a condition. The emulator does not stop at what an if-then block skips."""
        for place in range(fork - 2, fork - 16, -2):
            if place in self.decoded and _IF_THEN.fullmatch(mnemonic := self.decoded[place].text.split()[0]):
                count = sum(each in self.decoded for each in range(place + 2, fork + 2, 2))
                return place if count < len(mnemonic) else fork
        return fork

    def is_harmless(self, address: int) -> bool:
        """Whether an instruction only leads to another, or leaves. Compilers copy these to places that need none."""
        text = self.decoded[address].text
        return text in _PADDING or text.startswith(_TRAPS) or bool(_LEAVING.fullmatch(text))

    def successors(self, address: int) -> list[int]:
        """Entries. A call leads both to its target and to what follows it."""
        if address not in self._successors:
            self._successors[address] = list(self._find_successors(address))
        return self._successors[address]

    def _find_successors(self, address: int) -> Iterator[int]:
        size, thumb, text = self.decoded[address]
        if text.startswith(_TRAPS):
            return
        known, following = self.facts(address), address + size
        if known.target is not None:
            yield from self._past_veneer(known.target | (thumb != text.startswith("blx")))
        if known.computed:
            yield from self._pointed_to if known.calls or text.startswith("bx") else ()
            yield from () if known.calls else self._within_function(address)
        never_returns = known.calls and (self._kind(following) == "d" or self._starts_function(following))
        if known.conditional or not known.jumps or (known.calls and not never_returns):
            yield following | thumb

    def _past_veneer(self, entry: int) -> Iterator[int]:
        """The linker's stubs between ARM and Thumb are named after their targets, and are nobody's own code."""
        yield entry
        name = re.fullmatch(r"__(.+)_(?:from_thumb|from_arm|veneer)", self.image.function_at(entry & ~1)[1])
        if name and name[1] in self.image.symbols:
            yield self.image.symbols[name[1]]

    def _within_function(self, address: int) -> Iterator[int]:
        """Where a jump through a table may lead: to whatever follows another jump, or data."""
        count = bisect_right(self._function_starts, address)
        place, end = self._function_starts[count - 1] if count else address, _following(self._function_starts, address)
        starts_run = False
        while place < end and self.is_own(place):
            if self._kind(place) == "d":
                place, starts_run = _following(self._kind_starts, place), True
                continue
            self.decode(place | (self._kind(place) == "t"))
            size, thumb, text = self.decoded[place]
            if text not in _PADDING:
                if starts_run:
                    yield place | thumb
                known = self.facts(place)
                starts_run = known.jumps and not known.calls and (known.computed or not known.conditional)
            place += size

    @cached_property
    def _pointed_to(self) -> list[int]:
        """The own functions whose addresses are taken: by the linker, or as offsets for a later `add rN, pc`."""
        found = self._entries & linked_addresses(self.image.path)
        for start, code, thumb in (stretch for span in self._own for stretch in self.stretches(span)):
            if _may_add_pc(code, thumb):
                found |= self._entries & set(self._pc_relative_addresses(code, start, thumb))
        return sorted(entry for entry in found if self.is_own(entry & ~1))

    def _pc_relative_addresses(self, code: bytes, start: int, thumb: bool) -> Iterator[int]:
        """The sums of pc and a literal that an earlier instruction loads into the register that is added to it."""
        literals: dict[str, int] = {}
        for address, _, text in disassemble(code, start, thumb):
            if load := self._literal(address, thumb, text):
                literals[load[0]] = load[1]
            elif (add := _ADD_PC.fullmatch(text)) and (register := add[2] or add[1]) in literals:
                yield (address + (4 if thumb else 8) + literals[register]) % 2**32

    def _literal(self, address: int, thumb: bool, text: str) -> tuple[str, int] | None:
        """The register that an instruction loads from a literal pool, and the word."""
        if not (load := _LOAD_LITERAL.fullmatch(text)):
            return None
        place = (address + (4 if thumb else 8)) // 4 * 4 + int(load[2] or "0", 0)
        return load[1], int.from_bytes(self.image.code(place, 4), "little")

    def _kind(self, address: int) -> str:
        """`a` for ARM code, `t` for Thumb and `d` for data, as the assembler marked it."""
        count = bisect_right(self._kind_starts, address)
        return self._kinds[self._kind_starts[count - 1]] if count else "d"

    def _starts_function(self, address: int) -> bool:
        return _following(self._function_starts, address - 1) <= address + 2


def _symbols(path: Path) -> list[Symbol]:
    """With the local ones that share a name, which `Image` leaves out."""
    with path.open("rb") as file:
        table = ELFFile(file).get_section_by_name(".symtab")
        assert isinstance(table, SymbolTableSection)
        names, entries = table.stringtable.data(), struct.iter_unpack("<IIIBBH", table.data())
    return [
        Symbol(names[start : names.index(0, start)].decode(errors="replace"), value, kind & 0xF == _FUNCTION)
        for start, value, _, kind, _, section in entries
        if section
    ]


def _following(starts: list[int], address: int) -> int:
    count = bisect_right(starts, address)
    return starts[count] if count < len(starts) else 1 << 32


def _may_add_pc(code: bytes, thumb: bool) -> bool:
    """Whether anything is encoded as `add rN, pc`, or in ARM code `add rN, pc, rM`. Most assembly has none."""
    if thumb:
        return any(half & 0xFF78 == 0x4478 for half in memoryview(code[: len(code) // 2 * 2]).cast("H"))
    return any(word & 0x0FFF_0FF0 == 0x008F_0000 for word in memoryview(code[: len(code) // 4 * 4]).cast("I"))
