"""Packs a lesson's page as a SCORM 1.2 package, which a course platform can run and mark."""

import re
import sys
import zipfile
from html import escape
from io import BytesIO
from pathlib import Path
from urllib.parse import quote

from ..support.files import write_atomically
from .builder import MANIFEST, Page
from .runtime import zip_of

# Large parts of the standard library. Neither this package nor the simple modules need them.
_RARE_MODULES = """
    _pydatetime _pyio _pyrepl bdb configparser doctest email ftplib http imaplib mailbox
    multiprocessing optparse pdb pickletools pydoc smtplib tarfile unittest wsgiref xml xmlrpc
""".split()  # noqa: SIM905
_SIMPLE_MODULES = """
    IPython __future__ collections csv dataclasses fractions functools itertools json math pathlib
    random re solitaire_widget statistics string sys textwrap typing
""".split()  # noqa: SIM905
_LONGEST_TITLE = 200  # the schema's limit
# The identifiers never change, so a platform keeps its students' work when a package is replaced.
_MANIFEST = """<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="solitaire-widget" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
    xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>{title}</title>
      <item identifier="lesson" identifierref="page">
        <title>{title}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
{files}
    </resource>
  </resources>
</manifest>
"""


def build_package(source: Path | None, target: Path, include: list[Path]) -> Page:
    """Write the zip, or exit with the reason."""
    if target.suffix.lower() != ".zip":
        sys.exit(f"--scorm takes the name of a zip file to write, such as week1.zip, not {target}.")
    if target.exists() and not _is_our_package(target):
        sys.exit(f"{target} exists, and is not a package of ours. Choose another name for --scorm.")
    page = Page(source, include)
    if not page.shown.marked_steps:
        sys.exit(
            f"No package was built. It reports a lesson's mark, so {page.name} must end with a "
            f"sw.Lesson that has a question or a goal. The last thing that it shows is "
            f"{page.shown.title}."
        )
    if not page.shown.packages and _imports_only_simple_modules(page):
        library = next(path for path in page.runtime if path.endswith("python_stdlib.zip"))
        page.runtime[library] = _without_rare_modules(page.runtime[library])
    files = page.files(scorm=True)
    title = "".join(filter(str.isprintable, page.shown.title))[:_LONGEST_TITLE]
    listed = "\n".join(f'      <file href="{quote(path)}"/>' for path in files)
    manifest = _MANIFEST.format(title=escape(title), files=listed)
    target.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(target, zip_of({"imsmanifest.xml": manifest.encode(), **files}))
    return page


def _is_our_package(path: Path) -> bool:
    if not zipfile.is_zipfile(path):
        return False
    with zipfile.ZipFile(path) as archive:
        return {"imsmanifest.xml", MANIFEST} <= {*archive.namelist()}


def _imports_only_simple_modules(page: Page) -> bool:
    if any(path.endswith((".py", ".ipynb")) for path in page.included):
        return False
    lines = (
        line
        for cell in page.cells
        for line in cell.splitlines()
        if re.search(r"\b_*import(lib|_*)\b", line)
    )
    simple = rf"\s*(import|from) ({'|'.join(_SIMPLE_MODULES)})\b[.\w]*( as \w+| import [^;]*)?\s*"
    return all(re.fullmatch(simple, line) for line in lines)


def _without_rare_modules(library: bytes) -> bytes:
    with zipfile.ZipFile(BytesIO(library)) as archive:
        names = archive.namelist()
        kept = (name for name in names if re.split("[./]", name)[0] not in _RARE_MODULES)
        return zip_of({name: archive.read(name) for name in kept})
