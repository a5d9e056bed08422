"""Run a solution on one input, within limits on time, memory and output.

Its three streams are files, so it cannot block the tester or fill the tester's memory. Memory is
watched and not capped, because a cap on address space would crash the JVM and the sanitizers.
"""

import os
import subprocess
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

import psutil

from gameia.format.case import Case
from gameia.format.writer import write_cases
from gameia.stress.verdict import Result, Verdict, judge
from gameia.system import processes as system

MIB = 1 << 20
MOST_OUTPUT = MIB  # a right answer has 600 bytes at most
KEPT_ERRORS = 1 << 16  # the end of standard error that is read
TICK = 0.004  # seconds between looks at a running solution
MARK = "GAMEIA_RUN"  # in the environment of every process that a run starts


class StoppedError(Exception):
    """The runner's deadline came during a run."""


class Runner:
    """Runs one command in one folder. Several threads may use it at once."""

    def __init__(self, command: list[str], folder: Path, seconds: float, mib: int) -> None:
        self.seconds, self.mib = seconds, mib
        self.deadline = float("inf")  # by `time.monotonic`
        self._command, self._folder, self._numbers = command, folder, count()
        # Contest code leaves its memory to the system, and no judge minds.
        self._environment = {"ASAN_OPTIONS": "detect_leaks=0"} | dict(os.environ)

    def run(self, cases: Sequence[Case]) -> Result:
        if time.monotonic() > self.deadline:
            raise StoppedError
        with self._file() as stdin, self._file() as stdout, self._file("a+b") as stderr:
            stdin.write(write_cases(cases))
            stdin.seek(0)
            status, broken = self._supervise(stdin, stdout, stderr)
            stdout.seek(0)
            stderr.seek(max(0, _size(stderr) - KEPT_ERRORS))
            output = stdout.read(MOST_OUTPUT).decode(errors="replace")
            errors = stderr.read(KEPT_ERRORS).decode(errors="replace")
        return broken._replace(output=output) if broken else judge(cases, status, output, errors)

    def kill_strays(self, number: int | None = None) -> None:
        """Kill what one run, or any, has left behind outside its process group."""
        mark = self._mark(number)
        for process in psutil.process_iter():
            with suppress(psutil.Error):
                if process.environ().get(MARK, "").startswith(mark):
                    process.kill()

    def _mark(self, number: int | None) -> str:
        return f"{self._folder}:" if number is None else f"{self._folder}:{number}."

    def _file(self, mode: str = "w+b") -> IO[bytes]:
        return TemporaryFile(mode, dir=self._folder)

    def _supervise(
        self, stdin: IO[bytes], stdout: IO[bytes], stderr: IO[bytes]
    ) -> tuple[int, Result | None]:
        """The exit status, and the limit that was broken. A watchdog thread ends a bad run."""
        number, ended = next(self._numbers), threading.Event()
        findings: list[Result | None] = []

        def watch() -> None:
            family = _Family(process.pid)
            while not ended.wait(TICK):
                if _size(stderr) > MOST_OUTPUT:  # judges ignore it, so only keep the disk free
                    stderr.truncate(0)
                broken = self._broken(time.monotonic() - start, family.memory(), stdout)
                if broken or time.monotonic() > self.deadline:
                    findings.append(broken)
                    system.kill_group(process)
                    self.kill_strays(number)
                    return

        process = subprocess.Popen(
            self._command,
            stdin=stdin,
            stdout=stdout,
            stderr=stderr,
            cwd=self._folder,
            env=self._environment | {MARK: self._mark(number)},
            start_new_session=True,
        )
        start, watchdog = time.monotonic(), threading.Thread(target=watch, daemon=True)
        try:
            watchdog.start()
            peak = system.wait_for_peak(process)
            seconds = time.monotonic() - start
        finally:
            ended.set()
            system.kill_group(process)
            process.wait()
        watchdog.join()
        if findings == [None]:
            raise StoppedError
        return process.returncode, findings[0] if findings else self._broken(seconds, peak, stdout)

    def _broken(self, seconds: float, memory: int, stdout: IO[bytes]) -> Result | None:
        if _size(stdout) > MOST_OUTPUT:
            return Result(Verdict.OUTPUT_LIMIT, f"it printed more than {MOST_OUTPUT // MIB} MiB")
        if memory > self.mib * MIB:
            return Result(Verdict.MEMORY_LIMIT, f"it used more than {self.mib} MiB")
        if seconds > self.seconds:
            return Result(Verdict.TIME_LIMIT, f"it ran for more than {self.seconds:g} s")
        return None


class _Family:
    """A process and its descendants. Listing those is slow, so it is done at every tenth look."""

    def __init__(self, pid: int) -> None:
        self._pid, self._looks = pid, count(1)
        self._descendants: list[psutil.Process] = []

    def memory(self) -> int:
        total = 0
        with suppress(psutil.Error):
            parent = psutil.Process(self._pid)
            if next(self._looks) % 10 == 0:
                self._descendants = parent.children(recursive=True)
            for process in parent, *self._descendants:
                with suppress(psutil.Error):
                    total += process.memory_info().rss
        return total


def _size(file: IO[bytes]) -> int:
    return os.fstat(file.fileno()).st_size
