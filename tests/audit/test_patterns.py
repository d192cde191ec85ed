"""Facts that come from an instruction's pattern are those that the instruction itself gives."""

import re

import pytest
from isa.test_sweep import forms

from neoncrypto.audit.taint import patterns
from neoncrypto.audit.taint.ops import facts
from neoncrypto.isa.table import UnknownInstruction


def outcome(find, text):
    try:
        return find(text)
    except UnknownInstruction as error:
        return str(error)


def disagreements(thumb):
    """Over every form, as it was found and with its core registers all the same."""
    texts = {each for text, _ in forms(thumb) for each in (text, re.sub(r"\br\d+\b(?!.*})", "r7", text))}
    return [text for text in texts if outcome(patterns.facts_by_pattern.__wrapped__, text) != outcome(facts, text)]


@pytest.mark.parametrize("thumb", [False, True])
def test_every_form_has_the_facts_of_its_pattern(thumb):
    assert disagreements(thumb) == []


@pytest.mark.parametrize("text", ["vmull.u32 q1, d2, d3", "vadd.i32 q9, q9, q9", "vmlal.s32 q0, d1, d0[1]"])
def test_registers_that_overlap(text):
    assert patterns.facts_by_pattern(text) == facts(text)


def test_stand_ins_that_stay_are_noticed(monkeypatch):
    monkeypatch.setattr(patterns, "_renamed", lambda known, _: known)
    assert disagreements(True)
