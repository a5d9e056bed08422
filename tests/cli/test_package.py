import os
import signal
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from gameia.cli.main import main
from gameia.words.cases import describe_groups
from tests.format.test_strict import FAULTS
from tests.support import gameia, needs

pytestmark = pytest.mark.xdist_group("package")


@pytest.fixture(scope="module")
def package(tmp_path_factory):
    folder = tmp_path_factory.mktemp("package") / "gameia"
    assert gameia("package", folder, "--zip").returncode == 0
    return folder


def contents(folder):
    files = filter(Path.is_file, folder.rglob("*"))
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


@needs("g++")
def test_kattis_verifies_it_with_no_warning(package, tmp_path):
    pytest.importorskip("problemtools")
    (tmp_path / "problemtools").mkdir()
    (tmp_path / "problemtools" / "languages.yaml").write_text(
        f"python3:\n  compile: {sys.executable} -m py_compile {{files}}\n"
        f"  run: {sys.executable} -S {{mainfile}}\n"
    )
    parts = ["config", "data", "graders", "submissions", "validators"]
    done = subprocess.run(
        [sys.executable, "-m", "problemtools.verifyproblem", "-e", package, "-p", *parts],
        env=os.environ | {"XDG_CONFIG_HOME": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert "0 errors, 0 warnings" in done.stdout, done.stdout + done.stderr
    assert done.stdout.count("OK: AC") == 2
    assert done.stdout.count("OK: WA") >= 6


def test_its_validator_rejects_what_ours_does(package):
    pytest.importorskip("checktestdata")
    command = [sys.executable, "-m", "checktestdata", package / "input_validators" / "validate.ctd"]

    def accepts(text):
        return subprocess.run(command, input=text.encode(), capture_output=True).returncode == 0

    assert accepts("1\n1 500\n\n")
    assert [text for text, _ in FAULTS if accepts(text)] == []


def test_the_archive_holds_the_folder(package):
    with zipfile.ZipFile(f"{package}.zip") as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == contents(package)
    for test in package.glob("data/*/*.in"):
        assert test.with_suffix(".desc").read_text().strip() in describe_groups().values()


def test_pairs_in_an_empty_folder(package, tmp_path):
    assert gameia("package", ".", "--layout", "pairs", cwd=tmp_path).returncode == 0
    tests = [*package.glob("data/*/*.in"), *package.glob("data/*/*.ans")]
    assert contents(tmp_path) == {t.name.replace(".ans", ".out"): t.read_bytes() for t in tests}


@pytest.mark.parametrize("existing", ["p/notes.txt", "p", "p.zip"])
def test_nothing_is_overwritten(existing, tmp_path):
    (tmp_path / existing).parent.mkdir(exist_ok=True)
    (tmp_path / existing).write_text("mine")
    assert gameia("package", tmp_path / "p", "--zip").returncode == 2
    assert contents(tmp_path) == {existing: b"mine"}


def no_space():
    raise OSError(28, "No space left on device")


def run_in_process(*arguments):
    try:
        return main(list(map(str, arguments)))
    except SystemExit as ending:
        return ending.code


@pytest.mark.parametrize("exists", [False, True])
@pytest.mark.parametrize("during", ["write_bytes", "rename"])
@pytest.mark.parametrize(
    ("fault", "status"), [(no_space, 2), (lambda: signal.raise_signal(signal.SIGTERM), 143)]
)
def test_nothing_is_left_behind(fault, status, during, exists, tmp_path, monkeypatch):
    def faulty(path, argument, works=getattr(Path, during)):  # noqa: B008
        fault()
        return works(path, argument)

    folder = tmp_path / "new" / "parents" / "p"
    if exists:
        folder.mkdir(parents=True)
    before = set(tmp_path.rglob("*"))
    monkeypatch.setattr(Path, during, faulty)
    assert run_in_process("package", folder, "--zip") == status
    assert set(tmp_path.rglob("*")) == before


def test_the_draft_of_a_killed_run_does_not_block_the_next(package, tmp_path):
    (tmp_path / ".gameia-draft-0" / "data").mkdir(parents=True)
    assert gameia("package", tmp_path).returncode == 0
    assert sorted(os.listdir(tmp_path)) == sorted(os.listdir(package))
