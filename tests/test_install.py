"""The package works outside the checkout, from each kind of source, with or without a compiler."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.support import ROOT, SAMPLE, needs, posix_only

pytestmark = pytest.mark.xdist_group("install")

NO_COMPILER = {"CC": "/no/such/compiler"}
PIP = ["-m", "pip", "install", "--quiet", "--no-deps", "--no-build-isolation", "--no-cache-dir"]


def python(*arguments, cwd, **variables):
    done = subprocess.run(
        [sys.executable, *map(str, arguments)],
        cwd=cwd,
        env=os.environ | variables,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    copy = tmp_path_factory.mktemp("source")
    built = shutil.ignore_patterns("*.so", "*.pyd", "*.egg-info", "__pycache__")
    shutil.copytree(ROOT / "src", copy / "src", ignore=built)
    for name in "pyproject.toml", "setup.py", "README.md", "LICENSE":
        shutil.copy(ROOT / name, copy)
    return copy


@pytest.fixture(scope="module")
def sdist(source, tmp_path_factory):
    folder = tmp_path_factory.mktemp("sdist")
    python("-m", "build", "--sdist", "--no-isolation", "--outdir", folder, source, cwd=folder)
    return next(folder.glob("*.tar.gz"))


def check_install(requirement, kernel, folder, **variables):
    site = folder / "site"
    python(*PIP, "--target", site, requirement, cwd=folder, **variables)
    shipped = {path.relative_to(site) for path in site.glob("gameia/**/*")}
    sources = {path.relative_to(ROOT / "src") for path in ROOT.glob("src/gameia/**/*.*")}
    assert {path.suffix for path in sources - shipped} <= {".so", ".pyd", ".pyc"}

    def run(*arguments):
        return python(*arguments, cwd=folder, PYTHONPATH=str(site))

    assert run("-c", "import gameia; print(gameia.__file__)").startswith(str(site))
    assert run("-m", "gameia", "--version").endswith(f", {kernel} kernel\n")
    assert run(next(site.glob("*/gameia*")), "solve", SAMPLE) == "Bob\nAlice\n"
    return site


@posix_only
@needs("cc")
def test_a_wheel(sdist, tmp_path):
    wheel = ["-m", "pip", "wheel", "--quiet", "--no-deps", "--no-build-isolation", "--no-cache-dir"]
    python(*wheel, sdist, cwd=tmp_path)
    check_install(next(tmp_path.glob("*.whl")), "compiled", tmp_path)


def check_the_core(site):
    """The tests of all that Cython compiles, on another build."""
    tests = [
        "game",
        "kernel",
        "format",
        "engine",
        "proof",
        "cases/test_trees.py",
        "cli/test_solve.py",
    ]
    pytest_run = ["-m", "pytest", "-q", "-p", "no:cacheprovider", "-m", "not heavy"]
    assert " passed" in python(*pytest_run, *tests, cwd=ROOT / "tests", PYTHONPATH=str(site))


@posix_only
@needs("git")
def test_from_a_git_url_the_uncompiled_modules_pass_the_same_tests(source, tmp_path):
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.test"]
    for command in ["init"], ["add", "."], [*identity, "commit", "--no-gpg-sign", "-m", "All"]:
        subprocess.run(["git", *command], cwd=source, check=True, capture_output=True)
    check_the_core(check_install(f"git+{source.as_uri()}", "interpreted", tmp_path, **NO_COMPILER))


@posix_only
@needs("cc")
def test_no_index_is_out_of_bounds(sdist, tmp_path):
    site = check_install(sdist, "compiled", tmp_path, GAMEIA_CHECKED="1")
    built = {module.name.partition(".")[0]: module.read_bytes() for module in site.rglob("*.so")}
    for name in (
        "digits",
        "scan",
        "follow",
        "theorem",
        "spelling",
        "branches",
        "choice",
        "cuts",
        "line",
        "numbering",
    ):
        assert b"Out of bounds on buffer access (axis %d)" in built[name], name
    assert "search" in built
    check_the_core(site)
