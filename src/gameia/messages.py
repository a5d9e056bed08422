"""Sentences that arise where the reader's language is not known, and the errors that hold them."""

from __future__ import annotations


class Message(str):
    """A whole sentence in English, which keeps its template and values for translation.

    >>> Message("there is no node {node}", node=7)
    'there is no node 7'
    """

    template: str
    values: dict[str, object]

    def __new__(cls, template: str, /, **values: object) -> Message:
        message = super().__new__(cls, template.format(**values))
        message.template, message.values = template, values
        return message

    def __getnewargs_ex__(self) -> tuple[tuple[str], dict[str, object]]:
        return (self.template,), self.values


class GameiaError(Exception):
    """Anything that gameia refuses, with a sentence that says why."""


class InvalidDataError(GameiaError, ValueError):
    """The data does not describe a case, a position or a game."""


class IllegalMoveError(GameiaError, ValueError):
    """The rules do not allow this move in this position."""
