"""Builds libprospector into the package, so that it needs nothing installed but a C compiler."""
import shutil
import subprocess
from pathlib import Path

from setuptools import Extension, setup

CORE = Path("core")
CORE_FOLDERS = ("base", "gfx", "games", "replay", "present", "library")


def copy_core(project: Path) -> None:
    """An sdist cannot reach outside this folder, so what it needs is copied in."""
    shutil.rmtree(CORE, ignore_errors=True)
    for folder in CORE_FOLDERS:
        shutil.copytree(project / "src" / folder, CORE / folder)
    shutil.copy(project / "COPYING", "COPYING")
    mines = sorted(path.relative_to(project) for path in project.glob("data/campaign/*"))
    embedded = subprocess.check_output(["sh", project / "scripts/embed-files", project, *mines])
    (CORE / "embedded_files.c").write_bytes(embedded)


if not Path("PKG-INFO").exists():  # only an sdist has that file
    copy_core(Path(".."))

# This is an ordinary shared library, which game.py loads with ctypes.
library = Extension(
    "prospector_gym._library",
    sources=sorted(str(path) for path in CORE.rglob("*.c")),
    include_dirs=[str(CORE)],
    define_macros=[("_GNU_SOURCE", None)],
    extra_compile_args=["-std=gnu11", "-fvisibility=hidden", "-g0"],
)
setup(ext_modules=[library])
