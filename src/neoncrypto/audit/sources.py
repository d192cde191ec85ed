"""The source lines of linked code, and what the comments beside them state."""

from __future__ import annotations

import os
import re
import shutil
import subprocess
from collections.abc import Collection, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from elftools.dwarf.aranges import ARanges
from elftools.dwarf.dwarfinfo import DWARFInfo
from elftools.elf.elffile import ELFFile

UNREACHED = "Unreached:"
"""Opens a comment that says why the next statement, or some of it, cannot run."""

_COMMENT = re.compile(r"/\*.*?\*/|//[^\n]*|^[ \t]*@[^\n]*|\"(?:\\.|[^\"\\\n])*\"", re.S | re.M)
_LOCATION = re.compile(r"(.*):(\d+)")


class Place(NamedTuple):
    file: str
    line: int  # 0 if unknown, and then `file` may be an address.

    def __str__(self) -> str:
        return f"{Path(self.file).name}:{self.line}" if self.line else Path(self.file).name

    def by_name(self) -> Place:
        return Place(Path(self.file).name, self.line)


class Comment(NamedTuple):
    first: int
    last: int
    text: str
    is_alone: bool  # No code comes before it on its line.


def inspect(tool: str, *arguments: str, text: str = "") -> str:
    """What one of binutils prints."""
    command = [shutil.which(f"arm-linux-gnueabihf-{tool}") or tool, *arguments]
    return subprocess.run(command, input=text, capture_output=True, errors="replace", check=False).stdout


def places(program: Path, addresses: Collection[int]) -> dict[int, list[Place]]:
    """For each address its own line, and then each call through which it was inlined."""
    if not addresses:
        return {}
    listing = inspect("addr2line", "-aie", str(program), text="".join(f"{pc:#x}\n" for pc in addresses))
    found = {pc: [Place(f"{pc:#x}", 0)] for pc in addresses}
    for address, lines in re.findall(r"^(0x\w+)\n((?:(?!0x\w+$).*\n)*)", listing, re.M):
        known = [Place(file, int(line)) for file, line in _LOCATION.findall(lines) if int(line)]
        pc = int(address, 16)
        missed = _line_table(program, _unit_at(program, pc)) if lines.startswith("??") else {}
        found[pc] = known or [missed.get(pc, found[pc][0])]
    return found


def _unit_at(program: Path, pc: int) -> int | None:
    ranges = _unit_ranges(program)
    return ranges.cu_offset_at_addr(pc) if ranges and ranges.entries else None


@lru_cache(maxsize=2)
def _unit_ranges(program: Path) -> ARanges | None:
    return _debug_information(program).get_aranges()


@lru_cache(maxsize=2)
def _debug_information(program: Path) -> DWARFInfo:
    with program.open("rb") as file:
        return ELFFile(file).get_dwarf_info(relocate_dwarf_sections=False)  # The linker has done that.


@lru_cache(maxsize=16)
def _line_table(program: Path, unit_offset: int | None) -> dict[int, Place]:
    """addr2line finds no line where clang has assembled several sections: it misreads their list of ranges."""
    dwarf = _debug_information(program)
    if unit_offset is None or not (table := dwarf.line_program_for_CU(unit := dwarf.get_CU_at(unit_offset))):
        return {}
    directory = unit.get_top_DIE().attributes["DW_AT_comp_dir"].value
    names = [os.fsdecode(os.path.join(directory, each.name)) for each in table["file_entry"]]
    rows = (each.state for each in table.get_entries() if each.state and not each.state.end_sequence)
    return {row.address: Place(names[row.file - (table["version"] < 5)], row.line) for row in rows}


def summary(lines: Sequence[Place]) -> str:
    """Sorted places, as `a.c:3-5,9 b.S:7`."""
    spans: dict[str, list[list[int]]] = {}
    for file, line in lines:
        ours = spans.setdefault(Path(file).name, [])
        if ours and line <= ours[-1][1] + 1:
            ours[-1][1] = max(line, ours[-1][1])
        elif line:
            ours.append([line, line])
    texts = {name: ",".join(f"{a}-{b}" if a < b else f"{a}" for a, b in ours) for name, ours in spans.items()}
    return " ".join(f"{name}:{text}" if text else name for name, text in texts.items())


def comments(source: str) -> list[Comment]:
    """Comments on neighbouring lines count as one."""
    found: list[Comment] = []
    line, position = 1, 0
    for match in _COMMENT.finditer(source):
        line, position = line + source.count("\n", position, match.start()), match.start()
        if not match[0].startswith('"'):
            words = re.sub(r"^\s*(/\*|//|\*(?!/)|@)|\*/$|\\$", " ", match[0], flags=re.M).split()
            is_alone = not source[source.rfind("\n", 0, position) + 1 : position].strip()
            comment = Comment(line, line + match[0].count("\n"), " ".join(words), is_alone)
            if is_alone and found and found[-1].is_alone and found[-1].last == line - 1:
                earlier = found.pop()
                comment = comment._replace(first=earlier.first, text=f"{earlier.text} {comment.text}")
            found.append(comment)
    return found


def without_comments(source: str) -> str:
    """Strings go too. Every line keeps its number."""
    return _COMMENT.sub(lambda match: " " + "\n" * match[0].count("\n"), source)


def stated_reason(place: Place) -> tuple[Place, str] | None:
    """Why a line cannot run, and where that is said."""
    return _stated_reasons(place.file).get(place.line)


@cache
def _stated_reasons(file: str) -> dict[int, tuple[Place, str]]:
    source = Path(file).read_text(errors="replace") if Path(file).is_file() else ""
    lines, found = source.split("\n"), {}
    for comment in comments(source) if UNREACHED in source else ():
        if reason := comment.text.partition(UNREACHED)[2].strip():
            covered = _statement(lines, comment.last + 1, file) if comment.is_alone else [comment.first]
            found.update(dict.fromkeys(covered, (Place(file, comment.first), reason)))
    return found


def _statement(lines: Sequence[str], first: int, file: str) -> range:
    """In C, a line and, unless it opens a loop, those indented beneath it. In assembly, all up to the next label."""

    def indent(line: str) -> int:
        return len(line) - len(line.lstrip())

    def belongs(line: str) -> bool:
        if file.lower().endswith(".s"):
            return not re.match(r"\s*[\w.$()]+:", line)
        is_beneath = line.strip() in ("", "{") or indent(line) > indent(lines[first - 1])
        return is_beneath and not re.match(r"\s*(for|while|do)\b", lines[first - 1])

    end = first + 1
    while end <= len(lines) and belongs(lines[end - 1]):
        end += 1
    return range(first, end)
