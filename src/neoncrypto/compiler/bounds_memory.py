"""What the interval analysis knows about memory at one point of a kernel."""

from __future__ import annotations

from dataclasses import replace
from itertools import accumulate

from neoncrypto.compiler.intervals import Intervals
from neoncrypto.compiler.program import STACK, Claim, Location, Program
from neoncrypto.isa.meaning import Bits, Field
from neoncrypto.isa.meaning.fields import row_of, size

Memory = dict[Location, Bits]
"""What was last stored, in the shortest rows of whole bytes."""

_BITS = Intervals(wrapping=True)


def region_claim(program: Program, location: Location, length: int) -> Claim | None:
    """What `holds` says about these bytes, lane by lane."""
    if location.region not in program.contents:
        return None
    start, claim = program.contents[location.region]
    offset = location.offset - (start.offset if location.root == start.root else 0)
    first, count, pattern = 8 * offset // claim.bits, 8 * length // claim.bits, claim.ranges
    if 8 * offset % claim.bits or 8 * length % claim.bits:
        return replace(claim, ranges=())
    return replace(claim, ranges=tuple(pattern[(first + lane) % len(pattern)] for lane in range(count)))


def recall(program: Program, memory: Memory, location: Location, length: int) -> Bits:
    """Bytes of a table, or that this kernel stored; any others are unknown."""
    contents, offset = location.region.contents, location.offset
    if contents and not any(location.root in block.parameters for block in program.blocks):
        makers = (node for node in program.blocks[0].nodes if location.root in node.outputs.values())
        if any(node.shape.mnemonic == "adr" for node in makers):
            return row_of(contents[offset : offset + length], 8)
    if size(exact := memory.get(location, ())) == 8 * length:
        return exact
    base = location.region, location.root, location.root_align
    nearby = {at.offset: stored for at, stored in memory.items() if (at.region, at.root, at.root_align) == base}
    row: Bits = ()
    while (done := size(row) // 8) < length:
        for back in range(8):
            if (stored := nearby.get(offset + done - back)) and size(stored) > 8 * back:
                row += _BITS.cut(stored, 8 * back, 8 * (length - done))
                break
        else:
            row += (Field(_BITS.unknown(8), 8),)
    return row


def remember(memory: Memory, location: Location, row: Bits) -> None:
    end = location.offset + size(row) // 8
    for old, stored in list(memory.items()):
        if old.root == location.root and (old.region is location.region or old.root == STACK):
            overwritten = old.offset < end and location.offset < old.offset + size(stored) // 8
        else:
            overwritten = old.region is location.region or not (old.region.exclusive or location.region.exclusive)
        if overwritten:
            del memory[old]
    edges = [0, *(edge for edge in accumulate(field.bits for field in row) if edge % 8 == 0)]
    for start, stop in zip(edges, edges[1:]):
        memory[replace(location, offset=location.offset + start // 8)] = _BITS.cut(row, start, stop - start)
