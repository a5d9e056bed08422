"""Compile the hot modules. Where that fails, the same files run as plain Python."""

import os

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

COMPILED = [
    "gameia.kernel.scan",
    "gameia.kernel.match",
    "gameia.engine.branches",
    "gameia.proof.search",
]


class Build(build_ext):
    def build_extensions(self):
        self.parallel = os.cpu_count()
        for extension in self.extensions:
            if self.compiler.compiler_type != "msvc":
                extension.extra_compile_args = ["-O3", "-funroll-loops", "-g0"]  # -O3 vectorises
        super().build_extensions()


extensions = cythonize(
    [Extension(name, [f"src/{name.replace('.', '/')}.py"]) for name in COMPILED],
    build_dir="build",
    compiler_directives={
        "language_level": 3,
        "boundscheck": False,
        "wraparound": False,
        "initializedcheck": False,
        "cdivision": True,
    },
)
for extension in extensions:
    extension.optional = True  # cythonize does not carry this flag over

setup(ext_modules=extensions, cmdclass={"build_ext": Build})
