"""Make the manual's pictures: screens of the real JupyterLab, and some positions."""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

import solitaire_widget as sw  # noqa: E402
from tests.browser.notebook import painted_notebook  # noqa: E402

FOLDER = ROOT / "docs/pictures"
SIXES = """
game = sw.Klondike.from_layout(["6D", "<3H> 5H", "6S", "", "", "", ""], timed=False)
game.point_at("5H>3", "6D")
lesson = sw.Lesson([sw.Step(game.copy(), "Move 5♥ on to the correct 6.", "5H>3")], "Columns")
"""

FOLDER.mkdir(exist_ok=True)
names = {"sw": sw}
exec(SIXES, names)
before, after = sw.Klondike(7, timed=False), sw.Klondike(7, timed=False)
after.play("QD>7")
for name, game in {"two-sixes": names["game"], "deal-7": before, "deal-7-after": after}.items():
    (FOLDER / f"{name}.svg").write_text(game._repr_svg_(), encoding="utf-8")
before.point_at("QD>7")
both = sw.side_by_side(before, after, captions=["Before", "After"])
both.save_picture(FOLDER / "before-after.svg", style="light")

with painted_notebook(viewport={"width": 1000, "height": 690}) as lab:
    for name, shown in {"menu": "", "lesson": "lesson"}.items():
        player = lab.show(shown, before=SIXES)
        lab.page.wait_for_timeout(1200)
        player.host.screenshot(path=FOLDER / f"{name}.png")
    lab.resize(1280, 900)
    lab.run("sw.rules_explorer()")
    lab.player()
    lab.page.get_by_role("button", name="Classic rules").first.click()
    lab.page.wait_for_timeout(1200)
    lab.page.locator(".widget-vbox > .widget-box").first.screenshot(path=FOLDER / "explorer.png")
