from neoncrypto.cores.a8 import A8
from neoncrypto.kernels.arx.rotators import Rotator, SoonestRotator
from neoncrypto.kernels.arx.stagger import STURDY, TIGHT
from neoncrypto.kernels.arx.stagger_search import staggers


def test_the_tight_stagger_is_the_only_one_without_an_idle_cycle():
    assert staggers(A8, [Rotator] * 3, 12) == [TIGHT.turns]


def test_on_the_pessimistic_model_only_a_block_without_vsra_keeps_13_cycles():
    assert staggers(A8.pessimistic, [Rotator] * 3, 12) == staggers(A8.pessimistic, [Rotator] * 3, 13) == []
    for core in A8, A8.pessimistic:
        assert STURDY.turns in staggers(core, [Rotator, Rotator, SoonestRotator], 13)
