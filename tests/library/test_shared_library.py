"""Tests what the shared library exports and calls, and a C program that uses it."""
import subprocess
from pathlib import Path

from harness import PROGRAM, Case, main

BUILD = Path(PROGRAM).parent


class Library(Case):
    def symbols(self, which):
        listed = subprocess.check_output(
            ["nm", "-D", which, BUILD / "libprospector.so.1"], text=True
        )
        return [line.split()[-1].partition("@")[0] for line in listed.splitlines()]

    def test_it_exports_only_its_own_and_cannot_print_or_exit(self):
        exported = [name for name in self.symbols("--defined-only") if not name.startswith("_")]
        self.assertIn("prospector_step", exported)
        self.assertEqual([name for name in exported if not name.startswith("prospector_")], [])
        if not any("asan" in name for name in self.symbols("--undefined-only")):
            self.assertFalse(
                {"exit", "stderr", "stdout", "puts"} & {*self.symbols("--undefined-only")}
            )

    def test_a_c_program_plays_on_four_threads(self):
        subprocess.run(
            [BUILD / "tests/library/library-user"], check=True, env={"LD_LIBRARY_PATH": BUILD}
        )


main("nm")
