"""The same game in a terminal."""

import re

from gameia.board.puzzles import PUZZLES, Puzzle
from gameia.board.table import SIDES, Table
from gameia.engine.analysis import analyse
from gameia.game.checks import whole_number_in
from gameia.game.move import Cut, Move
from gameia.game.position import Position
from gameia.messages import IllegalMoveError, Message
from gameia.words.analysis import describe_winner, hint
from gameia.words.language import _, paragraph, say
from gameia.words.layout import wrap
from gameia.words.lists import count_cuts, count_nodes
from gameia.words.play import describe_rules, review
from gameia.words.steps import describe_steps
from gameia.words.tree import draw_text

HOW_TO_PLAY = Message(
    "Type a node such as 3 to paint it, cut 2 3 to cut an edge, or hint, undo or quit."
)


def choose_puzzle() -> Puzzle | None:
    """Ask which puzzle to play. None if the player leaves."""
    choices = {str(number): puzzle for number, puzzle in enumerate(PUZZLES, 1)}
    for number, puzzle in choices.items():
        print(f"{number}. {say(puzzle.title)} ({count_nodes(puzzle.case.nodes)})")
    while (words := _ask(_("Which puzzle (1 to {last})? ", last=len(PUZZLES)))) != ["quit"]:
        if chosen := choices.get(" ".join(words) or "1"):
            return chosen
        print(_("Type a number from 1 to {last}, or quit.", last=len(PUZZLES)))
    return None


def play(table: Table, advice: str = "") -> None:
    """Play until the player quits, or the input ends."""
    if table.side == "both":
        side = _("You play both sides.")
    else:
        side = _("You play {player}.", player=table.side.title())
    for text in *describe_rules(), "", paragraph(side, say(advice)), say(HOW_TO_PLAY):
        print(wrap(text))
    table = _show(table.answered(), since=0)
    hinted = None  # the position of the last hint
    while (words := _ask(_prompt(table))) != ["quit"]:
        if words == ["hint"]:
            print(wrap(_hint(table.game.position, again=hinted == table.game.position)))
            hinted = table.game.position
            continue
        try:
            table = _obey(words, table)
        except IllegalMoveError as error:
            print(_("Not allowed: {cause}.", cause=error.args[0]))


def _obey(words: list[str], table: Table) -> Table:
    steps = len(table.game.steps)
    match [word if whole_number_in(None, word) is None else "#" for word in words]:
        case ["#"] | ["paint", "#"]:
            return _show(table.play(Move(int(words[-1]))), since=steps)
        case ["cut", "#", "#"] | ["#", "-", "#"] | ["cut", "#", "-", "#"]:
            return _show(table.play(Cut(*map(int, filter(str.isdecimal, words)))), since=steps)
        case ["undo"] if len(table.stops) > 1:
            return _show(table.back_to(table.stops[-2]), since=steps)
        case ["undo"]:
            print(_("There is nothing to undo."))
        case ["retry"] if table.game.position.outcome and (at := table.mistake()) is not None:
            return _show(table.back_to(at), since=at)
        case _:
            print(wrap(say(HOW_TO_PLAY)))
    return table


def _hint(position: Position, *, again: bool) -> str:
    """At first only who wins, so that the rest is still there to be found."""
    analysis = analyse(position)
    if again or position.outcome:
        return hint(analysis)[0]
    return paragraph(describe_winner(analysis), _("Type hint again to see why."))


def _show(table: Table, since: int) -> Table:
    position = table.game.position
    print("", draw_text(position), "", *describe_steps(table.game)[since:], sep="\n")
    if position.outcome:
        if (mistake := table.mistake()) is None:
            choices = _("Type undo or quit.")
        else:
            choices = _("Type retry to go back to that move, undo or quit.")
        print(describe_winner(analyse(position)))
        print(wrap(paragraph(review(table.game, SIDES[table.side], mistake), choices)))
    return table


def _prompt(table: Table) -> str:
    position = table.game.position
    if position.outcome:
        return _("The game is over> ")
    return _(
        "{player} to move, {cuts} left> ", player=position.turn, cuts=count_cuts(position.cuts)
    )


def _ask(prompt: str) -> list[str]:
    try:
        words = re.findall(r"\w+|[^\s,，]", input(prompt).lower())
    except (EOFError, RuntimeError):  # the input has ended, or was closed from the start
        print()
        return ["quit"]
    except UnicodeDecodeError:
        return ["?"]
    return ["quit"] if words in (["q"], ["exit"]) else words
