"""Writing results to files, so that a failure leaves nothing half-written."""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from gameia.game.errors import InvalidDataError


def refuse_to_replace(path: str, inputs: Iterable[str]) -> None:
    for other in inputs:
        if os.path.isfile(path) and os.path.isfile(other) and os.path.samefile(path, other):
            raise InvalidDataError(f"{path}: the result would replace the input")


def write_whole(path: str, data: bytes) -> None:
    """Write a file. If that fails, one that was there before is left as it was."""
    if os.path.exists(path) and not os.path.isfile(path):  # such as /dev/stdout
        Path(path).write_bytes(data)
        return
    with _draft_of(path) as (draft, target):
        draft.write_bytes(data)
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
    try:
        home = target if target.is_dir() else target.parent
        with TemporaryDirectory(prefix=".gameia-", dir=home) as scratch:
            yield Path(scratch, "draft"), target
    except OSError as error:
        raise OSError(error.errno, error.strerror, path) from None
