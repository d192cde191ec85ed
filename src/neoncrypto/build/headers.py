"""The headers and macros through which SUPERCOP gives each implementation its own namespace."""

from __future__ import annotations

import re

from neoncrypto.supercop.functions import Function, Returns, Role
from neoncrypto.supercop.operations import Operation
from neoncrypto.supercop.tree import Implementation

# Mapped by SUPERCOP's stream headers, but optional and never tested.
_UNTESTED_SUFFIXES = {"crypto_stream": ("_beforenm", "_afternm", "_xor_afternm", "_BEFORENMBYTES")}
_C_TYPES = {
    Role.INPUT: "const {item} *",
    Role.OUTPUT: "{item} *",
    Role.UPDATED: "{item} *",
    Role.LENGTH: "{length}",
    Role.LENGTH_OUT: "{length} *",
    Role.INPUTS: "const {item} *const *",
    Role.LENGTHS: "const {length} *",
    Role.VERDICTS: "int *",
    Role.COUNT: "size_t",
}


def prototype(operation: Operation, function: Function, name: str) -> str:
    """Parameters are unnamed, since the including file may have macros called `n` or `k`."""
    length = "long long" if operation.signed_lengths else "unsigned long long"
    untyped = {name for name, buffer in operation.buffers.items() if buffer.item != "1"}
    types = (
        _C_TYPES[role].format(item="void" if buffer in untyped else "unsigned char", length=length)
        for role, buffer in function.parameters
    )
    return f"{'void' if function.returns is Returns.NOTHING else 'int'} {name}({', '.join(types)})"


def namespace_flags(namespace: str) -> list[str]:
    flags = ["-DSUPERCOP", "-DCRYPTO_ALIGN(n)=__attribute__((aligned(n)))"]
    for lead in "", "_":
        flags.append(f"-D{lead}CRYPTO_NAMESPACETOP={lead}{namespace}")
        flags.append(f"-D{lead}CRYPTO_NAMESPACE(name)={lead}{namespace}_##name")
        flags.append(f"-D{lead}CRYPTO_SHARED_NAMESPACE(name)={lead}{namespace}_##name")
    return flags


def subroutine_headers(implementation: Implementation, namespace: str = "") -> dict[str, str]:
    """What later primitives include: `O_P.h` and `O_P_publicinputs.h`."""
    prefix = f"{implementation.operation.name}_{implementation.primitive}"
    names = prefix, f"{prefix}_publicinputs"
    return {f"{name}.h": _primitive_header(implementation, name, namespace) for name in names}


def own_headers(implementation: Implementation, namespace: str = "") -> dict[str, str]:
    """What the implementation itself includes: `O.h` and the headers behind it.

    With another `namespace`, nothing in them tells it from a sibling that has the same api.h.
    """
    operation = implementation.operation.name
    prefix = f"{operation}_{implementation.primitive}"
    suffixes = [*_suffixes(implementation), "_IMPLEMENTATION", "_VERSION"]
    lines = [
        f'#include "{prefix}.h"',
        *(f"#define {operation}{suffix} {prefix}{suffix}" for suffix in suffixes),
        f'#define {operation}_PRIMITIVE "{implementation.primitive}"',
    ]
    return {f"{operation}.h": _guarded(operation, lines), **subroutine_headers(implementation, namespace)}


def _suffixes(implementation: Implementation) -> list[str]:
    """Leaves out our own optional functions, as SUPERCOP does: code must not come to rely on a name that it lacks."""
    operation = implementation.operation
    return [
        *(function.suffix for function in operation.functions if not function.only_with),
        *(f"_{macro}" for macro in (*operation.sizes, *operation.options) if macro != "BATCH"),
        *_UNTESTED_SUFFIXES.get(operation.name, ()),
    ]


def _primitive_header(implementation: Implementation, prefix: str, other_namespace: str) -> str:
    namespace = other_namespace or implementation.namespace
    operation = implementation.operation
    functions = [function for function in operation.functions if not function.only_with]
    lines = [
        re.sub(r"(?<=[ \t])CRYPTO_", f"{namespace}_", implementation.api),
        '#ifdef __cplusplus\nextern "C" {\n#endif',
        *(f"extern {prototype(operation, function, namespace + function.suffix)};" for function in functions),
        "#ifdef __cplusplus\n}\n#endif",
        *(f"#define {prefix}{suffix} {namespace}{suffix}" for suffix in _suffixes(implementation)),
        f'#define {prefix}_IMPLEMENTATION "{other_namespace or implementation.path}"',
        f'#ifndef {namespace}_VERSION\n#define {namespace}_VERSION "-"\n#endif',
        f"#define {prefix}_VERSION {namespace}_VERSION",
    ]
    return _guarded(prefix, lines)


def _guarded(name: str, lines: list[str]) -> str:
    return "\n".join([f"#ifndef {name}_H", f"#define {name}_H", *lines, "#endif", ""])
