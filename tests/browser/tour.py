"""A way through every screen, from the opening one."""

# A button to press, a field to fill in (`name=value`), or a card or a pile to click (`@name`).
STEPS = """
puzzles back watch back challenge back settings back opponent=steady deal=7 play-universe start
@6D hint take_hint pause resume help back done give_up share name=Ann back replay toggle menu
opponent=none deal=7 play-klondike start @QD done give_up menu statistics past_games back back
practise-klondike
@stock help back menu learn-klondike discard answer
menu scoring-klondike next_step reply=4 reply answer
menu scoring-universe next_step skip skip choice-1
menu puzzles puzzles-universe answer
"""


def tour(player):
    """Yields each step once it is taken."""
    yield "the opening screen"
    for step in STEPS.split():
        name, _, value = step.partition("=")
        if step.startswith("@"):
            player.pause()
            player.click(step[1:])
            player.wait()
        elif not value:
            player.press(step)
            player.host.locator("[data-panel=working]").wait_for(state="detached")
            if player.button("start_again").count():  # another test has finished that course
                player.press("start_again")
        elif name in ("deal", "name", "reply"):
            player.field(name).fill(value)
            player.wait()
        else:
            player.field(name).select_option(value)
        yield step
