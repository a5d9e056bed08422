"""Sentences for people that arise where their language is not known, such as errors."""

from __future__ import annotations


class Message(str):
    """A whole sentence in English, which keeps its template and values for translation.

    >>> Message("there is no node {node}", node=7)
    'there is no node 7'
    """

    templates: tuple[str, ...]
    values: dict[str, object]

    def __new__(cls, /, *templates: str, **values: object) -> Message:
        template = templates[0 if values.get("count") == 1 else -1]
        message = super().__new__(cls, template.format(**values))
        message.templates, message.values = templates, values
        return message

    def __getnewargs_ex__(self) -> tuple[tuple[str, ...], dict[str, object]]:
        return self.templates, self.values


class Plural(Message):
    """The same with two templates, of which the value `count` picks one.

    >>> Plural("found {count} number", "found {count} numbers", count=2)
    'found 2 numbers'
    """
