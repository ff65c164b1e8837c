"""Several games in one picture, such as a before and an after."""

from collections.abc import Sequence
from typing import cast

from ..drawing.png import save_sheet
from ..drawing.styles import StyleName
from ..drawing.svg import CaptionedScene, description, in_language, sheet_image, sheet_svg
from ..support import checks
from ..support.errors import quoted
from ..support.files import FilePath
from ..support.public_objects import engine_of
from .game import Game, View

_MOST_PANELS = 6


class Picture:
    """The result of `side_by_side`. It displays in a notebook, and later moves do not alter it."""

    def __init__(self, scenes: Sequence[CaptionedScene], language: FilePath = "en") -> None:
        self._english, self._scenes = tuple(scenes), in_language(scenes, language)

    def save_picture(
        self,
        path: FilePath,
        *,
        scale: float = 1,
        style: StyleName = "table",
        language: FilePath | None = None,
    ) -> None:
        """Write it as .svg or .png, as `Game.save_picture` does."""
        save_sheet(
            in_language(self._english, language) if language else self._scenes, path, scale, style
        )

    def __repr__(self) -> str:
        return f"<Picture: {description(self._scenes)}>"

    def _repr_svg_(self) -> str:
        return sheet_svg(self._scenes)

    def _repr_html_(self) -> str:
        return sheet_image(self._scenes)


def side_by_side(
    *games: Game | View, captions: Sequence[str] | None = None, language: FilePath = "en"
) -> Picture:
    """One picture of up to six games or views, in a row, each with its highlights and a caption.

    >>> game = Klondike(deal=7, timed=False)
    >>> awards = game.play("QD>7")
    >>> picture = side_by_side(game.at(0), game, captions=["Before", "After"])
    """
    for game in games:
        if not isinstance(game, Game | View):
            raise TypeError(
                f"side_by_side takes games or views as separate arguments, not {quoted(game)}."
            )
    if not 0 < len(games) <= _MOST_PANELS:
        raise ValueError(f"side_by_side takes 1 to {_MOST_PANELS} games, not {len(games)}.")
    given = [""] * len(games) if captions is None else captions
    texts = checks.row("captions", given, len(games), checks.sentence)
    # An Observation has scene() too.
    scenes = (engine_of(cast(Game, game)).scene() for game in games)
    return Picture([CaptionedScene(*pair) for pair in zip(scenes, texts, strict=True)], language)
