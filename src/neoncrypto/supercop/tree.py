"""Finding primitives and implementations in directories laid out as SUPERCOP's are."""

from __future__ import annotations

import os
import re
import stat
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from neoncrypto.base.errors import UserError, unknown_name
from neoncrypto.base.paths import ROOT
from neoncrypto.base.textfiles import read_text
from neoncrypto.supercop.functions import Function
from neoncrypto.supercop.manifests import original
from neoncrypto.supercop.operations import OPERATIONS, Operation

ABI = "armeabi"
CONSTANT_TIME, LEAKY = SECURITY_CLASSES = "constbranchindex", "timingleaks"
LIBRARY_FLAGS = "library-flags"
_INCLUDED_PRIMITIVE = re.compile(rb'#\s*include\s*["<](crypto_[a-z]+)_([a-z0-9]+)(?:_publicinputs)?\.h[">]')
_NUMBER = r"0x[0-9a-fA-F]{1,16}|[0-9]{1,20}"
_NUMERIC_MACRO = re.compile(rf"^\s*#\s*define\s+CRYPTO_(\w+)\s+\(?({_NUMBER})[uUlL]*\)?\s*(?:/[/*].*)?$", re.M)


@dataclass(frozen=True)
class Implementation:
    operation: Operation
    primitive: str
    name: str
    directory: Path
    root: Path
    tree: Tree = field(compare=False, repr=False)

    def __str__(self) -> str:
        return self.path

    @property
    def primitive_path(self) -> str:
        return f"{self.operation.name}/{self.primitive}"

    @property
    def path(self) -> str:
        return f"{self.primitive_path}/{self.name}"

    @property
    def security_class(self) -> str:
        promised = all((self.directory / goal).exists() for goal in ("goal-constbranch", "goal-constindex"))
        return CONSTANT_TIME if promised else LEAKY

    @property
    def namespace(self) -> str:
        return re.sub(r"[^A-Za-z0-9]", "_", f"{self.path}/{self.security_class}")

    def symbol(self, suffix: str = "") -> str:
        """The linker's name for a public function ("_xor") or an internal one ("_salsa20_xor")."""
        return self.namespace + suffix

    @cached_property
    def api(self) -> str:
        return read_text(self.directory / "api.h")

    @cached_property
    def sizes(self) -> dict[str, int]:
        """The plain numbers in api.h, by macro name less CRYPTO_."""
        return {name: int(value, 16 if "x" in value else 10) for name, value in _NUMERIC_MACRO.findall(self.api)}

    @property
    def version(self) -> str:
        match = re.search(r'#\s*define\s+CRYPTO_VERSION\s+"([^"]+)"', self.api)
        return match[1] if match else "-"

    @property
    def functions(self) -> list[Function]:
        return [f for f in self.operation.functions if not f.only_with or self.sizes.get(f.only_with)]

    @property
    def is_foreign(self) -> bool:
        """From another tree: it gets what SUPERCOP and Linux would allow it, where ours is held to more."""
        return self.root != self.tree.root

    @property
    def is_portable(self) -> bool:
        return not (self.directory / "architectures").exists()

    @property
    def suits_arm(self) -> bool:
        return self.is_portable or ABI in read_text(self.directory / "architectures").split()

    @property
    def library_flags(self) -> list[str]:
        """For a wrapper of a prebuilt library, as `./do compare` makes: the -I flags and linker arguments."""
        path = self.directory / LIBRARY_FLAGS
        return read_text(path).splitlines() if path.is_file() else []

    def files(self) -> dict[str, bytes]:
        """Everything that SUPERCOP would copy, links resolved, by relative path."""
        files = {}
        for directory in _directories(self.directory):
            for path in sorted(directory.iterdir()):
                name = path.relative_to(self.directory).as_posix()
                if name.startswith(".") or path.is_dir():
                    continue
                if not path.exists():
                    raise UserError(f"{path} is a broken link")
                files[name] = (path if path.is_symlink() else original(self.root, path)).read_bytes()
        return files

    def tree_headers(self) -> dict[str, bytes]:
        """Those in `include` at the top of its own tree, where SUPERCOP keeps the eSTREAM interface."""
        return {path.name: path.read_bytes() for path in sorted(self.root.glob("include/*.h")) if path.is_file()}

    def prerequisites(self, files: Mapping[str, bytes] | None = None) -> list[Implementation]:
        """An implementation of each earlier primitive whose header this one includes. `files` spares reading them."""
        included = {match for text in (files or self.files()).values() for match in _INCLUDED_PRIMITIVE.findall(text)}
        names = sorted((operation.decode(), primitive.decode()) for operation, primitive in included)
        # SUPERCOP drops only code that promises constant time. Other code may have the include under an #if.
        tolerated = [UserError] * (self.is_foreign and self.security_class == LEAKY)
        found = []
        for name in (name for name in names if name[0] in OPERATIONS):
            with suppress(*tolerated):
                found.append(self.tree.subroutine(self, *name))
        return found


class Tree:
    """Our directories, and beside them those of any other trees."""

    def __init__(self, root: Path = ROOT, others: Sequence[Path] = ()) -> None:
        self.root = root
        self.roots = [root, *(other.resolve() for other in others)]
        for other in self.roots[1:]:
            if not any((other / operation).is_dir() for operation in OPERATIONS):
                raise UserError(f"{other} is not a SUPERCOP tree: expected OPERATION/PRIMITIVE/NAME/api.h beneath it")
        self._found: dict[tuple[str, str], list[Implementation]] = {}

    def primitives(self, operation: str) -> list[str]:
        parents = [root / operation for root in self.roots if _is_visited(root / operation)]
        return sorted({path.name for parent in parents for path in parent.iterdir() if _is_visited(path)})

    def implementations(self, operation: str = "", primitive: str = "", name: str = "") -> list[Implementation]:
        """Those that match, in SUPERCOP's order. A name that matches nothing is an error."""
        if not operation:
            return [found for each in OPERATIONS for found in self.implementations(each)]
        if operation not in OPERATIONS:
            if meant := [f"{each}/{operation}" for each in OPERATIONS if operation in self.primitives(each)]:
                raise UserError(f"{operation} is a primitive; name its operation too: {' or '.join(meant)}")
            raise unknown_name("operation", operation, OPERATIONS)
        primitives = self.primitives(operation)
        if not primitive:
            return [found for each in primitives for found in self._of(operation, each)]
        if primitive not in primitives:
            raise unknown_name(f"{operation} primitive", primitive, primitives)
        everything = self._of(operation, primitive)
        matching = [each for each in everything if not name or f"{each.name}/".startswith(f"{_one_word(name)}/")]
        if name and not matching:
            raise unknown_name(f"{operation}/{primitive} implementation", name, (each.name for each in everything))
        return matching

    def select(self, *words: str) -> list[Implementation]:
        """As `implementations`, from a command line: `O P I`, `O/P/I`, or the start of either."""
        return self.implementations(*"/".join(word.strip("/") for word in words).split("/", 2))

    def find(self, path: str) -> Implementation:
        """The one implementation called `O/P/I`."""
        candidates = self.select(path)
        for candidate in candidates:
            if candidate.path == _one_word(path.strip("/")):
                return candidate
        if len({candidate.primitive_path for candidate in candidates}) == 1:
            names = ", ".join(candidate.name for candidate in candidates)
            raise UserError(f"name one implementation of {candidates[0].primitive_path}: {names}")
        raise unknown_name("implementation", path, (candidate.path for candidate in candidates))

    def primitive_file(self, operation: str, primitive: str, name: str) -> Path | None:
        """A file such as `used` or `checksumsmall`, from the first tree that has it."""
        return next(filter(Path.exists, (root / operation / primitive / name for root in self.roots)), None)

    def checksum(self, operation: str, primitive: str, size: str) -> str:
        """What `checksumsmall` or `checksumbig` holds, in lower case; nothing if there is no such file."""
        path = self.primitive_file(operation, primitive, f"checksum{size}")
        text = read_text(path).strip().lower() if path else ""
        if not re.fullmatch("[0-9a-f]*", text):
            raise UserError(f"{path} must hold one checksum in hexadecimal and nothing else, not {text[:80]!r}")
        return text

    def subroutine(self, caller: Implementation, operation: str, primitive: str) -> Implementation:
        """What `caller` is linked with: the implementation whose name is the longest start of its own, or `ref`.

        SUPERCOP would take the fastest. A fixed rule makes a build depend on the sources alone.
        """
        order = list(OPERATIONS).index
        problem = ""
        candidates = [each for each in self._of(operation, primitive) if each.suits_arm]
        if not candidates:
            problem = "has no implementation here"
        elif (order(operation), primitive) >= (order(caller.operation.name), caller.primitive):
            problem = "is not built before it"
        elif not self.primitive_file(operation, primitive, "used"):
            problem = "is not marked `used`"
        if problem:
            raise UserError(f"includes {operation}_{primitive}.h, but {operation}/{primitive} {problem}")
        own_name = caller.name.rpartition("/")[2]
        return max(candidates, key=lambda each: (len(each.name) * own_name.startswith(each.name), each.name == "ref"))

    def _of(self, operation: str, primitive: str) -> list[Implementation]:
        if (operation, primitive) not in self._found:
            found: dict[str, Implementation] = {}
            for root in dict.fromkeys(self.roots):
                top = root / operation / primitive
                for directory in _directories(top):
                    if directory != top and (directory / "api.h").is_file() and _is_visited(directory):
                        if _one_word(primitive) != primitive:
                            raise UserError(f"a primitive's name becomes part of C names; rename {str(top)!r}")
                        name = _one_word(directory.relative_to(top).as_posix())
                        while name in found:  # Another tree's `ref` becomes `thattree/ref`.
                            name = f"{re.sub(r'[^A-Za-z0-9]', '', root.name) or 'tree'}/{name}"
                        found[name] = Implementation(OPERATIONS[operation], primitive, name, directory, root, self)
            self._found[operation, primitive] = list(found.values())
        return self._found[operation, primitive]


def _one_word(name: str) -> str:
    """White space parts the words of a `data` file, so the directory `ref copy` is called `ref_copy`."""
    return re.sub(r"\s", "_", name)


def _is_visited(path: Path) -> bool:
    """SUPERCOP skips a directory whose sticky bit is set."""
    return path.is_dir() and not path.stat().st_mode & stat.S_ISVTX


def _directories(top: Path, above: tuple[str, ...] = ()) -> Iterator[Path]:
    """`top` and the directories beneath it, following links but not round a loop."""
    real = os.path.realpath(top)
    if top.is_dir() and real not in above:
        yield top
        for entry in sorted(os.scandir(top), key=lambda entry: entry.name):
            if entry.is_dir():
                yield from _directories(top / entry.name, (*above, real))
