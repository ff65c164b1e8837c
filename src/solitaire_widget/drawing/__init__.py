"""Card art, and a scene as a picture or as text."""

from abc import ABC, abstractmethod

from ..core.scene import Scene
from ..support.files import FilePath
from .png import save_sheet
from .styles import StyleName
from .svg import CaptionedScene, as_image, in_language, scene_svg
from .text import scene_text


class Pictured(ABC):
    """A mixin for objects that print as text, and appear in a notebook as a picture."""

    @abstractmethod
    def _scene(self) -> Scene: ...

    def save_picture(
        self,
        path: FilePath,
        *,
        scale: float = 1,
        style: StyleName = "table",
        language: FilePath = "en",
    ) -> None:
        """Write a picture for a slide or a handout, with any highlights and revealed cards.

        The name ends in .svg or .png; a PNG needs `pip install resvg-py`. `scale=3` is three times
        as wide. `style="light"` is on white, and prints well in grey. `language` is the same as for
        `SolitaireWidget`.
        """
        save_sheet(in_language([CaptionedScene(self._scene())], language), path, scale, style)

    def __str__(self) -> str:
        return scene_text(self._scene())

    def _repr_svg_(self) -> str:
        return scene_svg(self._scene())

    def _repr_html_(self) -> str:
        # A notebook that is not trusted hides SVG output, but shows an <img>.
        return as_image(self._scene())
