"""Directories named by a hash of all that went into them, safe to share between threads and processes."""

from __future__ import annotations

import fcntl
import hashlib
import os
import shutil
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from neoncrypto.base.errors import writing_to
from neoncrypto.base.paths import BUILD, PACKAGE

CACHE = BUILD / "cache"
_SOURCE_SUFFIXES = (".py", ".c", ".h", ".S", ".ld")


def digest(*ingredients: object) -> str:
    """Hashes nested strings, bytes, numbers, lists and dictionaries."""
    return hashlib.sha256(repr(ingredients).encode()).hexdigest()[:24]


def digests(files: Mapping[str, bytes]) -> dict[str, str]:
    """Stands for long files among a digest's ingredients, and is ten times as quick to hash."""
    return {name: hashlib.sha256(content).hexdigest() for name, content in files.items()}


def digest_of_packages(*names: str) -> str:
    """Changes whenever the code in these packages of ours does."""
    paths = sorted(path for name in names for path in (PACKAGE / name).rglob("*") if path.suffix in _SOURCE_SUFFIXES)
    return digest([(path.name, path.read_bytes()) for path in paths])


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields a name to write to. It takes the place of `path` only if the writing is not interrupted."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        with writing_to(path):
            yield draft
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """The kernel drops the lock when its holder dies, so none is ever stale."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def cached(kind: str, ingredients: object, make: Callable[[Path], object]) -> Path:
    """The directory that `make` fills, once for these ingredients.

    If `make` raises, its directory stays for the logs in it, and the next call starts afresh.
    """
    directory = CACHE / kind / digest(ingredients)
    complete = directory / ".complete"
    if not complete.exists():
        with locked(directory.with_suffix(".lock")), writing_to(directory):
            if not complete.exists():
                shutil.rmtree(directory, ignore_errors=True)
                directory.mkdir()
                make(directory)
                complete.touch()
    return directory


def cached_text(kind: str, ingredients: object, make: Callable[[], str]) -> str:
    directory = cached(kind, ingredients, lambda directory: (directory / "text").write_text(make()))
    return (directory / "text").read_text()
