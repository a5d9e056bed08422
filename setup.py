"""Compile the translations and the hot modules. With no C compiler, those run as plain Python."""

import os
import sys
from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

COMPILED = [
    "gameia.game.numbering",
    "gameia.kernel.digits",
    "gameia.kernel.scan",
    "gameia.kernel.follow",
    "gameia.kernel.theorem",
    "gameia.format.spelling",
    "gameia.engine.branches",
    "gameia.engine.choice",
    "gameia.engine.cuts",
    "gameia.engine.line",
    "gameia.proof.search",
    "gameia.cases.trees",
]
SHARED = "gameia._cyutility"  # Cython's own support code, which each module would otherwise repeat

# For the tests: every index is checked, and a bad one raises or stops the process.
CHECKED = os.environ.get("GAMEIA_CHECKED") == "1"
CHECKS = ["-O0", "-fsanitize=bounds,shift", "-fsanitize-undefined-trap-on-error"]
FAST = ["-O3", "-funroll-loops"]  # -O3 vectorises


class Build(build_ext):
    def build_extensions(self):
        self.parallel = os.cpu_count()
        for extension in self.extensions:
            if self.compiler.compiler_type != "msvc":
                extension.extra_compile_args = [*(CHECKS if CHECKED else FAST), "-g0"]
            if self.compiler.compiler_type == "mingw32" and sys.maxsize > 2**32:
                extension.define_macros = [("MS_WIN64", None)]  # Python defines it for MSVC alone
        super().build_extensions()
        built = [Path(self.get_ext_fullpath(extension.name)) for extension in self.extensions]
        if not all(map(Path.exists, built)):  # they need each other, so it is all or none
            for module in built:
                module.unlink(missing_ok=True)


for source in Path("src/gameia/words/locale").glob("*.po"):
    with source.open("rb") as po, source.with_suffix(".mo").open("wb") as mo:
        write_mo(mo, read_po(po, abort_invalid=True))

modules = [Extension(name, [f"src/{name.replace('.', '/')}.py"]) for name in COMPILED]
extensions = cythonize(
    [Extension(SHARED, []), *modules],
    shared_utility_qualified_name=SHARED,
    build_dir="build/checked" if CHECKED else "build",
    compiler_directives={
        "language_level": 3,
        "boundscheck": CHECKED,
        "wraparound": False,
        "initializedcheck": CHECKED,
        "cdivision": True,
        "freethreading_compatible": True,  # threads share a buffer only by handing it over
    },
)
for extension in extensions:
    extension.optional = True  # cythonize does not carry this flag over

setup(ext_modules=extensions, cmdclass={"build_ext": Build})
