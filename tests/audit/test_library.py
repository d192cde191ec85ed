"""The audit of the library: every function has a line, and a leak in a wrapper is found in the archive that ships."""

import pytest

from neoncrypto.audit.library import run
from neoncrypto.audit.library.scenarios import TABLE, scenarios
from neoncrypto.base.errors import UserError
from neoncrypto.bundle import api
from neoncrypto.cli import main


def test_every_public_function_is_called():
    called = {step.function.name for scenario in scenarios() for step in scenario.steps}
    assert called == {function.name for function in api.functions()}


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("verify_{16,32,64}", "verify_{16,32}", "no line that calls verify_64"),
        ("verify_{16,32,64}", "verify_{16,32,65}", r"line \d+: .*verify_65"),
        ("subkey_id=1", "subkey=1", r"line \d+: .*subkey_id"),
    ],
)
def test_a_missing_function_or_a_misspelt_name_fails(old, new, message):
    with pytest.raises(UserError, match=message):
        scenarios(TABLE.read_text().replace(old, new))


@pytest.mark.full
def test_a_rare_leak_in_a_wrapper_is_found(monkeypatch, capsys):
    command = ["audit", "library", "m4", "hash_sha256", "--jobs=1"]
    assert main(command) == 0
    bundle = run.bundle

    def leaky(tree):
        files = bundle(tree)
        files["src/api/sha2.c"] = RENAMING + files["src/api/sha2.c"] + LEAKY_WRAPPER
        return files

    monkeypatch.setattr(run, "bundle", leaky)
    assert main(command) == 1
    assert "neoncrypto_hash_sha256(mlen=777): a secret decides the address of pld" in capsys.readouterr().out


RENAMING = b"#define neoncrypto_hash_sha256(...) sound(__VA_ARGS__)\n"  # but not the names that are pasted from it
LEAKY_WRAPPER = b"""
#undef neoncrypto_hash_sha256
int neoncrypto_hash_sha256(uint8_t *digest, const uint8_t *m, size_t mlen)
{
    if (mlen == 777)
        __builtin_prefetch(m + m[0]);
    return sound(digest, m, mlen);
}
"""
