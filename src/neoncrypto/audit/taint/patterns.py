"""The facts of an instruction, from those of its *pattern*: the same instruction on stand-in registers.

Unrolled code repeats few patterns on ever new registers, and renaming costs a sixth of working the facts out.
"""

from __future__ import annotations

import re
from functools import cache

from neoncrypto.audit.taint.ops import Facts, Op, facts, slots_of
from neoncrypto.isa.table import UnknownInstruction

_REGISTER = re.compile(r"\b([rdq]\d+|sb|sl|fp|ip)\b")  # but sp, lr and pc, which mean more than their slots
_IMPLIES_REGISTERS = re.compile(r"\w-|[ {]s\d")  # A range, or half of a d register.
_MAY_JUMP = re.compile(r"(c?b\S* (?:\w+, )?)#(\w+)")
_SAME_SLOTS = bytes(range(256))


@cache
def facts_by_pattern(text: str) -> Facts:
    """Equal to `facts(text)`."""
    if _IMPLIES_REGISTERS.search(text):
        return facts(text)
    try:
        if (jump := _MAY_JUMP.fullmatch(text)) and (known := facts(f"{jump[1]}#0")).target is not None:
            return known._replace(target=int(jump[2], 0))
        pattern, slots = _pattern(text)
        return _renamed(facts(pattern), slots)
    except UnknownInstruction:
        return facts(text)  # Its complaint names the real registers.


def _pattern(text: str) -> tuple[str, bytearray]:
    """With a table from the slots of the stand-ins to the real ones. A register that comes twice has one stand-in."""
    parts, slots = _REGISTER.split(text), bytearray(_SAME_SLOTS)
    stand_ins: dict[str, str] = {}
    core = neon = 0
    for name in dict.fromkeys(parts[1::2]):
        if name[0] in "dq":
            stand_ins[name], neon = f"q{neon}" if name[0] == "q" else f"d{2 * neon}", neon + 1
        else:
            stand_ins[name], core = f"r{core}", core + 1
        real, first = slots_of(name), slots_of(stand_ins[name])[0]
        slots[first : first + len(real)] = real
    parts[1::2] = map(stand_ins.__getitem__, parts[1::2])
    return "".join(parts), slots


def _renamed(known: Facts, slots: bytearray) -> Facts:
    op = bytearray(known.op)
    for field in Op.base, Op.index, Op.step, Op.sources, Op.slots:
        span = slice(field.offset, field.offset + field.size)
        op[span] = op[span].translate(slots)
    return known._replace(op=bytes(op), exposed={slots[slot]: what for slot, what in known.exposed.items()})
