"""A table in sentences, for the page and the terminal alike."""

from gameia.board.table import SIDES, Table
from gameia.words.language import _
from gameia.words.steps import describe_step


def review(table: Table, mistake: int | None) -> str:
    """What a finished game teaches."""
    if mistake is not None:
        step = describe_step(table.back_to(mistake).game.position, table.game.steps[mistake])
        return _("Move {number} threw the win away: {step}", number=mistake + 1, step=step)
    winner = table.game.position.outcome
    if winner in SIDES[table.side]:
        return _("{player} never let the win slip.", player=winner)
    return _("No move was to blame: {player} could win from the start.", player=winner)
