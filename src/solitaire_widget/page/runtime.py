"""The files that are the same for every page: Pyodide, this package and the front end."""

import hashlib
import json
import zipfile
from importlib import metadata
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path

from ..front_end.bundle import STATIC, bundle
from . import pyodide

_PACKAGE = Path(__file__).parents[1]
NEEDED_FOR_PLAY = ("charset_normalizer",)  # it reads challenge codes
# The package's other dependencies that work in a browser. A page gets those that its program uses.
OPTIONAL_PACKAGES = ("anyascii", "cloudpickle", "joblib", "tqdm")
_NOT_NEEDED = {"__pycache__", "static", "examples", "test", "tests"}
_NOT_PYTHON = {".so", ".pyd", ".po", ".pot"}
_NOTICE = (
    f"This folder has Pyodide {pyodide.VERSION}, under the Mozilla Public License 2.0.\n"
    "Its source is at https://github.com/pyodide/pyodide.\n"
)


def runtime_files(packages: list[str]) -> dict[str, bytes]:
    """The contents of each file, by its path. A path names its version, so it can be cached."""
    python = pyodide.pyodide_files()
    lock = {"info": json.loads(python.pop(pyodide.LOCK))["info"], "packages": {}}
    python |= {pyodide.LOCK: json.dumps(lock).encode(), "NOTICE.txt": _NOTICE.encode()}
    # Some web hosts do not know that .mjs is a script.
    files = {
        f"pyodide-{pyodide.VERSION}/{name.replace('.mjs', '.js')}": data
        for name, data in python.items()
    }
    own = {name: (STATIC / name).read_bytes() for name in ("page.js", "worker.js")}
    own["table.js"] = bundle().encode()
    files |= {f"table-{_digest(*own.values())}/{name}": data for name, data in own.items()}
    for package in (_PACKAGE.name, *NEEDED_FOR_PLAY, *packages):
        archive = _zipped(package)
        files[f"{package}-{_digest(archive)}.zip"] = archive
    return files


def _digest(*contents: bytes) -> str:
    return hashlib.sha256(b"".join(contents)).hexdigest()[:12]


def _zipped(package: str) -> bytes:
    """The installed package and its licence. The same files always give the same bytes."""
    spec = find_spec(package)
    assert spec and spec.origin
    folder = Path(spec.origin).parent
    contents = {
        path.relative_to(folder.parent).as_posix(): path.read_bytes()
        for path in sorted(folder.rglob("*"))
        if path.is_file()
        and path.suffix not in _NOT_PYTHON
        and _NOT_NEEDED.isdisjoint(path.relative_to(folder).parts)
    }
    for file in metadata.files(package) or ():
        if file.name.upper().startswith(("LICENSE", "LICENCE")):
            contents[f"{package}/{file.name}"] = file.read_binary()
    return zip_of(contents)


def zip_of(contents: dict[str, bytes]) -> bytes:
    with zipfile.ZipFile(zipped := BytesIO(), "w") as archive:
        for name, data in contents.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o644 << 16  # so that a web server can read it
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED, compresslevel=9)
    return zipped.getvalue()
