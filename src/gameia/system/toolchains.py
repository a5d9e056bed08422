"""Where each system's compilers are, and what they need to be told."""

import os
import shutil
import sys
from glob import glob

# Fixed addresses are what addr2line reads, and keep a program clear of the sanitizer's own memory.
FIXED_ADDRESSES = {"linux": ["-no-pie"], "win32": ["-Wl,--disable-dynamicbase"]}.get(
    sys.platform, []
)
KNOWS_I64 = sys.platform == "win32"  # its C library reads %I64d
LONG_HAS_64_BITS = sys.platform != "win32" and sys.maxsize > 1 << 32
CAN_PRECOMPILE = sys.platform != "win32"  # MinGW crashes on large headers
IDES = ("Dev-Cpp/*/bin", "Embarcadero/Dev-Cpp/*/bin", "CodeBlocks/MinGW/bin")
IDE_HOMES = ("%ProgramFiles(x86)%", "%ProgramFiles%", "C:/", "D:/", "D:/Program Files*")
INSTALL = {  # the commands that install C and C++, and Java
    "linux": ("sudo apt install g++", "sudo apt install default-jdk"),
    "fedora": ("sudo dnf install gcc-c++", "sudo dnf install java-latest-openjdk-devel"),
    "darwin": ("xcode-select --install", "brew install --cask temurin"),
    "win32": (
        "winget install BrechtSanders.WinLibs.POSIX.UCRT",
        "winget install EclipseAdoptium.Temurin.21.JDK",
    ),
}
MOST_MACOS_STACK = 512  # MiB that its linker takes on arm64


def stack_flags(mib: int) -> list[str]:
    """Only Linux lets a running process ask for a large stack. macOS stops just short of 64 MiB."""
    return {
        "win32": [f"-Wl,--stack,{mib << 20}"],
        "darwin": [f"-Wl,-stack_size,{min(mib, MOST_MACOS_STACK) << 20:#x}"],
    }.get(sys.platform, [])


def find_compiler(name: str) -> str | None:
    """On Windows also inside an IDE. That folder joins the PATH, since programs need its DLLs."""
    if not shutil.which(name) and sys.platform == "win32":
        homes = map(os.path.expandvars, IDE_HOMES)
        folders = (folder for home in homes for ide in IDES for folder in glob(f"{home}/{ide}"))
        if folder := next((one for one in folders if shutil.which(name, path=one)), None):
            os.environ["PATH"] += os.pathsep + os.path.normpath(folder)
    return shutil.which(name)


def how_to_install(name: str) -> str:
    system = "fedora" if shutil.which("dnf") else sys.platform
    return INSTALL.get(system, INSTALL["linux"])[name.startswith("java")]
