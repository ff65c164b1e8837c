"""The first of two people at one notebook."""

from ...words import say
from .. import panels
from ..dialogs.challenges import share_button
from ..dialogs.closing import closing_panel
from ..options import read_name
from ..protocol import Button, Panel, Press
from .play import PlayScreen


class FirstTurnScreen(PlayScreen):
    """The game of the first of two people, which ends by handing the table over."""

    @property
    def hides_faces(self) -> bool:
        return super().hides_faces or self.stack.dialog == self._hand_over_panel

    def _briefing(self) -> list[str]:
        return [say("match.turn.first", name=self.game.player_name)]

    def _game_over_panel(self) -> Panel:
        hand_over = Button("next_player", self.stack.opener(self._hand_over_panel), style="primary")
        share = share_button(self.stack, "share", self.game, is_own=False)
        return closing_panel(self.game, [hand_over, share], names_deal=False)

    def _hand_over_panel(self) -> Panel:
        stack = self.stack

        def begin(press: Press) -> None:
            stack.session.deal_to_guest(self.activity, read_name(press.text("name")))

        name = panels.text_field("name", stack.session.guest_name, say("match.second_player"))
        blocks = [panels.text(say("match.turn.text")), panels.fields(name)]
        buttons = [Button("take_turn", begin, style="primary"), stack.back_button(style="")]
        return panels.panel("turn", say("table.button.next_player"), blocks, buttons)
