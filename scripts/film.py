"""Play both games in JupyterLab with a real pointer, and save the README's animation."""

import base64
import io
import sys
from itertools import pairwise
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

import solitaire_widget as sw  # noqa: E402
from tests.browser.notebook import painted_notebook  # noqa: E402
from tests.browser.player import pile_for  # noqa: E402

SECONDS_PER_FRAME = 0.07


def film(lab, kind, deal, moves):
    """The frames of one game, each with its time."""
    player, twin = lab.show(f"sw.{kind.__name__}(deal={deal})"), kind(deal)
    player.press("start")
    box, shots = player.host.bounding_box(), []
    devtools = lab.context.new_cdp_session(lab.page)

    def keep(frame):
        shots.append((frame["metadata"]["timestamp"], frame["data"]))
        devtools.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})

    devtools.on("Page.screencastFrame", keep)
    lab.page.wait_for_timeout(400)
    devtools.send("Page.startScreencast", {"format": "png"})
    for _ in range(moves):
        lab.page.wait_for_timeout(330)
        move = sw.players.steady(twin.view())
        if kind is sw.Klondike and move.card and move.target != "F":
            player.drag(move.card, pile_for(move, twin), steps=9)
            twin.play(move)
        else:
            player.make(move, twin, by_click=True)
    lab.page.wait_for_timeout(1200)
    devtools.send("Page.stopScreencast")

    area = (box["x"], box["y"], box["x"] + box["width"], box["y"] + box["height"])
    frames = []
    for time, data in shots:
        if not frames or time - frames[-1][0] >= SECONDS_PER_FRAME:
            frames.append((time, Image.open(io.BytesIO(base64.b64decode(data))).crop(area)))
    # One palette for the whole game, so that only what moves is stored again.
    palette = (
        frames[len(frames) // 2][1].convert("RGB").quantize(255, Image.Quantize.MAXCOVERAGE, 3)
    )
    lengths = [later - earlier for (earlier, _), (later, _) in pairwise(frames)] + [0.8]
    return [
        (
            image.convert("RGB").quantize(palette=palette, dither=Image.Dither.NONE),
            round(length * 1000),
        )
        for (_, image), length in zip(frames, lengths, strict=True)
    ]


with painted_notebook(viewport={"width": 1000, "height": 690}) as lab:
    images, lengths = zip(
        *film(lab, sw.Klondike, 5, 12), *film(lab, sw.Universe, 7, 12), strict=True
    )
    images[0].save(
        ROOT / "docs/play.gif", save_all=True, append_images=images[1:], duration=lengths, loop=0
    )
