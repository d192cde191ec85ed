"""Submissions: complete, reproducible, and harmless to what SUPERCOP already holds."""

import os
import shutil
import tarfile

import pytest

from neoncrypto import cli
from neoncrypto.base.errors import UserError
from neoncrypto.base.paths import PACKAGE, ROOT
from neoncrypto.build.archives import build
from neoncrypto.build.compilers import find_compiler
from neoncrypto.supercop.export import Choice, install, write_tarball
from neoncrypto.supercop.tree import Tree

OLD, NEW = "crypto_core/salsa20", "crypto_core/salsa208"


@pytest.fixture
def ours(tmp_path):
    """Two primitives, one of which links to the other's files and is taken to be new."""
    root = tmp_path / "ours"
    for primitive in OLD, NEW:
        shutil.copytree(ROOT / primitive / "ref", root / primitive / "ref", symlinks=True)
        for name in "checksumsmall", "description":
            shutil.copy(ROOT / primitive / name, root / primitive)
    shutil.copytree(ROOT / "common", root / "common")
    shutil.copy(ROOT / "LICENSE", root)
    (root / "checksums").write_text(
        "crypto_core\tsalsa20\t0\t0\tupstream: published\ncrypto_core\tsalsa208\t0\t0\tours\n"
    )
    return root


@pytest.fixture
def supercop(tmp_path):
    (tmp_path / "supercop" / OLD / "ref").mkdir(parents=True)
    for name in "ref/core.c", "description":
        (tmp_path / "supercop" / OLD / name).write_text("upstream's")
    return tmp_path / "supercop"


def contents(root):
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in root.rglob("*") if path.is_file()}


def test_install_adds_to_old_primitives_and_brings_new_ones_whole(ours, supercop):
    before = contents(supercop)
    install(Tree(ours), supercop)
    after = contents(supercop)
    assert before.items() <= after.items() and f"{OLD}/checksumsmall" not in after and f"{NEW}/checksumsmall" in after
    assert not any(path.is_symlink() for path in supercop.rglob("*"))
    shutil.rmtree(ours)
    assert not build(Tree(supercop).find(f"{NEW}/neoncrypto/ref"), find_compiler()).messages


def test_a_second_export_updates_and_removes_only_its_own_files(ours, supercop):
    install(Tree(ours), supercop)
    (supercop / NEW / "neoncrypto/ref/notes").write_text("mine")
    (ours / NEW / "ref/salsa208_core.c").rename(ours / NEW / "ref/renamed.c")
    (ours / NEW / "description").write_text("better")
    install(Tree(ours), supercop)
    after = contents(supercop / NEW)
    assert "neoncrypto/ref/salsa208_core.c" not in after and "neoncrypto/ref/renamed.c" in after
    assert (after["neoncrypto/ref/notes"], after["description"]) == (b"mine", b"better")


@pytest.mark.parametrize("exported_before", [False, True])
def test_nothing_is_written_if_a_file_is_not_ours(ours, supercop, exported_before):
    if exported_before:
        install(Tree(ours), supercop)
    (supercop / NEW / "neoncrypto/ref").mkdir(parents=True, exist_ok=True)
    (supercop / NEW / "neoncrypto/ref/core.c").write_text("somebody's work")
    (ours / OLD / "ref/api.h").write_text("changed")
    before = contents(supercop)
    with pytest.raises(UserError, match=r"nothing was written.*core\.c"):
        install(Tree(ours), supercop)
    assert contents(supercop) == before


def test_other_destinations_are_refused(ours, tmp_path):
    (tmp_path / "thesis.tar.gz").write_text("precious")
    for write, path in (install, ours), (install, tmp_path), (install, ours / "LICENSE"):
        with pytest.raises(UserError):
            write(Tree(ours), path)
    with pytest.raises(UserError, match="not a tarball that we wrote"):
        write_tarball(Tree(ours), tmp_path / "thesis.tar.gz")


def test_another_kind_of_archive_is_not_made_as_a_directory(tmp_path, capsys):
    assert cli.main(["export", str(tmp_path / "ours.zip"), "crypto_verify/16"]) == 1
    assert "must end in .tar.gz" in capsys.readouterr().err and not any(tmp_path.iterdir())


def test_the_tarball_is_reproducible_and_leaves_upstreams_files_out(ours, tmp_path):
    first, second = tmp_path / "a.tar.gz", tmp_path / "b.tar.gz"
    write_tarball(Tree(ours), first)
    os.utime(ours / OLD / "ref/api.h", (1, 1))
    for _ in range(2):
        write_tarball(Tree(ours), second)
    assert first.read_bytes() == second.read_bytes()
    with tarfile.open(first) as tar:
        assert all(member.isfile() and not member.mtime for member in tar)
        outside = [name for name in tar.getnames() if "/neoncrypto/" not in name and "-source/" not in name]
    assert outside == [f"{NEW}/checksumsmall", f"{NEW}/description"]


def test_a_partial_export_removes_nothing_outside_its_parts(ours, supercop):
    install(Tree(ours), supercop)
    for primitive in OLD, NEW:
        (ours / primitive / "ref/implementors").unlink()
    before = contents(supercop)
    install(Tree(ours), supercop, Choice([f"{OLD}/ref"]))
    assert before.keys() - contents(supercop).keys() == {f"{OLD}/neoncrypto/ref/implementors"}
    install(Tree(ours), supercop)
    assert not (supercop / NEW / "neoncrypto/ref/implementors").exists()


def exported(path, *words):
    assert cli.main(["export", str(path), *map(str, words)]) == 0
    with tarfile.open(path) as tar:
        return {member.name: tar.extractfile(member).read() for member in tar}


def test_a_part_carries_the_source_of_its_kernels_once(tmp_path):
    files = exported(tmp_path / "a.tar.gz", "crypto_stream", "salsa20", "crypto_verify/16/ref")
    assert {"/".join(name.split("/")[:2]) for name in files if name.startswith("crypto_")} == {
        "crypto_stream/salsa20",
        "crypto_verify/16",
    }
    assert "crypto_verify/16/neoncrypto/ref/api.h" in files and "crypto_verify/16/neoncrypto/neon/api.h" not in files
    sources = {name.removeprefix("neoncrypto-source/"): text for name, text in files.items() if name.endswith(".py")}
    assert {"kernels/arx/salsa.py", "kernels/arx/rotators.py", "kernels/arx/__init__.py"} <= sources.keys()
    assert all(text == (PACKAGE / name).read_bytes() and "curve25519" not in name for name, text in sources.items())


@pytest.fixture
def theirs(tmp_path):
    root = tmp_path / "ada"
    files = {
        "COPYING": "Hers.",
        "crypto_hash/toy/checksumsmall": "00",
        "crypto_hash/toy/neon/api.h": "",
        "crypto_hash/toy/neon/toy.S": "// Generated from kernels/toy.py by",
        "kernels/toy.py": "from . import helper",
        "kernels/helper.py": "",
        "kernels/unpublished.py": "",
    }
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    return root


def test_a_users_tree_goes_under_their_name_and_licence(theirs, ours, supercop, tmp_path):
    assert set(exported(tmp_path / "a.tar.gz", "--tree", theirs)) == {
        *(f"ada-source/{name}" for name in ("COPYING", "kernels/toy.py", "kernels/helper.py")),
        *(f"crypto_hash/toy/{name}" for name in ("checksumsmall", "ada/COPYING", "ada/neon/api.h", "ada/neon/toy.S")),
    }
    install(Tree(ours), supercop)
    before = contents(supercop)
    assert cli.main(["export", str(supercop), "--tree", str(theirs), "--name", "hers"]) == 0
    install(Tree(ours), supercop)
    after = contents(supercop)
    assert before.items() <= after.items() and after["crypto_hash/toy/hers/COPYING"] == b"Hers."


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        (["--name", "../up"], "letters, digits"),
        (["--name", "neoncrypto"], "our own"),
        (["crypto_hash/tou"], "did you mean toy"),
        (["crypto_sign"], "nothing to export"),
        ([], "no licence"),
    ],
)
def test_a_users_mistake_writes_nothing(theirs, tmp_path, capsys, words, complaint):
    (theirs / "COPYING").unlink()
    assert cli.main(["export", str(tmp_path / "a.tar.gz"), *words, "--tree", str(theirs)]) == 1
    assert complaint in capsys.readouterr().err and not (tmp_path / "a.tar.gz").exists()
