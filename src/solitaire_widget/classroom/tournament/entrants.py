"""The players of a tournament, from files or from functions. None of their code runs here."""

import os
import re
from collections import Counter
from collections.abc import Mapping
from pathlib import PurePosixPath
from typing import NamedTuple

from ...experiments.packing import pack
from ...game.players import Player, find_player, name_of
from ...support import checks
from ...support.errors import quoted
from ...support.files import FilePath, text_of
from ..archives import Unreadable, files_in
from ..extraction import LeftOut
from ..people import name_in

Players = FilePath | Mapping[str, Player | str] | Player


class Entrant(NamedTuple):
    name: str
    file: str = ""
    source: str | None = None  # of a file
    packed: bytes | None = None  # a function
    trouble: str = ""  # why there is neither


def entrants_in(players: Players) -> tuple[list[Entrant], list[LeftOut]]:
    if isinstance(players, str | os.PathLike):
        entrants, left_out = _from_files(players)
        if not entrants:
            others = f" It has {quoted([one.file for one in left_out])}." if left_out else ""
            raise ValueError(f"{str(players)!r} holds no .py file.{others}")
        return entrants, left_out
    if callable(players):
        return [of_function(name_of(players), players)], []
    if not isinstance(players, Mapping) or not players:
        raise ValueError(
            f"players must be a folder, a zip, or a dict of functions, not {quoted(players)}."
        )
    return [of_function(checks.person("A name", name), one) for name, one in players.items()], []


def of_function(name: str, player: Player | str) -> Entrant:
    function = find_player(player)
    try:
        return Entrant(name, packed=pack(function))
    except Exception as error:  # whatever the player refers to may refuse in its own way
        return Entrant(name, trouble=f"cannot be sent to another process: {error}")


def _from_files(place: FilePath) -> tuple[list[Entrant], list[LeftOut]]:
    sources: list[tuple[str, str]] = []
    left_out = []
    for file in files_in("tournament", place):
        try:
            data = file.read()
        except Unreadable as reason:
            left_out.append(LeftOut(file.name, f"unreadable: {reason}"))
            continue
        if ".py" in PurePosixPath(file.name.lower()).suffixes:  # mail may add .txt
            sources.append((file.name, text_of(data).lstrip("\ufeff") if data else ""))
        else:
            left_out.append(LeftOut(file.name, "not a .py file"))
    extras = _extras(dict(sources))
    left_out += map(LeftOut._make, extras.items())
    sources = [one for one in sources if one[0] not in extras]
    names = _names([file for file, _ in sources])
    return [Entrant(name, *one) for name, one in zip(names, sources, strict=True)], left_out


def _extras(sources: dict[str, str]) -> dict[str, str]:
    """Second downloads, and other files in the folder of a student who has a player there."""
    folders = {file: PurePosixPath(file).parent for file in sources}
    named = {file for file in sources if re.search(r"\bplayer\b", sources[file])}
    # With a folder for each student, each of those has one player.
    owners = {folders[file]: file for file in named}
    has_folders = len(owners) == len(named) > 1
    extras = {}
    for file, source in sources.items():
        original = re.sub(r" ?\(\d+\)(?=\.py)", "", file)
        if original != file and sources.get(original) == source:
            extras[file] = f"a copy of {original}"
        elif has_folders and file not in named and folders[file].parts and folders[file] in owners:
            extras[file] = f"no player in it, unlike {owners[folders[file]]}"
    return extras


def _names(files: list[str]) -> list[str]:
    """Each file's path, less the folders and the file name that they all have."""
    paths = [name_in(file.removesuffix(".txt")).replace(".zip/", "/").split("/") for file in files]
    for end in (0, -1):
        while paths and all(len(path) > 1 and path[end] == paths[0][end] for path in paths):
            paths = [path[1:] if end == 0 else path[:-1] for path in paths]
    seen: Counter[str] = Counter()
    names = []
    for path in paths:
        name = "".join(filter(str.isprintable, "/".join(path)))[: checks.LONGEST_NAME - 10]
        seen[name] += 1
        names.append(name if seen[name] == 1 else f"{name} #{seen[name]}")
    return names
