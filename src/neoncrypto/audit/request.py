"""What the names on the command line select, and the three things that can be done with it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from neoncrypto.audit.fuzzing.campaigns import fuzz
from neoncrypto.audit.fuzzing.readers import READERS
from neoncrypto.audit.library import run as library
from neoncrypto.audit.library.stages import NAME
from neoncrypto.audit.matrix import matrix
from neoncrypto.audit.mutation.run import mutate
from neoncrypto.audit.parts import PROPERTIES, audited_compilers
from neoncrypto.base.errors import UserError, printable, unknown_name
from neoncrypto.build.compilers import Compiler, find_compiler
from neoncrypto.supercop.tree import Implementation, Tree


@dataclass
class Request:
    """Each method prints its findings, and returns whether all is well."""

    part: list[str]
    trees: Sequence[Path]
    compiler_names: Sequence[str]
    workers: int

    def audit(self, checks: Sequence[str]) -> bool:
        """With no name, no check and no other tree, the tree is followed by the library."""
        words, compilers, passed = self._library_words(), self._compilers(), True
        known = PROPERTIES if words is None else library.PROPERTIES
        for name in checks:
            if name not in known:
                raise unknown_name("property", name, known)
        if words is None:
            properties = [name for name in PROPERTIES if not checks or name in checks]
            passed = matrix(self._implementations(), compilers, properties, self.workers)
        if words is not None or not (self.part or checks or self.trees):
            properties = [name for name in library.PROPERTIES if not checks or name in checks]
            compiler = compilers[0] if self.compiler_names else None
            passed &= library.audit_library(words or [], compiler, properties, self.workers)
        return passed

    def fuzz(self, seconds: int, seed: int | None) -> bool:
        readers = [name for name in READERS if self.part in ([], [name])]
        words = self._library_words() if self.part else []
        implementations = [] if self.part and (readers or words is not None) else self._implementations()
        return fuzz(implementations, readers, words, self._compilers()[0], seconds, seed, self.workers)

    def mutate(self, per_kind: int, seed: int) -> bool:
        return mutate(self._implementations(), per_kind, seed, self.workers)

    def _library_words(self) -> list[str] | None:
        """What follows `library` among the names, if that is the first."""
        first, *rest = "/".join(self.part).strip("/").split("/")
        return rest if first == NAME else None

    def _implementations(self) -> list[Implementation]:
        implementations = []
        for implementation in Tree(others=self.trees).select(*self.part):
            if implementation.suits_arm:
                implementations.append(implementation)
            else:
                print(printable(f"{implementation}: skipped, as its `architectures` file leaves out armeabi"))
        if not implementations:
            raise UserError("there is no ARM implementation here to audit")
        return implementations

    def _compilers(self) -> list[Compiler]:
        lines = audited_compilers()
        return [find_compiler(name, lines) for name in self.compiler_names] or lines
