"""Pyodide, which is Python for browsers. One release is downloaded once, checked and cached."""

import hashlib
import os
import sys
import tarfile
from collections.abc import Iterable
from http.client import HTTPException
from io import BytesIO
from urllib.request import urlopen

from platformdirs import user_cache_path

from ..support.files import write_atomically

VERSION = "314.0.8"
_SHA256 = "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
# npm's own variable, which a school or a company may have set to its mirror.
_REGISTRY_VARIABLE, _REGISTRY = "NPM_CONFIG_REGISTRY", "https://registry.npmjs.org"
_MOST_BYTES = 50_000_000

RUNTIME_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")
LOCK = "pyodide-lock.json"


def pyodide_files() -> dict[str, bytes]:
    """The contents of `RUNTIME_FILES` and `LOCK`."""
    return npm_files("pyodide", VERSION, _SHA256, (*RUNTIME_FILES, LOCK))


def npm_files(package: str, version: str, sha256: str, names: Iterable[str]) -> dict[str, bytes]:
    with tarfile.open(fileobj=BytesIO(_archive(package, version, sha256))) as archive:
        members = {name: archive.extractfile(f"package/{name}") for name in names}
        return {name: member.read() for name, member in members.items() if member}


def _archive(package: str, version: str, sha256: str) -> bytes:
    cached = user_cache_path("solitaire-widget", False) / f"{package}-{version}.tgz"
    if cached.is_file() and hashlib.sha256(data := cached.read_bytes()).hexdigest() == sha256:
        return data
    registry = os.environ.get(_REGISTRY_VARIABLE) or _REGISTRY
    address = f"{registry.rstrip('/')}/{package}/-/{cached.name}"
    print(f"Downloading {package} {version}. This is needed only once.", flush=True)
    try:
        with urlopen(address, timeout=60) as response:
            data = bytes(response.read(_MOST_BYTES))
    except (OSError, HTTPException, ValueError) as error:
        sys.exit(
            f"{package} could not be downloaded ({error}). Try again, or download {address} "
            f"yourself and save it as {cached}."
        )
    if hashlib.sha256(data).hexdigest() != sha256:
        sys.exit(f"The file at {address} is not the expected one, so it was not used.")
    cached.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(cached, data)
    return data
