"""Every sentence has its Chinese, with the same placeholders."""

import re

import pytest
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po

from tests.support import ROOT

SOURCE = ROOT / "src"
KEYWORDS = {"_": None, "Message": None, "plural": (1, 2)}
METHODS = [("**.py", "python"), ("**/templates/*.html", "jinja2")]


@pytest.fixture(scope="module")
def chinese():
    with open(SOURCE / "gameia" / "words" / "locale" / "zh.po", "rb") as file:
        return {message.id: message for message in read_po(file) if message.id}


def test_the_catalogue_has_just_the_sentences_of_the_source(chinese):
    found = {
        message for _, _, message, _, _ in extract_from_dir(SOURCE, METHODS, keywords=KEYWORDS)
    }
    assert len(found) > 400
    assert found == set(chinese), "run `make messages`"


def test_each_is_translated_with_the_same_placeholders(chinese):
    def placeholders(text):
        return set(re.findall(r"\{[^}]*\}|%(?:\(\w+\))?[sr]", text))

    for key, message in chinese.items():
        english, translated = (
            (key[1], message.string[0]) if message.pluralizable else (key, message.string)
        )
        assert translated not in ("", english), key
        assert not message.fuzzy, key
        assert placeholders(translated) == placeholders(english), key
