"""What the commonest messages of compilers and runtimes mean."""

import re

from gameia.messages import Message
from gameia.stress.solution import NO_MAIN
from gameia.words.language import _, say

MEANINGS = {  # the first that fits holds
    # The checked build fills an unset variable with the bytes FE or AA.
    r"-16843010\b|-1431655766\b|load of value (254|170),|\bis (used )?uninitialized"
    r"|UnboundLocalError|might not have been initialized": Message(
        "A variable is used before it has been given a value."
    ),
    r"may be (used )?uninitialized": Message(
        "A variable may be used before it has been given a value."
    ),
    r"buffer-(over|under)flow|index -?\d+ out of bounds|__n < this->size\(\)|std::out_of_range"
    r"|out-of-bounds index|index out of range|IndexOutOfBoundsException": Message(
        "An index is outside its array."
    ),
    r"EOFError|StopIteration|NoSuchElementException\s+at java.base/java.util.Scanner": Message(
        "It asked for more input, and there was none."
    ),
    r"NullPointerException|null pointer": Message("A null pointer or reference is used."),
    r"Sanitizer: SEGV": Message(
        "It uses memory that is not its own: look for a bad index or pointer."
    ),
    r"of type .[\w ]+\*., but argument \d+ has type .int.( |$)": Message(
        "scanf needs an & before the variable."
    ),
    r"as different kind of|reference to .\w+. is ambiguous": Message(
        "A name is taken, perhaps by the standard library, as y1, next and size are: rename yours."
    ),
    r"::main. must return": Message("After #define int long long, main must be signed main()."),
    NO_MAIN: Message("There is no function called main."),
    r"signed integer overflow": Message("A number is too large for its type."),
    r"division by zero|/ by zero|ZeroDivisionError": Message("A number is divided by zero."),
    r"end of a value-returning function|no return statement|end of non-void function": Message(
        "A function that should return a value can end without one."
    ),
    r"fatal error: .*(No such file|file not found)|Permission(Error| denied)": Message(
        "It needs a file that is not there, or that a confined source may not use."
    ),
    r"FileNotFound|NoSuchFileException": Message(
        "It opens a file that is not there; a judge gives it standard input."
    ),
    r"SyntaxError: (Non-UTF-8 code|.*'utf-8' codec can't decode byte)": Message(
        "The file is not saved as UTF-8, which Python needs even for a comment."
    ),
    r"(?i)error.*(stray .\\302|\xa0|(U\+|\\u|\\U0000)00a0)": Message(
        "The code has a sign that only looks right, such as a no-break space from a web page."
    ),
    r"(?i)error.*(stray .\\3[45]\d|[\u3000-\u3002\uff01-\uff5e]"
    r"|(U\+|\\u|\\U0000)(ff[0-5]|201[cd]))": Message(
        "The code has a Chinese character or sign, such as a full-width ； in place of ;."
    ),
}


def meaning_of(message: str) -> str:
    """
    >>> meaning_of("IndexError: list index out of range"), meaning_of("KeyError: 3")
    ('An index is outside its array.', '')
    """
    return next((say(means) for said, means in MEANINGS.items() if re.search(said, message)), "")


def meaning_of_assembly(message: str, code: str) -> str:
    """The assembler does not quote the line of `code` that it refuses."""
    if "%esp" in code and re.search(r": Error: |invalid operand for instruction", message):
        return _("This sets up the stack on a 32-bit judge, and is not needed here: delete it.")
    return ""
