"""The cache, the headers on offer, and the harness's own C."""

import subprocess
from concurrent.futures import ProcessPoolExecutor

import pytest

from neoncrypto.base import cache
from neoncrypto.build.archives import C_SOURCES, build, library, link
from neoncrypto.build.binding import LINUX_DRIVER
from neoncrypto.build.compilers import find_compiler
from neoncrypto.development.lint import compiler_complaints
from neoncrypto.supercop.tree import Tree

# Compares the branch-free functions with C's operators at the edges of each type.
CRYPTOINT_CHECK = """
#define CHECK(T) \\
    for (int i = 0; i < 8; i++) for (int j = 0; j < 8; j++) { \\
        T top = (T)(1ULL << (8 * sizeof(T) - 1)), v[] = {0, 1, 2, (T)-1, (T)-2, top, (T)(top - 1), (T)(top + 1)}; \\
        T x = v[i], y = v[j], low = x, high = y; unsigned char s[8]; \\
        T##_minmax(&low, &high); T##_store_bigendian(s, x); \\
        if (T##_smaller_mask(x, y) != (T)-(x < y) || T##_leq_01(x, y) != (x <= y) || T##_equal_01(x, y) != (x == y) \\
            || T##_nonzero_mask(x) != (T)-!!x || T##_negative_01(x) != (x < 0) || T##_positive_01(x) != (x > 0) \\
            || low != (x < y ? x : y) || high != T##_max(x, y) || high != (x < y ? y : x) \\
            || T##_load_bigendian(s) != x || s[sizeof(T) - 1] != (unsigned char)x) return 1; \\
    }
"""


def count_a_making(counter):
    def make(directory):
        with counter.open("a") as file:
            file.write("made\n")
        subprocess.run(["sleep", "0.2"], check=True)
        (directory / "product").write_text("whole")

    return (cache.cached("test", str(counter), make) / "product").read_text()


def test_processes_that_want_one_entry_make_it_once(tmp_path):
    with ProcessPoolExecutor(4) as pool:
        assert list(pool.map(count_a_making, [tmp_path / "counter"] * 4)) == ["whole"] * 4
    assert (tmp_path / "counter").read_text() == "made\n"


def test_an_interrupted_entry_is_made_afresh(tmp_path, monkeypatch):
    def interrupted(directory):
        (directory / "half").touch()
        raise KeyboardInterrupt

    monkeypatch.setattr(cache, "CACHE", tmp_path)
    with pytest.raises(KeyboardInterrupt):
        cache.cached("test", 1, interrupted)
    assert not (cache.cached("test", 1, lambda directory: None) / "half").exists()


def test_a_caller_is_linked_with_the_nearest_name_or_ref(workshop):
    for name in "ref", "neon", "neona7", "armv6":
        (workshop.add("hash", name).parent / "used").touch()
    for name in "ref", "neon", "neona7", "neona9", "smith/neon", "other":
        (workshop.add("stream", name) / "calls.h").write_text('#include "crypto_hash_toy.h"\n')
    callers = Tree(workshop.tree).implementations("crypto_stream")
    chosen = {caller.name: caller.prerequisites()[0].name for caller in callers}
    assert chosen == {
        "ref": "ref",
        "neon": "neon",
        "neona7": "neona7",
        "neona9": "neon",
        "smith/neon": "neon",
        "other": "ref",
    }


def test_the_integer_headers_agree_with_c():
    types = [f"crypto_{sign}int{bits}" for sign in ("", "u") for bits in (8, 16, 32, 64)]
    includes, checks = "".join(f'#include "{name}.h"\n' for name in types), " ".join(f"CHECK({name})" for name in types)
    built = build(Tree().find("crypto_verify/16/ref"), find_compiler())
    program = link(built, {"check.c": f"{includes}{CRYPTOINT_CHECK}int main(void) {{ {checks} return 0; }}"})
    assert subprocess.run(["qemu-arm", "-cpu", "cortex-a8", program]).returncode == 0


@pytest.mark.parametrize("compiler", ["gcc", "clang"])
def test_the_harness_compiles_without_a_warning(compiler):
    others = [C_SOURCES / "probe.c", *C_SOURCES.glob("support/*"), *C_SOURCES.glob("freestanding/*")]
    assert library(find_compiler(compiler), [*LINUX_DRIVER, *sorted(others)], ["-Werror"]).exists()


def test_lint_objects_to_a_warning(workshop):
    workshop.add("hash", "clean")
    workshop.add("hash", "noisy", "int idle")
    clean, noisy = (compiler_complaints(each, find_compiler()) for each in Tree(workshop.tree).implementations())
    assert not clean and "idle" in noisy


def test_an_archive_for_link_time_optimisation_is_indexed(workshop):
    workshop.add("hash", "ref")
    (implementation,) = Tree(workshop.tree).implementations("crypto_hash")
    built = build(implementation, find_compiler("gcc").with_flags("-flto"))
    index = subprocess.run(["arm-linux-gnueabihf-nm", "-s", built.archive], capture_output=True, text=True, check=True)
    assert f"{implementation.namespace} in " in index.stdout
