"""Writing results, so that nothing of the user's is lost and nothing is left half-written."""

import errno
import filecmp
import io
import os
import shutil
import stat
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path

from gameia.messages import GameiaError
from gameia.system.signals import uninterrupted
from gameia.system.streams import PatientFile, refuse_folder
from gameia.words.language import _

DRAFT = ".gameia-draft-"


class Output:
    """A file that a result will go to. It is checked at once, before the work."""

    def __init__(self, path: str, inputs: Iterable[str]) -> None:
        self._path, self._inputs = path, list(inputs)  # `-` is standard input
        self._check()

    def write(self, data: bytes) -> None:
        """A file that was there is kept under a numbered name, or left as it was if this fails."""
        self._check()  # much may have happened since
        path, stream = self._path, self._stream()
        if stream or (os.path.exists(path) and not os.path.isfile(path)):
            with _blamed_on(path), PatientFile(stream or path, "w", closefd=not stream) as file:
                while data:
                    data = data[file.write(data) :]
            return
        target = Path(os.path.realpath(path))
        with _blamed_on(path), _all_or_nothing() as undo:
            draft = _new_file(_draft_in(target.parent), data, undo)
            kept = None
            if target.exists():
                shutil.copymode(target, draft)
                kept = _keep(target, draft, undo)
            draft.replace(target)
        if kept:
            print(_("Kept the old {path} as {name}", path=path, name=kept.name), file=sys.stderr)

    def _stream(self) -> int | None:
        """Standard output or error, if the path leads there, as /dev/stdout does."""
        return next((stream for stream in (1, 2) if _same(self._path, stream)), None)

    def _check(self) -> None:
        path = self._path
        refuse_folder(path or ".")
        with _blamed_on(path):  # and `p.txt/` is no way to say `p.txt`
            if not stat.S_ISDIR(os.stat(os.path.dirname(path) or ".").st_mode):
                raise NotADirectoryError(errno.ENOTDIR, os.strerror(errno.ENOTDIR))
        if not os.path.isfile(path):
            return
        if any(_same(path, 0 if name == "-" else name) for name in self._inputs):
            raise GameiaError(_("{path}: the result would replace the input", path=path))
        if self._stream():
            return
        if not (os.stat(path).st_mode & stat.S_IWUSR and os.access(path, os.W_OK)):
            raise GameiaError(_("{path}: the file is read-only", path=path))


def check_folder(path: str) -> None:
    """Refuse a folder that is neither new nor empty. The draft of a killed run does not count."""
    if os.path.lexists(path) and not (
        os.path.isdir(path) and all(name.startswith(DRAFT) for name in os.listdir(path))
    ):
        raise GameiaError(_("{path}: it exists, and is not an empty folder", path=path))


def write_folder(path: str, files: Mapping[str, bytes], beside: Mapping[str, bytes]) -> None:
    """Write a folder that is new or empty, and new files at other paths: all of it, or nothing."""
    target = Path(os.path.realpath(path))
    with _blamed_on(path), _all_or_nothing() as undo:
        check_folder(path)
        for folder in reversed(target.parents):
            if not folder.exists():
                folder.mkdir()
                undo.callback(_remove_if_empty, folder)
        for old in target.glob(f"{DRAFT}*"):
            shutil.rmtree(old)
        draft = _draft_in(target if target.exists() else target.parent)
        undo.callback(_remove, draft)
        for name, data in files.items():
            (draft / name).parent.mkdir(parents=True, exist_ok=True)
            (draft / name).write_bytes(data)
        for name, data in beside.items():
            _new_file(Path(name), data, undo)
        if target.exists():  # keep that very folder: it may be some shell's working directory
            for entry in list(draft.iterdir()):
                undo.callback(_remove, entry.rename(target / entry.name))
            draft.rmdir()
        else:
            undo.callback(_remove, draft.rename(target))


@contextmanager
def _all_or_nothing() -> Iterator[ExitStack]:
    """The steps on the stack are run if the block fails, or if a signal came during it."""
    undo = ExitStack()
    try:
        with uninterrupted():
            yield undo
    except BaseException:
        with uninterrupted():
            undo.close()
        raise


def _keep(old: Path, new: Path, undo: ExitStack) -> Path | None:
    """A numbered copy of a file that is about to be replaced, unless that loses nothing."""
    if not old.stat().st_size or _is_copy(new, old):
        return None
    names = (old.with_name(f"{old.stem}.{number}{old.suffix}") for number in count(1))
    kept = next(name for name in names if not os.path.lexists(name) or _is_copy(name, old))
    if not kept.exists():
        undo.callback(lambda: _remove(kept) if new.exists() else None)
        shutil.copy2(old, kept)
    return kept


def _is_copy(one: Path, other: Path) -> bool:
    return one.is_file() and not one.is_symlink() and filecmp.cmp(one, other, shallow=False)


def _draft_in(folder: Path) -> Path:
    """On the target's own disk, and with the access rights of any new file there."""
    return folder / f"{DRAFT}{os.urandom(6).hex()}"


def _new_file(path: Path, data: bytes, undo: ExitStack) -> Path:
    with path.open("xb") as file:
        undo.callback(_remove, path)
        file.write(data)
    return path


def _remove(path: Path) -> None:
    if path.is_dir():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


@contextmanager
def _blamed_on(path: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror, path) from None


def _same(path: str, other: str | int) -> bool:
    """Is this the same file as another path or a descriptor?"""
    try:
        ours = os.stat(path)
        return ours.st_ino != 0 and os.path.samestat(ours, os.stat(other))  # Windows may not know
    except OSError:
        return False


def zipped(files: Mapping[str, bytes]) -> bytes:
    """An archive with these files at its top level, in their order."""
    import zipfile

    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)  # with a fixed date, so that it is the same each time
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
