"""Reading a file with a size limit, decoding text, and writing a file atomically."""

import math
import os
import secrets
import sys
import time
from contextlib import suppress
from pathlib import Path

MOST_BYTES = 16_000_000

# Windows editors save "ANSI" (cp1252). Latin-1 decodes the few bytes that cp1252 leaves undefined.
_ENCODINGS = "utf_8 utf_16 utf_16_le utf_16_be utf_32 utf_32_le utf_32_be cp1252 latin_1"

# On Windows, a file cannot be replaced while another program, such as a virus scanner, has it open.
_WAITS_FOR_A_BUSY_FILE = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.8) if sys.platform == "win32" else ()

FilePath = str | os.PathLike[str]


def read_bytes(path: FilePath) -> bytes:
    """Return the file's bytes, or just enough of them to show that it is too large."""
    with Path(path).expanduser().open("rb") as file:
        small = file.read(65_536)
        return small + file.read(MOST_BYTES) if len(small) == 65_536 else small


def text_of(data: bytes | bytearray) -> str:
    from charset_normalizer import from_bytes  # imported here because most games never need it

    # With no threshold, these are all the encodings that fit, from the likeliest. Valid UTF-8 wins
    # however odd its text looks. A zero at the very start is half of a character in UTF-16.
    readings = from_bytes(
        data, threshold=math.inf, cp_isolation=_ENCODINGS.split(), preemptive_behaviour=False
    )
    return str(
        max(
            readings,
            key=lambda text: text.encoding == "utf_8" and 0 not in data[:2],
            default="\ufffd",
        )
    )


def write_atomically(
    path: Path, content: str | bytes, *, sync: bool = True, mode: int | None = None
) -> None:
    """Write a temporary file and rename it, so that nobody ever reads half a file.

    `sync=False` does not wait for the disk, which suits a file that is rewritten at every move.
    """
    draft = path.with_name(f".{secrets.token_hex(8)}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(content.encode() if isinstance(content, str) else content)
            if sync:
                file.flush()
                os.fsync(file.fileno())
        if mode is not None:
            with suppress(OSError):  # a network drive may have its own rules
                draft.chmod(mode)
        _replace(draft, path)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise


def _replace(draft: Path, path: Path) -> Path:
    for seconds in _WAITS_FOR_A_BUSY_FILE:
        with suppress(PermissionError):
            return draft.replace(path)
        time.sleep(seconds)
    return draft.replace(path)
