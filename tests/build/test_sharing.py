"""An object that directories share is the one that each would have compiled for itself."""

import subprocess

import pytest

from neoncrypto.build import sharing
from neoncrypto.build.archives import build
from neoncrypto.build.compilers import Compiler, find_compiler
from neoncrypto.build.elf import Elf
from neoncrypto.supercop.tree import Tree


def listing(path):
    """Code, constants, relocations and their symbols, less the line that names the file."""
    command = ["arm-linux-gnueabihf-objdump", "-dr", path]
    code = subprocess.run(command, capture_output=True, text=True, check=True).stdout.partition("format")[2]
    return code, Elf(path).loaded()


@pytest.mark.parametrize("name", ["neon", "m4"])
@pytest.mark.parametrize("line", ["gcc", "clang", "clang -mthumb -Os"])
def test_the_machine_code_is_the_same(name, line, tmp_path):
    built = build(Tree().find(f"crypto_stream/salsa20/{name}"), find_compiler(line))
    log = (built.directory / "build.log").read_text()
    borrowed = [path for path in built.directory.glob("*.[cS]") if f"-c {path.name}" not in log]
    assert {path.suffix for path in borrowed} == {".c", ".S"}
    for source in borrowed:
        subprocess.run([*built.compiler.words, *built.flags, "-c", source, "-o", tmp_path / "own.o"], check=True)
        assert listing(built.directory / f"objects/{source.stem}.o") == listing(tmp_path / "own.o")


def test_a_source_depends_on_all_that_it_may_include():
    files = {
        "a.c": b'#define NEXT "b.h"\n#include NEXT',
        "b.h": b"#include <inner/c.h>",
        "inner/c.h": b'#include "../b.h"',
        "other.h": b"",
    }
    assert list(sharing.shared_part("a.c", files, "ours")) == ["a.c", "b.h", "inner/c.h"]


def test_a_source_that_names_its_namespace_is_not_shared():
    assert not sharing.shared_part("a.c", {"a.c": b'#include "b.h"', "b.h": b"int ours_xor(void);"}, "ours")


def sibling_of(tmp_path, name, text, size=1):
    """Builds a directory whose source includes the generated header. Says too whether its object was borrowed."""
    directory = tmp_path / "crypto_hash/toy" / name
    directory.mkdir(parents=True)
    (directory / "api.h").write_text(f"#define CRYPTO_BYTES {size}\n")
    (directory / "hash.c").write_text(
        '#include <string.h>\n#include "crypto_hash.h"\n'
        "int crypto_hash(unsigned char *h, const unsigned char *m, unsigned long long n)\n"
        f"{{ (void)m; memcpy(h, {text}, n); return crypto_hash_BYTES; }}\n"
    )
    built = build(Tree(tmp_path).find(f"crypto_hash/toy/{name}"), find_compiler("gcc"))
    command = [*built.compiler.words, *built.flags, "-c", built.directory / "hash.c", "-o", tmp_path / "own.o"]
    subprocess.run(command, check=True)
    assert listing(built.directory / "objects/hash.o") == listing(tmp_path / "own.o")
    return "-c hash.c" not in (built.directory / "build.log").read_text()


def test_a_source_that_includes_generated_headers_is_shared_and_sees_its_own_sizes(tmp_path):
    assert sibling_of(tmp_path, "one", "crypto_hash_PRIMITIVE", size=1)
    assert sibling_of(tmp_path, "two", "crypto_hash_PRIMITIVE", size=2)


@pytest.mark.parametrize("text", ["crypto_hash_IMPLEMENTATION", "__func__"])
def test_a_source_that_spells_its_directory_is_not_shared(text, tmp_path):
    assert not sibling_of(tmp_path, "one", text)


def test_assembly_is_shared_between_levels_unless_it_can_tell_them_apart():
    small, usual = (Compiler(("cc", level)) for level in ("-Os", "-O2"))
    assert sharing.shared_line(small, "a.S", {"a.S": b"nop"}) == usual
    assert sharing.shared_line(small, "a.S", {"a.S": b'#include "b.h"', "b.h": b"#if __OPTIMIZE_SIZE__"}) == small
    assert sharing.shared_line(small, "a.c", {"a.c": b""}) == small


def test_only_generated_assembly_is_shared_between_instruction_sets():
    thumb, usual = Compiler(("cc", "-mthumb", "-O2")), Compiler(("cc", "-O2"))
    generated = b"// Generated from kernels/a.py\n.arm"
    assert sharing.shared_line(thumb, "a.S", {"a.S": generated}) == usual
    assert sharing.shared_line(thumb, "a.S", {"a.S": generated + b"\n#ifdef __thumb2__"}) == thumb
    assert sharing.shared_line(thumb, "a.S", {"a.S": b"nop"}) == thumb


def test_a_line_at_another_level_differs_in_nothing_else():
    assert Compiler(("cc", "-O2", "-g")).at_level("-O3") == Compiler(("cc", "-O3", "-g"))
    assert Compiler(("cc", "-g")).at_level("-Os") == Compiler(("cc", "-g", "-Os"))
