"""The same game in a terminal."""

import re
from textwrap import fill

from gameia.board.puzzles import PUZZLES, Puzzle
from gameia.board.table import RULES, Table
from gameia.drawing.text import draw_text
from gameia.engine.analysis import analyse
from gameia.game.errors import IllegalMoveError
from gameia.game.move import Cut, Move
from gameia.words.play import counted, describe_analysis, hint

COMMANDS = "Type a node such as 3 to paint it, cut 2 3 to cut an edge, or hint, undo or quit."


def choose_puzzle() -> Puzzle | None:
    """Ask which puzzle to play. None if the player leaves."""
    choices = {str(number): puzzle for number, puzzle in enumerate(PUZZLES, 1)}
    for number, puzzle in choices.items():
        print(f"{number}. {puzzle.title} ({counted(len(puzzle.parents) + 1, 'node')})")
    while (words := _ask(f"Which puzzle (1 to {len(PUZZLES)})? ")) != ["quit"]:
        if chosen := choices.get(" ".join(words) or "1"):
            return chosen
    return None


def play(table: Table, advice: str = "") -> None:
    """Play until the player quits, or the input ends."""
    you = "both sides" if table.side == "both" else table.side.title()
    print(
        *(fill(line, 80) for line in (*RULES, "", f"You play {you}. {advice}", COMMANDS)), sep="\n"
    )
    table = _show(table.answered(), since=0)
    while (words := _ask(_prompt(table))) != ["quit"]:
        try:
            table = _obey(words, table)
        except IllegalMoveError as error:
            print(f"Not allowed: {error}.")


def _obey(words: list[str], table: Table) -> Table:
    steps = len(table.game.steps)
    match ["#" if word.isdecimal() and len(word) < 10 else word for word in words]:
        case ["#"] | ["paint", "#"]:
            return _show(table.play(Move(int(words[-1]))), since=steps)
        case ["cut", "#", "#"] | ["#", "-", "#"] | ["cut", "#", "-", "#"]:
            return _show(table.play(Cut(*map(int, filter(str.isdecimal, words)))), since=steps)
        case ["undo"] if len(table.stops) > 1:
            return _show(table.back_to(table.stops[-2]), since=steps)
        case ["undo"]:
            print("There is nothing to undo.")
        case ["retry"] if table.game.position.outcome and (at := table.review().retry) is not None:
            return _show(table.back_to(at).answered(), since=at)
        case ["hint"]:
            print(fill(hint(analyse(table.game.position)), 80))
        case _:
            print(COMMANDS)
    return table


def _show(table: Table, since: int) -> Table:
    position = table.game.position
    print("", draw_text(position), "", *table.sentences()[since:], sep="\n")
    if position.outcome:
        review = table.review()
        print(describe_analysis(analyse(position)))
        retry = "retry to go back to that move, " * (review.retry is not None)
        print(fill(f"{review.text} Type {retry}undo or quit.", 80))
    return table


def _prompt(table: Table) -> str:
    position = table.game.position
    if position.outcome:
        return "The game is over> "
    return f"{position.turn} to move, {counted(position.cuts, 'cut')} left> "


def _ask(prompt: str) -> list[str]:
    try:
        words = re.findall(r"\w+|[^\s,]", input(prompt).lower())
    except EOFError:
        print()
        return ["quit"]
    except UnicodeDecodeError:
        return ["?"]
    return ["quit"] if words in (["q"], ["exit"]) else words
