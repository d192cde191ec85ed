"""Building an implementation into a cached archive, and linking programs against it."""

from __future__ import annotations

import json
import re
import shutil
import subprocess
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from neoncrypto.base.cache import cached, digests
from neoncrypto.base.errors import UserError, blame_full_disk
from neoncrypto.build import headers, libraries, sharing
from neoncrypto.build.compilers import ANY_PAGE_SIZE, Compiler, archiver
from neoncrypto.supercop.tree import Implementation

C_SOURCES = Path(__file__).parent / "c"
INCLUDE = C_SOURCES / "include"
_INTEGER_HEADER = re.compile(rb"crypto_u?int\d+\.h")


class BuildError(UserError):
    def __init__(self, summary: str, messages: Mapping[str, str] | None = None, log: Path | None = None) -> None:
        super().__init__(f"{summary}; see {log}" if log else summary)
        self.summary = summary
        self.messages = dict(messages or {})
        self.log = log


class LacksTools(BuildError):
    """This machine lacks a library or a compiler that a board running SUPERCOP would have."""


@dataclass(frozen=True)
class Build:
    implementation: Implementation
    compiler: Compiler
    directory: Path  # The sources, the generated headers, the objects and the archive.
    prerequisites: tuple[Build, ...]
    library_flags: tuple[str, ...] = ()  # -I flags and linker arguments.
    helpers: tuple[Path, ...] = ()  # Archives that its headers rely on.

    @property
    def archive(self) -> Path:
        return self.directory / "implementation.a"

    @property
    def archives(self) -> list[Path]:
        """This archive and all that it calls, in link order."""
        needed = [self.archive, *(archive for each in self.prerequisites for archive in each.archives), *self.helpers]
        return list(reversed(dict.fromkeys(reversed(needed))))

    @property
    def libraries(self) -> list[str]:
        """The linker's arguments for the libraries that it and all that it calls use."""
        return [*self.library_flags, *(flag for each in self.prerequisites for flag in each.libraries)]

    @property
    def objects(self) -> list[Path]:
        return sorted((self.directory / "objects").iterdir())

    @property
    def flags(self) -> list[str]:
        """Lets a driver include `crypto_stream.h`, `api.h` or a family's header, and use CRYPTO_NAMESPACE."""
        return [
            f"-I{self.directory}",
            f"-I{_cached_include()}",
            *(flag for flag in self.library_flags if flag.startswith("-I")),
            *headers.namespace_flags(self.implementation.namespace),
        ]

    @property
    def language(self) -> str:
        """In which api.h must be read."""
        return "c++" if libraries.is_cxx(path.name for path in self.directory.iterdir()) else "c"

    @property
    def api_includes(self) -> list[str]:
        """The operation's header holds a copy of api.h under other names, which must not set its include guard."""
        lines = [f'#include "{self.implementation.operation.name}.h"', '#include "api.h"']
        return lines[::-1] if re.search(r"#\s*if", self.implementation.api) else lines

    @property
    def messages(self) -> dict[str, str]:
        """What the compiler printed, by source file."""
        messages: dict[str, str] = json.loads((self.directory / "messages.json").read_text())
        return messages


def build(implementation: Implementation, compiler: Compiler) -> Build:
    """Builds the implementation and the primitives that it calls, unless the cache has them. Raises BuildError."""
    try:
        offered = {name: text for name, text in implementation.tree_headers().items() if not (INCLUDE / name).exists()}
        own = implementation.files()
        integers = _cryptoint(implementation, own)
        files = offered | {path.name: path.read_bytes() for path in integers if path.suffix == ".h"} | own
        called = implementation.prerequisites(own)
    except UserError as error:
        raise BuildError(str(error)) from None
    prerequisites = tuple(_build_prerequisite(each, compiler) for each in called)
    generated = headers.own_headers(implementation)
    for each in called:
        generated.update(headers.subroutine_headers(each))
    files.update({name: text.encode() for name, text in generated.items()})
    namespace = implementation.namespace
    offer, cxx = libraries.offer(implementation, own, compiler), libraries.is_cxx(own)
    includes = [flag for flag in offer.flags if flag.startswith("-I")]
    flags = [*headers.namespace_flags(namespace), *includes]

    def borrow(anonymous: Mapping[str, str], source: str, target: Path) -> bool:
        shared = _shared_object(compiler, source, sharing.shared_part(source, files, namespace, anonymous), includes)
        if shared:
            sharing.copy_into_namespace(shared, target, namespace)
        return bool(shared)

    def make(directory: Path) -> None:
        _write(directory, files)
        anonymous = generated | headers.own_headers(implementation, sharing.PLACEHOLDER)
        lender = None if cxx else partial(borrow, anonymous)
        objects, messages = _compile(directory, compiler, _sources(files), flags, lender)
        _archive(directory, compiler, "implementation.a", objects, messages)
        (directory / "messages.json").write_text(json.dumps(messages))

    try:
        directory = cached("archive", (digests(files), flags, compiler.identity, _shipped_headers()), make)
    except BuildError as error:
        if offer.lacking:
            raise LacksTools(f"{error.summary} ({offer.lacking[0]})", error.messages, error.log) from None
        raise
    helpers = (library(compiler, integers),) if integers else ()
    return Build(implementation, compiler, directory, prerequisites, offer.flags, helpers)


def library(compiler: Compiler, sources: Sequence[Path], flags: Sequence[str] = ()) -> Path:
    """A cached archive of sources that depend on no implementation. List their headers among them."""
    files = {source.name: source.read_bytes() for source in sources}

    def make(directory: Path) -> None:
        _write(directory, files)
        objects, messages = _compile(directory, compiler, _sources(files), flags)
        _archive(directory, compiler, "library.a", objects, messages)

    return cached("library", (files, list(flags), compiler.identity, _shipped_headers()), make) / "library.a"


def link(
    built: Build,
    sources: Sequence[Path] | Mapping[str, str],
    flags: Sequence[str] = ("-static",),
    others: Sequence[Path] = (),
) -> Path:
    """A cached program made of a driver's sources, the build and the archives `others`. Raises BuildError.

    `sources` are files, or texts by file name; list their private headers among them. The harness's
    `randombytes` and `crypto_declassify` are linked unless the driver defines its own.
    """
    if isinstance(sources, Mapping):
        files = {name: text.encode() for name, text in sources.items()}
    else:
        files = {source.name: source.read_bytes() for source in sources}
    support = library(built.compiler, sorted((C_SOURCES / "support").iterdir()))
    archives = [str(path) for path in (*others, *built.archives, support)]
    grouped = ["-Wl,--start-group", *archives, "-Wl,--end-group"]
    command = [*built.compiler.words, *built.flags, "-o", "program", *_sources(files), *grouped]
    command += [*built.libraries, *flags]

    def make(directory: Path) -> None:
        _write(directory, files)
        _run(command, directory, "link", {})

    return cached("program", (files, command), make) / "program"


def standalone(compiler: Compiler, sources: Sequence[Path]) -> Path:
    """A cached static program that involves no implementation. Raises BuildError."""
    command = [*compiler.words, "-static", ANY_PAGE_SIZE, "-o", "program", str(library(compiler, sources))]
    return cached("program", command, lambda directory: _run(command, directory, "link", {})) / "program"


def api_sizes(built: Build) -> dict[str, int]:
    """Every size of the operation, even where api.h gives it by an expression or through another header."""
    sizes = dict(built.implementation.sizes)
    missing = [macro for macro in built.implementation.operation.sizes if macro not in sizes]
    if missing:
        lines = [*built.api_includes, *(f"extern const int size_{macro} = CRYPTO_{macro};" for macro in missing)]
        command = [*built.compiler.words, *built.flags, "-S", "-o", "-", "-x", built.language, "-"]
        assembly = subprocess.run(command, input="\n".join(lines), capture_output=True, text=True, check=False).stdout
        for macro, directive, value in re.findall(r"^size_(\w+):\s+\.(\w+)\s+(\d+)", assembly, re.M):
            sizes[macro] = int(value) if directive in ("word", "long") else 0  # gcc reserves space for a zero.
    return sizes


def _build_prerequisite(implementation: Implementation, compiler: Compiler) -> Build:
    try:
        return build(implementation, compiler)
    except BuildError as error:
        raise type(error)(f"needs {implementation.path}: {error.summary}", error.messages, error.log) from None


def _cryptoint(implementation: Implementation, files: Mapping[str, bytes]) -> list[Path]:
    """Its own tree's crypto_int32.h and the like, with their C, if it includes one. Ours stand in where none are."""
    if not any(_INTEGER_HEADER.search(text) for text in files.values()):
        return []
    patterns = "cryptoint/crypto_*int[0-9]*.h", "cryptoint/*int[0-9]*_optblocker.c"
    return [path for pattern in patterns for path in sorted(implementation.root.glob(pattern))]


@cache
def _shipped_headers() -> dict[str, str]:
    return digests({path.name: path.read_bytes() for path in sorted(INCLUDE.iterdir())})


def _write(directory: Path, files: Mapping[str, bytes]) -> None:
    for name, content in files.items():
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        (directory / name).write_bytes(content)


def _sources(files: Mapping[str, bytes]) -> list[str]:
    """The files that are compiled, C first."""
    top = sorted(name for name in files if "/" not in name)
    return [
        name for suffixes in (".c", (".s", ".S"), libraries.CXX_SUFFIXES) for name in top if name.endswith(suffixes)
    ]


def _shared_object(compiler: Compiler, source: str, files: Mapping[str, bytes], includes: Sequence[str]) -> Path | None:
    """None if the compiler has anything to say: that should come from the implementation's own directory."""
    if not files or compiler.optimises_at_link:
        return None
    compiler = sharing.shared_line(compiler, source, files)
    flags = [*headers.namespace_flags(sharing.PLACEHOLDER), *includes]

    def make(directory: Path) -> None:
        _write(directory, files)
        if compiler.family == "clang" and source.endswith(".S"):
            target, messages = _assemble_in_two_steps(directory, compiler, source, flags)
        else:
            (target,), messages = _compile(directory, compiler, [source], flags)
        if not messages and not sharing.spells_namespace(directory / target):
            (directory / target).rename(directory / ".shared.o")

    try:
        ingredients = source, digests(files), flags, compiler.identity, _shipped_headers()
        path = cached("object", ingredients, make) / ".shared.o"
    except BuildError:
        return None
    return path if path.exists() else None


def _assemble_in_two_steps(
    directory: Path, compiler: Compiler, source: str, flags: Sequence[str]
) -> tuple[str, dict[str, str]]:
    """Asked for both at once, clang starts itself again for each step, and its start takes longer than the work."""
    command, messages = [*_command(compiler, flags), "-Qunused-arguments"], dict[str, str]()
    _run([*command, "-E", _as_argument(source), "-o", ".expanded.s"], directory, source, messages)
    _run([*command, "-c", ".expanded.s", "-o", ".assembled.o"], directory, source, messages)
    return ".assembled.o", messages


def _compile(
    directory: Path,
    compiler: Compiler,
    sources: Sequence[str],
    flags: Sequence[str],
    borrow: Callable[[str, Path], bool] | None = None,
) -> tuple[list[str], dict[str, str]]:
    """`borrow` may make a source's object in some quicker way, and says whether it did."""
    objects: dict[str, str] = {}
    messages: dict[str, str] = {}
    if not sources:
        raise BuildError("has no C or assembly source")
    (directory / "objects").mkdir(exist_ok=True)
    for source in sources:
        target = f"objects/{Path(source).stem}.o"
        if target in objects:
            raise BuildError(f"{objects[target]} and {source} would both be compiled to {Path(target).name}")
        objects[target] = source
        if borrow and borrow(source, directory / target):
            continue
        language = ["-x", "c++"] * (source.endswith(".c") and libraries.is_cxx(sources))
        command = [*_command(compiler, flags), *language, "-c", _as_argument(source), "-o", target]
        _run(command, directory, source, messages)
    return list(objects), messages


def _command(compiler: Compiler, flags: Sequence[str]) -> list[str]:
    return [*compiler.words, "-I.", f"-I{INCLUDE}", *flags]


def _as_argument(name: str) -> str:
    return f"./{name}" if name.startswith(("-", "@")) else name


def _archive(directory: Path, compiler: Compiler, name: str, objects: Sequence[str], messages: dict[str, str]) -> None:
    """Unless told the format, GNU ar loads LLVM's plugin, which takes eight times as long as the work."""
    is_plain = archiver() == ("arm-linux-gnueabihf-ar",) and not compiler.optimises_at_link
    _run([*archiver(), *["--target=elf32-littlearm"] * is_plain, "crs", name, *objects], directory, "archive", messages)


def _run(command: Sequence[str], directory: Path, step: str, messages: dict[str, str]) -> None:
    """Runs one step, adding what it prints to `messages` and to the directory's log."""
    result = subprocess.run(command, cwd=directory, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False)
    output = result.stdout.decode(errors="replace")
    log = directory / "build.log"
    with log.open("a") as file:
        file.write(f"{' '.join(command)}\n{output}")
    if output.strip():
        messages[step] = output
    if result.returncode:
        blame_full_disk(output, directory)
        lines = output.splitlines() or [f"status {result.returncode}"]
        telling = (line for line in lines if any(word in line for word in ("error", "Error", "undefined", "multiple")))
        what = f"does not {step}" if step in ("link", "archive") else "does not compile"
        raise BuildError(f"{what}: {next(telling, lines[0]).strip()}", messages, log)


@cache
def _cached_include() -> Path:
    """Link commands are keys of the cache. Naming no checkout in them lets several share it."""
    return cached("include", _shipped_headers(), lambda to: shutil.copytree(INCLUDE, to, dirs_exist_ok=True))
