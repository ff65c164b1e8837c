"""Questions in the real browser, by keyboard and on a small phone."""

import pytest
from playwright.sync_api import expect

import solitaire_widget as sw

from .notebook import Notebook
from .screen_checks import FAULTS

CARDS = """host => [...host.shadowRoot.querySelectorAll(".board, .slot")].map((node) => {
    const [box, table] = [node.getBoundingClientRect(), host.getBoundingClientRect()];
    return [box.x - table.x, box.y - table.y, box.width, box.height].map(Math.round);
})"""


def test_a_scoring_course_is_taken_with_the_keyboard_alone(lab, no_animation):
    player, keys = lab.show(), lab.page.keyboard
    player.press("scoring-klondike")
    for step in sw.course(sw.Klondike, "scoring").steps:
        expect(player.host.locator(".coach p")).to_have_text(step.text)
        if isinstance(step, sw.Question):
            for _ in range(step.choices.index(step.answer) + 1 if step.choices else 0):
                keys.press("Tab" if "♥" in step.answer else "ArrowRight")
            keys.type("\n" if step.choices else f"{step.answer}\n")
            expect(player.host.locator(".speech > :last-child")).to_contain_text("Correct!")
        expect(player.button("next_step")).to_be_focused()
        keys.press("n")
    expect(player.panel).to_contain_text("9 of 9 steps passed")
    assert len(lab.cells()) == 1


def test_choices_and_labels_stay_text(lab):
    text = "<img src=x onerror=alert(1)>"
    question = f"sw.Question(sw.Klondike(7), 'Which?', 'b', choices=[{text!r}, 'b'], point_at=at)"
    player = lab.show(f"sw.Lesson([{question}])", f"at = dict(QD={text!r}, score={text!r})")
    for selector in ("[data-button=choice-1]", ".notes div", ".marked .note"):
        expect(player.host.locator(selector)).to_have_text(text)
    assert player.host.locator("img").count() == 0


@pytest.fixture(scope="module")
def small_phone(browser, server):
    window = {"viewport": {"width": 360, "height": 640}, "reduced_motion": "reduce"}
    with Notebook(browser, server, **window) as notebook:
        yield notebook


@pytest.mark.parametrize("game", ["Klondike", "Universe"])
def test_on_a_small_phone_a_lessons_cards_are_large_and_stay_put(small_phone, game):
    steps = f"[sw.course(sw.{game}).steps[0], sw.course(sw.{game}, 'scoring').steps[2]]"
    for language in ("en", "de", "es", "fr"):
        player = small_phone.show(f"sw.Lesson({steps}), {language=}, keep_statistics=False")
        for presses in ("answer show_answer next_move", "reply answer show_answer"):
            before = player.host.evaluate(CARDS)
            assert before[1][2] >= 26
            for button in presses.split():
                player.press(button)
                if button != "answer":  # its panel lies over the cards
                    assert player.host.evaluate(CARDS) == before, (language, button)
                    assert player.host.evaluate(FAULTS) == [], (language, button)
            small_phone.value("table.lesson.next_step()")
            expect(player.field("reply")).to_be_visible()
