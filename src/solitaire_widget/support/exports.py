"""Writing a file at a path that the user chose, without destroying a different file."""

import mimetypes
import re
from pathlib import Path
from typing import NamedTuple

from .files import FilePath, text_of, write_atomically


class FileKind(NamedTuple):
    """One kind of file that the package writes."""

    description: str
    suffixes: tuple[str, ...]
    start: str  # a regular expression that matches the start of every such file


def _json_with_format(name: str) -> str:
    return rf'(?s)\s*\{{.*(?<!\\)"format"\s*:\s*"{name}"'


GAME_RECORD = FileKind("a game's record", (".json", ".txt"), _json_with_format("solitaire-widget"))
LESSON_WORK = FileKind(
    "work on a lesson", (".json", ".txt"), _json_with_format("solitaire-widget lesson")
)
PNG = FileKind("a PNG picture", (".png",), r".PNG")
SVG = FileKind("an SVG picture", (".svg",), r"\s*(<[?!][^>]*>\s*)*<svg")
GIF = FileKind("a GIF animation", (".gif",), r"GIF8")

_RIGHT_CALL = {
    ".json": "a game's or a lesson's save()",
    ".png": "save_picture()",
    ".svg": "save_picture()",
    ".gif": "save_animation()",
    ".csv": "a report's to_csv() or export_marks()",
}
_PICTURES_THAT_ARE_NOT_WRITTEN = (".jpg", ".jpeg", ".pdf", ".webp")
# Common formats that the table in `mimetypes` lacks in some versions of Python.
_OTHER_FORMATS = ".ipynb .md .docx .xlsx .pptx .odt .ods .pkl .pickle .toml .yaml .yml .gz .webp"
_BYTES_INSPECTED = 65_536


def csv_file(description: str, *first_headings: str) -> FileKind:
    """Describe a kind of CSV file by its first headings, as a spreadsheet may have saved them."""
    start = "[,;\t]".join(f'"?{re.escape(heading)}"?' for heading in first_headings)
    return FileKind(description, (".csv", ".txt"), start)


def check_path(path: FilePath, kind: FileKind, call: str) -> None:
    """Raise an error if the suffix means another format, or another kind of file is there."""
    target = Path(path).expanduser()
    suffix = target.suffix.lower()
    known = {*mimetypes.MimeTypes().types_map[True], *_OTHER_FORMATS.split()}
    if suffix in known and suffix not in kind.suffixes:
        raise ValueError(
            f"{call} writes {kind.description}, so the file name must end in {kind.suffixes[0]}, "
            f"but {str(path)!r} does not.{advice_for(suffix)}"
        )
    if target.is_file() and not _is_of_kind(target, kind):
        raise FileExistsError(
            f"{str(path)!r} already exists and is not {kind.description}, so {call} will not "
            "replace it. Choose another name, or delete that file first."
        )


def advice_for(suffix: str) -> str:
    """A sentence that names the call which writes files with this suffix, if there is one."""
    if suffix in _PICTURES_THAT_ARE_NOT_WRITTEN:
        return " For a picture, use save_picture() with a .png or .svg name."
    return f" For a {suffix} file, use {_RIGHT_CALL[suffix]}." if suffix in _RIGHT_CALL else ""


def export(path: FilePath, content: str | bytes, kind: FileKind, call: str) -> None:
    check_path(path, kind, call)
    target = Path(path).expanduser().resolve()
    try:
        write_atomically(target, content, mode=target.stat().st_mode if target.is_file() else None)
    except OSError as error:  # name the user's file in the error, and not the temporary one
        raise type(error)(error.errno, error.strerror or str(error), str(path)) from None


def not_a_formula(cell: object) -> object:
    """A spreadsheet would run a cell that starts like a formula."""
    is_formula = isinstance(cell, str) and cell.lstrip().startswith(tuple("=+-@＝＋－＠"))  # noqa: RUF001
    return f"'{cell}" if is_formula else cell


def _is_of_kind(path: Path, kind: FileKind) -> bool:
    with path.open("rb") as file:
        data = file.read(_BYTES_INSPECTED)
    if not data:
        return True  # an empty file, such as a new temporary one, has nothing to lose
    text = data.decode("latin-1") if kind in (PNG, GIF) else text_of(data).lstrip("\ufeff")
    return bool(re.match(kind.start, text))
