"""The enums and structures that Python shares with C are declared in both, so C checks each one."""

import ctypes
import subprocess
from enum import IntEnum
from pathlib import Path

import pytest

from neoncrypto.audit import outline
from neoncrypto.audit.taint import follower, ops
from neoncrypto.cores import decoding, machine, op, replay, timing
from neoncrypto.cores.catalogue import CORES

ENUMS = timing.Trait, timing.Engine, timing.Pipe, decoding.Flow, replay.Cause
STRUCTURES = {
    "parameters": timing.Parameters,
    "operand": op._Operand,
    "op": op.Op,
    "step": decoding._Step,
    "program": decoding._Program,
    "job": replay._Job,
    "recorder": machine._Recorder,
}


def refuted(claims, sources=("recorder.c", "replay.c")):
    """The claims that the C compiler finds false."""
    lines = [*(f'#include "{source}"' for source in sources), *(f'_Static_assert({c}, "{c}");' for c in claims)]
    command = ["cc", "-fsyntax-only", f"-I{Path(timing.__file__).parent}", "-xc", "-"]
    result = subprocess.run(command, input="\n".join(lines), capture_output=True, text=True, check=False)
    return result.stderr if result.returncode else ""


def values(enum):
    return [f"{name} == {member.value}" for name, member in enum.__members__.items() if name != "NONE"]


def layout(name, structure):
    fields = [
        f"offsetof(struct {name}, {field}) == {getattr(structure, field).offset}" for field, _ in structure._fields_
    ]
    return [f"sizeof(struct {name}) == {ctypes.sizeof(structure)}", *fields]


def test_c_and_python_agree():
    claims = [claim for enum in ENUMS for claim in values(enum)]
    claims += [claim for name, structure in STRUCTURES.items() for claim in layout(name, structure)]
    assert refuted([*claims, f"sizeof(struct tally) == {ctypes.sizeof(replay._Tally)}"]) == ""


def test_the_audits_hooks_agree_with_python():
    assert refuted(layout("outline", outline._State), ["stddef.h", Path(outline.__file__).with_suffix(".c")]) == ""
    claims = [*layout("op", ops.Op), *layout("follower", follower._State)]
    assert refuted(claims, ["stddef.h", follower._FOLLOW]) == ""


@pytest.mark.parametrize("core", CORES.values(), ids=CORES)
def test_each_core_fits_the_pipelines_rings(core):
    given = core.parameters
    limits = {
        "QUEUE_RING": max(given.neon_queue, given.load_queue),
        "WINDOW_RING": given.window,
        "PORTS": len(core.ports),
        "MOST_LINES": max(cache.bytes // cache.line_bytes for cache in (core.memory.code, core.memory.data)),
        "FETCH_RING": core.memory.fetches_ahead,
        "STORE_RING": core.memory.store_entries,
    }
    assert refuted(f"{size} <= {limit}" for limit, size in limits.items()) == ""


def test_memory_is_passed_field_by_field():
    names = [f"{cache}.{field}" for cache in ("code", "data") for field in timing.Cache._fields]
    names += timing.Memory._fields[2:]
    assert len(names) == len(replay.memory_words(timing.Memory()))
    claims = [f"offsetof(struct memory, {name}) == {4 * number}" for number, name in enumerate(names)]
    assert refuted([*claims, f"sizeof(struct memory) == {4 * len(names)}"]) == ""


def test_a_disagreement_is_noticed():
    assert "PERMUTE == 2" in refuted(values(IntEnum("Pipe", {"PERMUTE": 2})))
