"""What can go wrong: the data is no position, or the move is not allowed."""


class InvalidDataError(ValueError):
    """The data does not describe a case, a position or a game."""


class IllegalMoveError(ValueError):
    """The rules do not allow this move in this position."""
