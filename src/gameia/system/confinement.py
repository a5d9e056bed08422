"""Confining a child process, which only Linux can do here.

Landlock holds it to its files. A seccomp filter refuses the calls that Landlock leaves free, or
guards only on a new kernel. Both bind a thread for good, and all that the thread starts:

    outer thread    what it may read and call; this is costly, so many children share it
    inner thread    where it may write, and whom it may signal; it starts one child, and ends
"""

import ctypes
import errno
import os
import threading
import time
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache, lru_cache
from glob import glob
from pathlib import Path
from socket import SOCK_DGRAM
from typing import TYPE_CHECKING, NamedTuple

from gameia.system.child import Process, can_adopt
from gameia.system.machine import cores

if TYPE_CHECKING:
    from pyseccomp import SyscallFilter

SYSTEM = (
    *("/bin", "/lib*", "/nix/store", "/usr/share", "/sys/devices/system/cpu"),
    *("/dev/null", "/dev/random", "/dev/urandom", "/dev/zero"),
    *("/etc/ld.so.*", "/etc/java*", "/etc/python*", "/etc/clang", "/etc/crypto-policies"),
    "/proc",  # the sanitizers read their options there
)
INSTALLED = ("bin", "lib*", "include", "conf", "jre", "*-linux-*", "pyvenv.cfg")  # under a prefix
SEARCH_PATHS = (
    *("CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "GCC_EXEC_PREFIX", "COMPILER_PATH"),
    *("LIBRARY_PATH", "LD_LIBRARY_PATH"),
)
VARIABLES = ("PATH", "LANG", "LC_ALL", "LC_CTYPE", *SEARCH_PATHS)  # any other may hold a secret
REFUSED = (
    *("socket", "io_uring_setup", "keyctl", "add_key", "mq_open", "mq_unlink"),
    *("shmget", "shmat", "shmctl", "msgsnd", "msgrcv", "msgctl", "semop", "semtimedop", "semctl"),
    *("setpriority", "sched_setscheduler", "sched_setattr", "sched_setparam", "ioprio_set"),
)
ON_ITSELF_ONLY = ("prlimit64", "sched_setaffinity")
ON_FILES: tuple[str | int, ...] = (  # a linker needs some of these
    *("truncate", "chmod", "fchmod", "fchmodat", "chown", "fchown", "lchown", "fchownat"),
    *("utime", "utimes", "futimesat", "utimensat", "setxattr", "lsetxattr", "fsetxattr"),
    *("removexattr", "lremovexattr", "fremovexattr"),
    *(452, 463, 466, 469),  # fchmodat2, setxattrat, removexattrat and file_setattr, on any CPU
)

_loading = threading.Lock()  # libseccomp changes a filter while it loads it


class Walls(NamedTuple):
    readable: frozenset[str]  # besides the system
    folder: Path  # the one among those that it may write in
    is_tool: bool  # such as a compiler, which runs none of the code that it is given


@cache
def can_confine() -> bool:
    if not can_adopt():  # only then does a child wait before it runs
        return False
    import landlockpy

    try:
        _filter(is_tool=False)
        return landlockpy.supported()
    except (OSError, RuntimeError):  # libseccomp is missing, or a container forbids the calls
        return False


@cache
def installation_of(program: str) -> list[str]:
    """A program, and what it needs beside its `bin`. That may be in a home folder, so not all."""
    prefixes = {Path(name).parent.parent for name in (program, os.path.realpath(program))}
    parts = (part for prefix in prefixes for name in INSTALLED for part in prefix.glob(name))
    return [program, *map(str, parts)]


def environment_for(folder: Path) -> dict[str, str]:
    kept = {name: os.environ[name] for name in VARIABLES if name in os.environ}
    return kept | {"HOME": str(folder), "TMPDIR": str(folder), "CCACHE_DISABLE": "1"}


def start_within(walls: Walls, start: Callable[[], Process]) -> Process:
    """The child could reach the inner thread, so it must not run until this has returned."""

    def from_the_inner_thread() -> tuple[Process, int]:
        _hold_to_its_folder(walls.folder)
        return start(), threading.get_native_id()

    # A rule holds a file and not its name, and what a tool reads in the cache may be made anew.
    outer = (_outer_thread if walls.is_tool else _shared_thread)(walls.readable, walls.is_tool)
    with ThreadPoolExecutor(1) as inner:  # its thread is started by the one that calls `submit`
        process, thread = outer.submit(inner.submit, from_the_inner_thread).result().result()
    while os.path.exists(f"/proc/self/task/{thread}"):  # it outlives Python's part of it
        time.sleep(0)
    return process


def _outer_thread(readable: frozenset[str], is_tool: bool) -> ThreadPoolExecutor:
    thread = ThreadPoolExecutor(1)
    thread.submit(_hold_to_reading, readable).result()
    with _loading:
        thread.submit(_filter(is_tool=is_tool).load).result()
    # Give up root's powers. The header names version 3, and every set is empty.
    header, sets = (ctypes.c_uint32 * 2)(0x20080522, 0), (ctypes.c_uint32 * 6)()
    thread.submit(ctypes.CDLL(None).capset, header, sets).result()
    return thread


_shared_thread = lru_cache(4 * cores())(_outer_thread)  # a thread ends when it is dropped


def _hold_to_reading(readable: Iterable[str]) -> None:
    """Each layer must allow a move between folders, even if it leaves writing to another."""
    from landlockpy import AccessFS, AccessNet, Ruleset

    of_file = AccessFS.READ_FILE | AccessFS.EXECUTE
    of_folder = of_file | AccessFS.READ_DIR | AccessFS.REFER
    searched = os.pathsep.join(os.environ.get(name, "") for name in SEARCH_PATHS).split(os.pathsep)
    with Ruleset(handled_fs=of_folder, handled_net=AccessNet.NONE) as rules:
        for path in {*_system(), *filter(os.path.isabs, searched), *readable}:
            with suppress(OSError):
                rules.allow_path(path, of_folder if os.path.isdir(path) else of_file)
        rules.restrict()


def _hold_to_its_folder(folder: Path) -> None:
    from landlockpy import AccessFS, Ruleset, Scope

    changing = ~(AccessFS.READ_FILE | AccessFS.EXECUTE | AccessFS.READ_DIR)
    with Ruleset(handled_fs=changing, scoped=Scope.SIGNAL | Scope.ABSTRACT_UNIX_SOCKET) as rules:
        rules.allow_path(os.devnull, AccessFS.WRITE_FILE)
        rules.allow_path(folder, changing)
        rules.restrict()


@cache
def _system() -> list[str]:
    return [
        *installation_of("/usr/bin/env"),
        *installation_of("/usr/local/bin/env"),
        *(path for pattern in SYSTEM for path in glob(pattern)),
    ]


@cache
def _filter(*, is_tool: bool) -> "SyscallFilter":
    from pyseccomp import ALLOW, ERRNO, MASKED_EQ, NE, Arg, SyscallFilter

    calls = SyscallFilter(ALLOW)
    for call in REFUSED if is_tool else REFUSED + ON_FILES:
        calls.add_rule(ERRNO(errno.EACCES), call)
    for call in ON_ITSELF_ONLY:
        calls.add_rule(ERRNO(errno.EACCES), call, Arg(0, NE, 0))
    # Java needs a pair of streams. A pair for datagrams could send to any other socket.
    calls.add_rule(ERRNO(errno.EACCES), "socketpair", Arg(1, MASKED_EQ, SOCK_DGRAM, SOCK_DGRAM))
    return calls
