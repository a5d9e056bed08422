"""Writing a result to a file."""

import os
from pathlib import Path
from uuid import uuid4


def write_whole(path: str, text: str) -> None:
    """Write UTF-8 text. If that fails, a file that was there before is left as it was."""
    data = text.encode()
    try:
        if os.path.exists(path) and not os.path.isfile(path):  # such as /dev/stdout
            Path(path).write_bytes(data)
            return
        target = Path(os.path.realpath(path))
        draft = target.with_name(f".gameia-{uuid4().hex}")
        try:
            draft.write_bytes(data)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise OSError(error.errno, error.strerror, path) from None
