"""What can go wrong. An error that a command or the board can show holds a `Message`."""


class GameiaError(Exception):
    """Anything that gameia refuses, with a sentence that says why."""


class InvalidDataError(GameiaError, ValueError):
    """The data does not describe a case, a position or a game."""


class IllegalMoveError(GameiaError, ValueError):
    """The rules do not allow this move in this position."""
