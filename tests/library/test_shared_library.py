"""Tests what the shared library exports and calls, and C programs that use it."""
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

    def run_c_program(self, name):
        subprocess.run([BUILD / "tests/library" / name], check=True, env={"LD_LIBRARY_PATH": BUILD})

    def test_a_program_for_release_2_plays_on_four_threads(self):
        self.run_c_program("released-calls")

    def test_the_calls_that_were_added_since(self):
        self.run_c_program("added-calls")


main("nm")
