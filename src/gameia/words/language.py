"""Turns a template and its values into a sentence in the reader's language.

Every sentence is one whole template, written out in a call of `_`, `plural` or `Message`,
where gettext's tools find it. Sentences are joined, but never built from parts.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from gettext import GNUTranslations, NullTranslations

from gameia.messages import Message

LANGUAGES = ("en", "zh")

_ENGLISH = NullTranslations()
translations: ContextVar[NullTranslations] = ContextVar("translations", default=_ENGLISH)


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Within this block, and in this thread alone, sentences are in one of the `LANGUAGES`.

    >>> with speaking("zh"):
    ...     print(_("Alice paints {node}.", node=3))
    Alice 染点 3。
    """
    before = translations.set(_catalogue(language))
    try:
        yield
    finally:
        translations.reset(before)


def current_language() -> str:
    return translations.get().info().get("language", "en")


@cache
def _catalogue(language: str) -> NullTranslations:
    if language == "en":
        return _ENGLISH
    with open(os.path.join(os.path.dirname(__file__), "locale", f"{language}.mo"), "rb") as file:
        return GNUTranslations(file)


def _(template: str, /, **values: object) -> str:
    """A sentence.

    >>> _("Alice paints {node}.", node=3)
    'Alice paints 3.'
    """
    return _filled(translations.get().gettext(template), values)


def plural(one: str, many: str, /, *, count: int, **values: object) -> str:
    """A sentence whose form depends on `count`."""
    return _filled(translations.get().ngettext(one, many, count), values | {"count": count})


def say(message: str) -> str:
    """A `Message` from further down. Any other text stays as it is."""
    return _(message.template, **message.values) if isinstance(message, Message) else message


def paragraph(*sentences: str | None) -> str:
    """Sentences, one after another. Empty ones are left out."""
    joined = " ".join(filter(None, sentences))
    return joined.replace("。 ", "。").replace("。” ", "。”")  # Chinese has no space there


def _filled(template: str, values: dict[str, object]) -> str:
    return template.format_map(
        {
            name: say(value) if isinstance(value, Message) else value
            for name, value in values.items()
        }
    )
