"""Reads the command line, and runs `page` or `play`."""

import argparse
import sys
from html import escape
from io import TextIOWrapper
from pathlib import Path
from urllib.parse import quote

from .play import play


def main(arguments: list[str] | None = None) -> None:
    if isinstance(sys.stdout, TextIOWrapper):  # a title may have letters that its encoding lacks
        sys.stdout.reconfigure(errors="replace")
    parser = _parser()
    options, others = parser.parse_known_args(arguments)
    if others and options.command != "play":
        sys.exit(
            f"page does not understand {' '.join(others)}. "
            "Name the folder with --output, or see --help."
        )
    try:
        if options.command == "play":
            play(options.folder, others)
        elif options.scorm:
            _package(options)
        else:
            _page(options)
    except OSError as error:
        if not error.filename:
            raise
        sys.exit(f"{error.filename} could not be used: {error.strerror}.")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("solitaire-widget", description="Two timed solitaire games.")
    commands = parser.add_subparsers(dest="command", required=True)
    about = "Open JupyterLab on your own copies of the example notebooks."
    lab = commands.add_parser(
        "play",
        help=about,
        description=f"{about} Other options go to JupyterLab.",
        allow_abbrev=False,
    )
    lab.add_argument(
        "--folder",
        type=Path,
        default=Path("my-notebooks"),
        help="where the copies are kept (my-notebooks)",
    )
    about = "Turn a Python file or a notebook into a web page that shows its table."
    page = commands.add_parser("page", help=about, description=about)
    page.add_argument(
        "file", type=Path, nargs="?", help="without one, the page is the opening screen"
    )
    page.add_argument("--output", type=Path, help="the folder to write (page)")
    page.add_argument(
        "--include",
        type=Path,
        nargs="+",
        action="extend",
        default=[],
        metavar="FILE",
        help="other files that it needs",
    )
    page.add_argument(
        "--runtime",
        type=Path,
        metavar="FOLDER",
        help="a folder for the large files, which pages can share",
    )
    page.add_argument(
        "--scorm",
        type=Path,
        metavar="FILE.zip",
        help="write a lesson as a SCORM 1.2 package for a course platform, in place of a folder",
    )
    page.add_argument("--serve", action="store_true", help="then preview it on this machine")
    page.add_argument("--port", type=int, default=8000, help="the port for --serve (8000)")
    return parser


def _package(options: argparse.Namespace) -> None:
    from ..page.scorm import build_package

    if options.output or options.runtime or options.serve:
        sys.exit("--scorm writes one zip file, so leave out --output, --runtime and --serve.")
    page = build_package(options.file, options.scorm, options.include)
    print(
        f"{options.scorm} has the lesson {page.shown.title}, and is "
        f"{options.scorm.stat().st_size / 1e6:.1f} MB. Upload it to your course platform as a "
        "SCORM package.\nStudents can read these files, with any answers in them:"
    )
    print(*(f"  {name}" for name in page.published), sep="\n")


def _page(options: argparse.Namespace) -> None:
    from ..page.builder import build_page
    from ..page.serving import serve

    output, runtime = options.output or Path("page"), options.runtime
    title, published = build_page(options.file, output, options.include, runtime)
    print(f"The page shows {title}, and is in {output}. Copy that folder to any web host.")
    if runtime:
        print(f"Copy {runtime} too, and keep the two in the same places relative to each other.")
    if published:
        print("Anybody who has the address can read these files, with any answers in them:")
        print(*(f"  {name}" for name in published), sep="\n")
    print("To put the table inside another page, paste this and correct its address:")
    ascii_title = escape(title).encode("ascii", "xmlcharrefreplace").decode()
    print(
        f'  <iframe src="https://example.org/{quote(output.resolve().name)}/" '
        f'title="{ascii_title}" allow="fullscreen; clipboard-write" '
        'style="width: 100%; height: min(90vh, 720px); border: 0"></iframe>',
        flush=True,
    )
    if options.serve:
        serve([output, *filter(None, [runtime])], options.port)
