"""Starting, naming and quoting commands."""

import os
import shlex
import signal
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress


def start_apart(command: Sequence[str], **options: object) -> subprocess.Popen[bytes]:
    """Start a child that the terminal's signals do not reach."""
    if sys.platform == "win32":
        import msvcrt

        msvcrt.SetErrorMode(msvcrt.SEM_NOGPFAULTERRORBOX)  # a crash must not wait for a click
        options["creationflags"] = subprocess.CREATE_NEW_PROCESS_GROUP
    else:
        options["start_new_session"] = True
    return subprocess.Popen(command, **options)  # type: ignore[call-overload,no-any-return]


def signal_name(status: int) -> str | None:
    """The signal or the Windows exception that an exit status stands for."""
    if status >= 0xC0000000:
        return f"0x{status:X}"
    with suppress(ValueError):
        return signal.Signals(-status).name
    return None


def split_command(line: str) -> list[str]:
    """The words of a command in a variable such as CXX. A path with spaces needs no quotes."""
    if os.path.isfile(line):
        return [line]
    if sys.platform == "win32":
        return [word.strip('"') for word in shlex.split(line, posix=False)]
    return shlex.split(line)


def quoted(path: str) -> str:
    """A path as one word of a command that a person can paste."""
    word = os.path.join(".", path) if path.startswith("-") else path
    if sys.platform != "win32":
        return shlex.quote(word)
    return word if all(c.isalnum() or c in "._-\\/:" for c in word) else f'"{word}"'


def give_way() -> None:
    """Let this process use only what the others leave."""
    if sys.platform != "win32":
        os.nice(19)
