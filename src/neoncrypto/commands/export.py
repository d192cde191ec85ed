"""Installs implementations into a SUPERCOP directory, or writes them as a tarball for the eBACS list.

Each goes to OPERATION/PRIMITIVE/neoncrypto/NAME with its links resolved, and the Python source of its kernels to
neoncrypto-source. A primitive that SUPERCOP lacks also gets its description and checksums. Nothing is written if that
would overwrite a file which came from elsewhere, and nothing outside the parts is removed.
"""

from __future__ import annotations

import argparse
from pathlib import Path

from neoncrypto.base.errors import UserError
from neoncrypto.base.paths import ROOT
from neoncrypto.supercop.export import NAME, Choice, install, write_tarball
from neoncrypto.supercop.tree import Tree

_OTHER_ARCHIVES = ".zip", ".tar", ".gz", ".bz2", ".xz", ".zst"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    option = parser.add_argument
    option("destination", type=Path, metavar="DIR|NAME.tar.gz")
    option("parts", nargs="*", metavar="PART", help="such as crypto_hash or crypto_stream/salsa20/neon (default: all)")
    option("--tree", type=Path, metavar="DIR", help="export your own directories, with DIR/LICENSE, in place of ours")
    option("--name", metavar="NAME", help=f"whose they are (default: {NAME}, or the name of your tree's folder)")


def _parts(words: list[str]) -> list[str]:
    """As for ./do-part, a part may be several words."""
    parts: list[str] = []
    for word in (word.strip("/") for word in words):
        parts.append(f"{parts.pop()}/{word}" if parts and not word.startswith("crypto_") else word)
    return parts


def run(arguments: argparse.Namespace) -> int:
    destination: Path = arguments.destination
    root, parts = (arguments.tree or ROOT).resolve(), _parts(arguments.parts)
    if root == ROOT:
        choice = Choice(parts, arguments.name or NAME)
    else:
        choice = Choice(parts, arguments.name or root.name, root / "kernels")
        if choice.name == NAME:
            raise UserError(f"the name {NAME} is for our own directories; give --name")
    write = write_tarball if destination.name.endswith((".tar.gz", ".tgz")) else install
    if write is install and destination.suffix in _OTHER_ARCHIVES and not destination.is_dir():
        raise UserError(f"{destination} would be a directory; a tarball's name must end in .tar.gz")
    files = write(Tree(root), destination, choice)
    implementations = sum(name.endswith("/api.h") for name in files)
    new = dict.fromkeys(name.rpartition("/")[0] for name in files if name.count("/") == 2 and name[:7] == "crypto_")
    print(f"{destination}: {implementations} implementations; primitives new to SUPERCOP: {', '.join(new) or 'none'}")
    return 0
