"""The first of two people at one notebook."""

from ...words import say
from .. import panels
from ..dialogs.challenges import share_button
from ..dialogs.closing import closing_panel
from ..options import read_name
from ..panels import Button, Json, Press
from .play import Play


class FirstTurn(Play):
    @property
    def hides_faces(self) -> bool:
        return super().hides_faces or self.stage.overlay == self._hand_over_panel

    def _briefing(self) -> list[str]:
        return [say("match.turn.first", name=self.game.player_name)]

    def _last_panel(self) -> Json:
        hand_over = Button("next_player", self.stage.opener(self._hand_over_panel), style="primary")
        share = share_button(self.stage, "share", self.game, is_own=False)
        return closing_panel(self.game, [hand_over, share], names_deal=False)

    def _hand_over_panel(self) -> Json:
        stage = self.stage

        def begin(press: Press) -> None:
            stage.sitting.hand_over(self.turn, read_name(press.text("name")))

        name = panels.text_field("name", stage.sitting.guest_name, say("match.second_player"))
        blocks = [panels.text(say("match.turn.text")), panels.fields(name)]
        buttons = [Button("take_turn", begin, style="primary"), stage.back_button(style="")]
        return panels.panel("turn", say("table.button.next_player"), blocks, buttons)
