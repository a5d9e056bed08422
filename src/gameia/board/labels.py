"""A link may hold labels of any length. The page repeats them often, so it gets short ones."""

from gameia.game.forest import Forest, thawed
from gameia.game.game import Game
from gameia.game.move import Cut, Move, Node, Step
from gameia.game.position import Position, numbered

LONGEST = 40  # characters


def with_short_labels(game: Game) -> Game:
    state = numbered(game.start)
    forest = state.forest
    if forest.labels is forest.numbers or all(len(str(name)) <= LONGEST for name in forest.labels):
        return game
    # Each new label is longer than those that stay, and has its number, so all of them differ.
    short: dict[Node, Node] = {
        name: name if len(text := str(name)) <= LONGEST else f"{text[:LONGEST]}…{number}"
        for number, name in enumerate(forest.labels, 1)
    }

    def renamed(step: Step) -> Step:
        if isinstance(step, Cut):
            return Cut(short[step.u], short[step.v])
        return Move(short[step.node], tuple((short[u], short[v]) for u, v in step.cuts))

    start = state._replace(forest=Forest(thawed(forest.parents), tuple(short.values())))
    return Game(Position(start), map(renamed, game.steps))
