"""Precompiled forms of `bits/stdc++.h`, which is most of each build's time.

GCC uses one only if it fits the build, so it changes nothing but the time. A missing one is made
once the test is over, by a process that nobody waits for. Each entry of the cache is a folder:

    bits/stdc++.h.gch   the precompiled form
    bits/stdc++.h       leads to the real header, where GCC cannot use that form
    receipt             a fingerprint of that form and of the files in it, and then their paths
"""

import json
import os
import shlex
import shutil
import subprocess
import sys
import time
import zlib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Thread

from gameia.stress.builders.cache import cache_folder, fingerprint, key_of
from gameia.system.processes import give_way, start_apart
from gameia.system.toolchains import CAN_PRECOMPILE

MOST_BYTES = 1 << 30  # room for both builds, and for each standard that a compile error tries
MOST_SECONDS = 600  # after which a draft counts as abandoned
PRECOMPILED = "bits/stdc++.h.gch"

Invocation = Sequence[str]  # a compiler and its flags


class Headers:
    """The headers for one source's builds. Several threads may use it at once."""

    def __init__(self, code: str) -> None:
        self._is_wanted = "bits/stdc++.h" in code and CAN_PRECOMPILE
        self._missing: dict[str, Invocation] = {}

    def flags_for(self, command: Invocation) -> list[str]:
        if not self._is_wanted:
            return []
        entry = cache_folder() / "headers" / key_of(command)
        if _is_sound(entry):
            with suppress(OSError):
                os.utime(entry)
            return ["-I", str(entry)]
        self._missing[str(entry)] = command
        return []

    def make_missing(self) -> None:
        if self._missing:
            _make_apart(self._missing)


def _make_apart(missing: Mapping[str, Invocation]) -> None:
    quiet = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.DEVNULL)
    with suppress(OSError):
        maker = start_apart([sys.executable, "-P", "-m", __name__, json.dumps(missing)], **quiet)
        Thread(target=maker.wait, daemon=True).start()


def make_all(missing: Mapping[str, Invocation]) -> None:
    for entry, command in missing.items():
        with suppress(OSError, subprocess.SubprocessError):
            make(Path(entry), command)


def make(entry: Path, command: Invocation) -> None:
    """An entry appears whole or not at all. Its draft is also the lock on making it."""
    entry.parent.mkdir(parents=True, exist_ok=True)
    _make_room(entry.parent)
    (draft := entry.with_suffix(".draft")).mkdir()
    try:
        if _is_sound(entry):
            return
        (draft / "bits").mkdir()
        (draft / "bits" / "stdc++.h").write_text("#include_next <bits/stdc++.h>\n")
        (draft / "all.h").write_text("#include <bits/stdc++.h>\n")
        words = [*command, "-MD", "-MF", "uses", "-x", "c++-header", "all.h", "-o", PRECOMPILED]
        subprocess.run(words, cwd=draft, check=True, timeout=MOST_SECONDS)
        files = list(filter(os.path.isabs, shlex.split((draft / "uses").read_text())))
        (draft / "receipt").write_text("\n".join([_fingerprint(draft, files), *files]))
        shutil.rmtree(entry, ignore_errors=True)
        draft.rename(entry)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    _make_room(entry.parent)


def _is_sound(entry: Path) -> bool:
    """GCC checks neither that a precompiled header is whole, nor that its files are the same."""
    try:
        expected, *files = (entry / "receipt").read_text().splitlines()
        return _fingerprint(entry, files) == expected
    except (OSError, ValueError):
        return False


def _fingerprint(entry: Path, files: Sequence[str]) -> str:
    crc = zlib.crc32((entry / "bits" / "stdc++.h").read_bytes())
    with open(entry / PRECOMPILED, "rb", buffering=0) as file:
        for piece in iter(partial(file.read, 1 << 18), b""):
            crc = zlib.crc32(piece, crc)
    return fingerprint(files, crc)


def _make_room(folder: Path) -> None:
    """Keep the entries that were used last."""
    total = 0
    for entry in sorted(folder.iterdir(), key=os.path.getmtime, reverse=True):
        total += sum(file.stat().st_size for file in entry.glob(PRECOMPILED))
        is_abandoned = time.time() - os.path.getmtime(entry) > MOST_SECONDS
        if is_abandoned if entry.suffix else total > MOST_BYTES:
            shutil.rmtree(entry, ignore_errors=True)


if __name__ == "__main__":
    give_way()
    make_all(json.loads(sys.argv[1]))
