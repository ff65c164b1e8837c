"""The files in what a class hands in: a folder, a zip, zips in those, or one file."""

import io
import os
import re
import time
import zipfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple

from ..support.errors import quoted
from ..support.files import MOST_BYTES, FilePath, read_bytes

MOST_ENTRIES, MOST_UNPACKED_BYTES, MOST_ZIPS_DEEP = 50_000, 2_000_000_000, 3
_JUNK = ("__MACOSX", "__pycache__")
# A word processor's file is a zip too, with its text in one part.
_TEXT_PARTS = ("word/document.xml", "content.xml")


class Unreadable(Exception):
    """Its text says why."""


class TooLarge(ValueError):
    """A zip that is past a limit."""


class HandedFile(NamedTuple):
    name: str  # its path within what was handed in
    modified: float
    read: Callable[[], bytes]  # it may raise Unreadable


def files_in(caller: str, place: FilePath) -> list[HandedFile]:
    """All but hidden files, such as Jupyter's checkpoints. A zip is read in place."""
    if not isinstance(place, str | os.PathLike):
        raise TypeError(
            f"{caller} takes the path of a folder, a zip or a file, not {quoted(place)}."
        )
    root, opener = Path(place).expanduser(), _Opener()
    if not os.path.exists(root):  # noqa: PTH110 (Path's raises on a long text)
        if re.search(r"SWL?[1-9]\w{20}", str(place)):
            raise FileNotFoundError(f"{caller} reads files: paste the codes into a text file.")
        raise FileNotFoundError(
            f"{str(root)!r} is not a folder, a zip or a file, as {caller} needs."
        )
    if root.is_dir():
        found = opener.folder(root)
    elif root.is_file() and _is_zip(root) and root.suffix.lower() not in (".docx", ".odt"):
        found = opener.zip(root, root.name, prefix="", depth=1)
    else:
        found = opener.file(root, root.name)
    return sorted(found, key=lambda file: in_natural_order(file.name))


def in_natural_order(text: str) -> list[tuple[int, str]]:
    """A key that sorts 2 before 10."""
    parts = re.split(r"([0-9]+)", text)
    return [(len(part) * (index % 2), part) for index, part in enumerate(parts)]


class _Opener:
    def __init__(self) -> None:
        self._entries = self._bytes = 0

    def folder(self, root: Path) -> Iterator[HandedFile]:
        errors: list[OSError] = []
        for folder, folders, files in os.walk(root, onerror=errors.append):
            folders[:] = filter(_is_meant, folders)
            for path in (Path(folder, name) for name in filter(_is_meant, files)):
                yield from self.file(path, path.relative_to(root).as_posix())
        for error in errors:
            yield _refused(Path(error.filename).relative_to(root).as_posix(), error.strerror)

    def file(self, path: Path, name: str) -> Iterator[HandedFile]:
        name = name.encode(errors="replace").decode()
        try:
            if not path.is_file():  # reading a pipe would wait for ever
                yield _refused(name, "not an ordinary file")
            elif _is_zip(path):
                yield from self.zip(path, name, f"{name}/", depth=1)
            else:
                yield HandedFile(name, path.stat().st_mtime, partial(_from_disk, path))
        except (OSError, TooLarge) as error:
            yield _refused(name, getattr(error, "strerror", None) or error)

    def zip(
        self, source: Path | IO[bytes], name: str, prefix: str, depth: int
    ) -> Iterator[HandedFile]:
        try:
            archive = zipfile.ZipFile(source)
        except Exception:  # a damaged zip fails in many ways
            yield _refused(name, "a zip that is damaged or cut off")
            return
        entries = archive.infolist()
        self._count(len(entries), sum(entry.file_size for entry in entries))
        if text := next((one for one in entries if one.filename in _TEXT_PARTS), None):
            yield HandedFile(name, _modified(text), partial(_from_zip, archive, text))
            return
        for entry in entries:
            path = PurePosixPath(entry.filename.replace("\\", "/"))
            if entry.filename.endswith(("/", "\\")) or not all(map(_is_meant, path.parts)):
                continue
            read = partial(_from_zip, archive, entry)
            file = HandedFile(f"{prefix}{path}", _modified(entry), read)
            is_zip = path.suffix.lower() in (".zip", ".docx", ".odt")
            yield from self._zip_in_zip(file, depth + 1) if is_zip else [file]

    def _zip_in_zip(self, file: HandedFile, depth: int) -> Iterator[HandedFile]:
        try:
            if depth > MOST_ZIPS_DEEP:
                raise TooLarge(f"Zips may lie {MOST_ZIPS_DEEP} deep, and this one is deeper.")
            yield from self.zip(io.BytesIO(file.read()), file.name, f"{file.name}/", depth)
        except (Unreadable, TooLarge) as error:
            yield _refused(file.name, error)

    def _count(self, entries: int, size: int) -> None:
        entries, size = self._entries + entries, self._bytes + size
        if entries > MOST_ENTRIES:
            raise TooLarge(f"Zips may hold {MOST_ENTRIES:,} files in all, not {entries:,}.")
        if size > MOST_UNPACKED_BYTES:
            raise TooLarge(
                f"Zips may unpack to {MOST_UNPACKED_BYTES:,} bytes in all, not {size:,}."
            )
        self._entries, self._bytes = entries, size


def _is_meant(name: str) -> bool:
    return name == ".." or not (name.startswith(".") or name in _JUNK)


def _is_zip(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) in (b"PK\3\4", b"PK\5\6")


def _modified(entry: zipfile.ZipInfo) -> float:
    return time.mktime((*entry.date_time, 0, 0, -1))


def _refused(name: str, reason: object) -> HandedFile:
    def read() -> bytes:
        raise Unreadable(reason)

    return HandedFile(name.encode(errors="replace").decode(), 0, read)


def _from_disk(path: Path) -> bytes:
    try:
        return _within_limit(read_bytes(path))
    except OSError as error:
        raise Unreadable(error.strerror) from None


def _from_zip(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    if entry.flag_bits & 1:
        raise Unreadable("it needs a password")
    # The library unpacks the other methods all at once, however large that turns out.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise Unreadable("it is packed in an unusual way: unpack the zip first")
    try:
        with archive.open(entry) as file:
            data = file.read(MOST_BYTES + 1)
    except Exception:
        raise Unreadable("its part of the zip is damaged") from None
    return _within_limit(data)


def _within_limit(data: bytes) -> bytes:
    if len(data) > MOST_BYTES:
        raise Unreadable(f"it is larger than {MOST_BYTES:,} bytes")
    return data
