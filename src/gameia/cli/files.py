"""Writing results to files, so that a failure leaves nothing half-written."""

import os
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from gameia.format.source import refuse_folder
from gameia.game.errors import InvalidDataError


def check_target(path: str, inputs: Iterable[str]) -> None:
    """Before the work, refuse a path that cannot be written, or is an input (`-` for standard)."""
    refuse_folder(path or ".")
    with _blamed_on(path):
        os.stat(os.path.dirname(path) or ".")
    if os.path.isfile(path) and any(_same(path, 0 if name == "-" else name) for name in inputs):
        raise InvalidDataError(f"{path}: the result would replace the input")


def write_whole(path: str, data: bytes) -> None:
    """Write a file. If that fails, one that was there before is left as it was."""
    stream = next((out for out in (1, 2) if _same(path, out)), None)  # as with /dev/stdout
    if stream or (os.path.exists(path) and not os.path.isfile(path)):
        with _blamed_on(path), open(stream or path, "wb", closefd=not stream) as file:
            file.write(data)
        return
    with _draft_of(path) as (draft, target):
        draft.write_bytes(data)
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)


def write_folder(path: str, files: Mapping[str, bytes]) -> None:
    """Write a folder that is new or empty."""
    with _draft_of(path) as (draft, target):
        for name, data in files.items():
            (draft / name).parent.mkdir(parents=True, exist_ok=True)
            (draft / name).write_bytes(data)
        if target.exists():  # keep that very folder: it may be some shell's working directory
            for entry in list(draft.iterdir()):
                entry.rename(target / entry.name)
        else:
            draft.rename(target)


@contextmanager
def _draft_of(path: str) -> Iterator[tuple[Path, Path]]:
    """A scratch path on the same disk as the target, so that it can be renamed into place."""
    target = Path(os.path.realpath(path))
    home = target if target.is_dir() else target.parent
    with _blamed_on(path), TemporaryDirectory(prefix=".gameia-", dir=home) as scratch:
        yield Path(scratch, "draft"), target


@contextmanager
def _blamed_on(path: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror, path) from None


def _same(path: str, other: str | int) -> bool:
    """Is this the same file as another path or a descriptor?"""
    try:
        return os.path.samestat(os.stat(path), os.stat(other))
    except OSError:
        return False
