"""Reads unified assembler syntax: what we emit, and what disassemblers print."""

from __future__ import annotations

import re
from dataclasses import replace
from functools import cache

from neoncrypto.isa.datatypes import check_datatype
from neoncrypto.isa.instruction import (
    ALL_LANES,
    D0,
    FLAGS,
    SP,
    Address,
    Immediate,
    Instruction,
    Lane,
    Operand,
    Register,
    RegisterList,
    Shifted,
    Symbol,
)
from neoncrypto.isa.table import FORMS, UnknownInstruction

CONDITIONS = ("eq", "ne", "cs", "cc", "mi", "pl", "vs", "vc", "hi", "ls", "ge", "lt", "gt", "le")
_CONDITION_SPELLINGS = {"": "", "hs": "cs", "lo": "cc", **{name: name for name in CONDITIONS}}
_CORE_NAMES = [*(f"r{number}" for number in range(13)), "sp", "lr", "pc"]
_CORE_UNITS = {"sb": 9, "sl": 10, "fp": 11, "ip": 12, **{name: unit for unit, name in enumerate(_CORE_NAMES)}}
STACK_ALIASES = {"push": "stmdb", "pop": "ldm", "vpush": "vstmdb", "vpop": "vldmia"}
_SPELLINGS = {
    **dict.fromkeys(("vldm", "fldmiax"), "vldmia"),
    **dict.fromkeys(("vstm", "fstmiax"), "vstmia"),
    "fldmdbx": "vldmdb",
    "fstmdbx": "vstmdb",
}
_MAY_SET_FLAGS = {"alu", "move", "shift", "multiply", "multiply_long"}
_TAKE_A_NAME = {"branch", "if_then", "hint", "load", "load_pair", "vload_register"}
_ADDRESS = re.compile(r"\w+(\s*:\s*\w+)?(,#[^,]+|,-?\w+(,(lsl|lsr|asr|ror) ?#[^,]+|,rrx)?)?")
_FLOAT = re.compile(r"#-?\d+\.\d+(e[-+]\d+)?")
_SHIFT = re.compile(r"(lsl|lsr|asr|ror|rrx)\b\s*(.*)")
_TOP_LEVEL_ITEM = re.compile(r"\s*(\{[^}]*\}|\[[^\]]*\]!?|[^,]+)\s*,?")


def opposite(condition: str) -> str:
    return CONDITIONS[CONDITIONS.index(condition) ^ 1]


def unit_name(unit: int) -> str:
    return "flags" if unit == FLAGS else _CORE_NAMES[unit] if unit < D0 else f"d{unit - D0}"


@cache
def parse(text: str) -> Instruction:
    """One instruction, without label or comment. Shorthands (push, two-operand add) become their full forms."""
    head, _, rest = " ".join(text.split()).replace("APSR_nzcv,", "apsr_nzcv,").partition(" ")
    name, _, datatype = re.sub(r"\.[wn]$", "", head).partition(".")
    try:
        mnemonic, sets_flags, condition = _split_name(name)
        operands = _parse_operands(mnemonic, _TOP_LEVEL_ITEM.findall(rest))
    except (KeyError, ValueError, IndexError) as error:
        raise UnknownInstruction(f"unknown instruction: {text.strip()}") from error
    instruction = Instruction(STACK_ALIASES.get(mnemonic, mnemonic), operands, datatype, condition, sets_flags)
    check_datatype(instruction)
    return instruction


@cache
def _split_name(name: str) -> tuple[str, bool, str]:
    for spelling, condition in _CONDITION_SPELLINGS.items():
        if name.endswith(spelling):
            stem = name[: len(name) - len(spelling)]
            stem = _SPELLINGS.get(stem, stem)
            if stem in FORMS or stem in STACK_ALIASES:
                return stem, False, condition
            if stem.endswith("s") and stem[:-1] in FORMS and FORMS[stem[:-1]].group in _MAY_SET_FLAGS:
                return stem[:-1], True, condition
    raise KeyError(name)


def _parse_operands(mnemonic: str, items: list[str]) -> tuple[Operand, ...]:
    if mnemonic in STACK_ALIASES:
        return Address((SP,), update="!", bare=True), _parse_list(items[0])
    kind = FORMS[mnemonic].group
    if kind.endswith("_multiple"):
        base = Address((_CORE_UNITS[items[0].rstrip("!")],), update="!" if "!" in items[0] else "", bare=True)
        return base, _parse_list(items[1])
    operands: list[Operand] = []
    for number, item in enumerate(items):
        shift = _SHIFT.fullmatch(item)
        if item.startswith("["):
            operands.append(_parse_address(item, items[number + 1 :]))
            break
        if shift and operands:
            shifted = operands[-1]
            if not (isinstance(shifted, Register) and shifted.kind == "r") or (shift[1] == "rrx") == bool(shift[2]):
                raise ValueError(item)
            by_register = (_CORE_UNITS[shift[2]],) if shift[2] in _CORE_UNITS else ()
            amount = 0 if by_register or not shift[2] else _parse_number(shift[2])
            operands[-1] = Shifted(operands[-1].units + by_register, shift[1], amount)
        else:
            operands.append(_parse_list(item) if item.startswith("{") else _parse_simple(item))
    # Anywhere else, a name is a misspelt register.
    registers_end = len(operands) - (kind in _TAKE_A_NAME or mnemonic == "adr")
    names_system_state = kind in ("system", "vstatus") or mnemonic in ("mrc", "mrs", "msr")
    names = (operand.text for operand in operands[:registers_end] if isinstance(operand, Symbol))
    if not names_system_state and not all(kind.startswith("v") and _FLOAT.fullmatch(name) for name in names):
        raise ValueError(items)
    if len(operands) == 2 and (kind == "alu" or mnemonic in ("lsl", "lsr", "asr", "ror", "mul")):
        operands.insert(0, operands[0])
    return tuple(operands)


def _parse_number(text: str) -> int:
    return int(text.lstrip("#"), 0)


@cache
def _parse_simple(item: str) -> Operand:
    if item in _CORE_UNITS:
        return Register("r", (_CORE_UNITS[item],))
    if _FLOAT.fullmatch(item):
        return Symbol(item)
    if item.startswith("#"):
        return Immediate(_parse_number(item))
    match = re.fullmatch(r"([sdq])(\d+)(?:\[(\d)\])?", item)
    if not match:
        if not re.fullmatch(r"[\w.$]+", item):
            raise ValueError(item)
        return Symbol(item)
    kind, number = match[1], int(match[2])
    if number >= (16 if kind == "q" else 32):
        raise ValueError(item)
    if kind == "s":
        return Lane((D0 + number // 2,), number % 2, as_s_register=True)
    if match[3]:
        return Lane((D0 + number,), int(match[3]))
    return Register(kind, (D0 + 2 * number, D0 + 2 * number + 1) if kind == "q" else (D0 + number,))


@cache
def _parse_list(item: str) -> RegisterList:
    if re.fullmatch(r"\{s\d+(\s*[-,]\s*s\d+)*\}", item):
        return _parse_singles(item)
    lane = re.search(r"\[(\d?)\]", item)
    units: list[int] = []
    for span in re.sub(r"\[\d?\]", "", item).strip("{}").split(","):
        ends = [_parse_simple(end.strip()).units for end in span.split("-")]
        if ends[0] > ends[-1]:
            raise ValueError(span)
        units += range(ends[0][0], ends[-1][-1] + 1)
    if not item.endswith("}") or len({unit < D0 for unit in units}) > 1:
        raise ValueError(item)
    index = None if not lane else int(lane[1]) if lane[1] else ALL_LANES
    return RegisterList("r" if units[0] < D0 else "d", tuple(dict.fromkeys(units)), index)


def _parse_singles(item: str) -> RegisterList:
    first, *_, last = (int(number) for number in re.findall(r"\d+", item) * 2)
    if not first <= last < 32:
        raise ValueError(item)
    units = tuple(range(D0 + first // 2, D0 + last // 2 + 1))
    return RegisterList("d", units, singles=range(first % 2, first % 2 + last - first + 1))


def _parse_address(item: str, after: list[str]) -> Address:
    base, *inside = (part.strip() for part in item.strip("[]!").split(","))
    if (after and (inside or item.endswith("!"))) or not _ADDRESS.fullmatch(",".join([base, *inside, *after])):
        raise ValueError(item)
    base, _, align = (part.strip() for part in base.partition(":"))
    update = "post" if after else "!" if item.endswith("!") else ""
    address = Address((_CORE_UNITS[base],), update=update, align=int(align, 0) if align else 0)
    for part in after or inside:
        shift = _SHIFT.fullmatch(part)
        if shift and address.units[1:]:
            address = replace(address, shift=shift[1], amount=_parse_number(shift[2] or "0"))
        elif part.startswith("#"):
            address = replace(address, offset=_parse_number(part))
        else:
            address = replace(address, units=(*address.units, _CORE_UNITS[part.lstrip("-")]), subtract=part[0] == "-")
    return address
