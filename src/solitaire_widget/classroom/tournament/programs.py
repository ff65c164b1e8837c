"""Sorts handed-in files into programs: a student's player, with its helpers and data files."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import NamedTuple

from ...support.files import FilePath
from ..archives import HandedFile, Unreadable, files_in
from ..matching import MatchingOptions
from ..platforms import Upload, read_download
from ..roster import BLACKBOARD, CANVAS, Roster
from ..students import Work, name_from_file
from ..submissions import Collected, Rejected
from .source import PLAYER, Source

_CODE = re.compile(r"\.(py|ipynb)(\.txt)?$", re.IGNORECASE)  # a mail program may add .txt
_HELPER_NAME = re.compile(r"helper|util|common|tools|shared|lib", re.IGNORECASE)
_NO_CODE = "This is not a .py file or a notebook."
_SHARED_HELPER = (
    "This helper module is not inside a student's folder, so no player can import it. Put each "
    "student's files in a folder of their own."
)


class Program(NamedTuple):
    """One student's code. `files` is everything that it may read, by relative path."""

    main: str
    source: Source
    files: dict[str, bytes]

    @property
    def is_notebook(self) -> bool:
        return ".ipynb" in self.main.lower()

    @property
    def fingerprint(self) -> str:
        """The same for two copies of a program that differ only in their spacing."""
        helpers = [data for path, data in sorted(self.files.items()) if path != self.main]
        code = "".join(cell.code for cell in self.source.cells)
        return "".join(code.split()) + repr(hash((*helpers,)))


class _File(NamedTuple):
    """A handed-in file that has been read. `path` is relative to the folder being looked at."""

    path: PurePosixPath
    handed: HandedFile
    data: bytes
    source: Source | None

    @property
    def is_player(self) -> bool:
        return bool(self.source and self.source.defines_player)

    @property
    def module(self) -> str:
        return self.path.name.partition(".")[0]


Found = Work[Program | Rejected]


def programs_in(place: FilePath, options: MatchingOptions) -> Collected[Program]:
    handed, roster = files_in("tournament", place), options.roster
    platform, uploads = read_download(handed, roster, options.platform)
    found: list[Found] = []
    by_student: dict[object, list[_File]] = defaultdict(list)
    for file in handed:
        upload = uploads.get(file.name)
        if file.is_mail_body or (upload and upload.is_receipt):
            continue
        try:
            if file.is_link:
                raise Unreadable("it is a link, which could lead to somebody else's file")
            data, path = file.read(), _safe_path(upload.path if upload else file.name)
            source = Source(path.name, data) if _CODE.search(path.name) else None
        except (Unreadable, ValueError) as reason:
            found.append(_rejected(file, f"The file cannot be read: {reason}.", upload))
            continue
        by_student[upload.owner if upload else None].append(_File(path, file, data, source))
    found += _in_folder(by_student.pop(None, []), "", roster, is_top=True)
    for files in by_student.values():
        found += _from_platform(files, uploads)
    return Collected(found, options, platform)


def _safe_path(name: str) -> PurePosixPath:
    """A path that stays inside a scratch folder, whatever a zip claims."""
    parts = [re.sub(r'[\0-\x1f:*?"<>|]', "_", part) for part in re.split(r"[/\\]", name)]
    return PurePosixPath(*[part[-200:] for part in parts if part.strip(". ")] or ["file"])


def _rejected(file: HandedFile, reason: str, upload: Upload | None = None) -> Found:
    name = name_from_file(file.name)
    return Work(Rejected(reason), file.name, file.modified, upload, default_name=name)


def _from_platform(files: list[_File], uploads: dict[str, Upload]) -> Iterator[Found]:
    """A later upload of a file replaces an earlier one."""
    latest: dict[PurePosixPath, _File] = {}
    for file in sorted(files, key=lambda one: uploads[one.handed.name].order):
        upload = uploads[file.handed.name]
        replaced = [latest[file.path]] if file.path in latest else []
        if upload.platform == BLACKBOARD and file.is_player:  # each attempt has its own player
            earlier = (one for one in latest.values() if one.handed.modified < upload.order)
            replaced = [one for one in earlier if one.is_player] or replaced
        for old in replaced:
            del latest[old.path]
            yield _rejected(old.handed, f"The student uploaded {file.handed.name} later.", upload)
        modified = upload.order or file.handed.modified
        latest[file.path] = file._replace(handed=file.handed._replace(modified=modified))
    if upload.platform == CANVAS:  # it renames a second upload of helper.py to helper-1.py
        for path, file in [*latest.items()]:
            original = path.with_name(re.sub(r"-\d+(?=\.\w+$)", "", path.name) or path.name)
            latest[original] = file._replace(path=original)
    if not any(file.source for file in files):
        yield from (_rejected(file.handed, _NO_CODE, upload) for file in latest.values())
        return
    yield _program([*latest.values()], "", upload)


def _in_folder(files: list[_File], name: str, roster: Roster, is_top: bool) -> Iterator[Found]:
    """The programs in a folder that may belong to several students."""
    loose = [file for file in files if len(file.path.parts) == 1]
    folders: dict[str, list[_File]] = defaultdict(list)
    for file in (file for file in files if len(file.path.parts) > 1):
        folders[file.path.parts[0]].append(file._replace(path=PurePosixPath(*file.path.parts[1:])))
    players = [file for file in files if file.is_player]
    if is_top and len(players) == 1 and players[0] in loose and players[0].module == PLAYER:
        yield _program(files, PLAYER)
        return
    has_loose_code = any(file.source for file in loose)
    with_code = [key for key, inside in folders.items() if any(one.source for one in inside)]
    is_wrapper = is_top and len(with_code) == 1 and not has_loose_code
    yield from _loose_programs(loose, name)
    for key, inside in folders.items():
        label = name + re.sub(r"\.(zip|eml)$", "", key, flags=re.IGNORECASE)
        if key not in with_code:
            yield from (_rejected(file.handed, _NO_CODE) for file in inside)
        elif _is_one_students(inside, key, roster, is_wrapper or has_loose_code):
            yield _program(inside, label)
        else:
            yield from _in_folder(inside, "" if is_wrapper else f"{label}/", roster, is_wrapper)


def _is_one_students(files: list[_File], name: str, roster: Roster, may_be_shared: bool) -> bool:
    """A folder is one student's, unless its names or its layout show that it is a group's."""
    players = [file for file in files if file.is_player]
    if roster.names.mentioned_in(name):
        return True
    if any(roster.names.mentioned_in(str(file.path)) for file in players[1:]):
        return False
    if any(file.module == PLAYER and len(file.path.parts) == 1 for file in players):
        return True
    if len({file.path.parts[0] for file in players}) > 1:
        return not may_be_shared and any(len(file.path.parts) == 1 for file in players)
    code = [file for file in files if file.source]
    standalone = [file for file in code if file.source and file.source.has_one_function]
    others = [one for one in standalone if not one.is_player and not _is_helper(one, code)]
    return not may_be_shared or len(players) + len(others) <= 1


def _loose_programs(files: list[_File], folder: str) -> Iterator[Found]:
    """Each file directly in a shared folder is a separate program, and cannot read the others."""
    code = [file for file in files if file.source]
    imported = {name for file in code if file.source for name in file.source.imports}
    by_name = {file.path.name: file for file in code}
    for file in files:
        original = by_name.get(re.sub(r" ?\(\d+\)(?=\.)", "", file.path.name), file)
        if not file.source:
            yield _rejected(file.handed, _NO_CODE)
        elif original is not file and original.data == file.data:
            yield Work(Rejected(f"This is a copy of {original.handed.name}."), file.handed.name)
        elif not file.is_player and (
            _HELPER_NAME.match(file.module)
            or (file.module in imported and not file.source.has_one_function)
        ):
            yield Work(Rejected(_SHARED_HELPER), file.handed.name)
        else:
            yield _program([file], folder + _CODE.sub("", file.path.name))


def _is_helper(file: _File, code: list[_File]) -> bool:
    sources = [one.source for one in code if one.source and one is not file]
    return bool(_HELPER_NAME.match(file.module)) or any(file.module in s.imports for s in sources)


def _program(files: list[_File], name: str, upload: Upload | None = None) -> Found:
    code = [file for file in files if file.source]
    main = max(
        code,
        key=lambda one: (
            one.is_player,
            one.module == PLAYER,
            not _is_helper(one, code),
            -len(one.path.parts),
            one.path.suffix == ".py",
            one.handed.modified,
        ),
    )
    assert main.source
    contents = {re.sub(r"(?<=\.py)\.txt$", "", str(file.path)): file.data for file in files}
    path = re.sub(r"(?<=\.py)\.txt$", "", str(main.path))
    program = Program(path, main.source, contents)
    work: Found = Work(program, main.handed.name, main.handed.modified, upload, default_name=name)
    work.fingerprint, work.notes = program.fingerprint, [*main.source.doubts]
    rivals = [one for one in code if one.is_player and one.handed.name != main.handed.name]
    if unused := [str(one.path) for one in rivals if not _is_helper(one, code)]:
        work.notes.append(f"The player in {main.path} was used, not the one in {unused[0]}.")
    return work
