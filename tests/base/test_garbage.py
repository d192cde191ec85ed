import gc
import weakref

import pytest

from neoncrypto.base.garbage import collecting_afterwards


class Cycle:
    def __init__(self):
        self.itself = self


def test_cycles_go_at_the_end_even_of_work_that_fails():
    with pytest.raises(KeyError), collecting_afterwards():
        cycle = weakref.ref(Cycle())
        assert cycle() and not gc.isenabled()
        raise KeyError
    assert not cycle() and gc.isenabled()


def test_an_inner_use_leaves_the_collector_off():
    with collecting_afterwards():
        with collecting_afterwards():
            pass
        assert not gc.isenabled()
