"""Tests what `./bootstrap play` installs and says, on pretended systems where nothing is real."""
import os
import shutil
import subprocess

from harness import TESTS, Case, main

REAL_TOOLS = "sh dirname mkdir rm grep cat sed getconf env".split()
LIBRARIES = ("ncursesw", "libpng", "gif_lib.h", "ao", "sqlite3")


class Bootstrap(Case):
    def pretend(self, manager, lacking, root=False):
        """Makes a system that lacks some libraries, and whose package manager installs nothing."""
        (self.home / "bin").mkdir()
        for tool in REAL_TOOLS:
            (self.home / "bin" / tool).symlink_to(shutil.which(tool))
        shutil.copy(TESTS.parent / "bootstrap", self.home)
        present = "|".join(f"*{name}*" for name in ("stdio.h", *LIBRARIES) if name not in lacking)
        for name, text in {
            "bin/pkg-config": f'case "$*" in {present}) ;; *) exit 1 ;; esac',
            "bin/cc": f"case $(cat) in {present}) ;; *) exit 1 ;; esac",
            "bin/id": f"echo {0 if root else 1000}",
            "bin/sudo": 'echo "sudo $*" >>"$HOME/asked"; exit 1',
            f"bin/{manager}": '[ "$1" = --prefix ] || echo "$*" >>"$HOME/asked"',
            "bin/make": "",
            "configure": ": >Makefile",
            "build/prospector": "echo playing",
        }.items():
            os.chmod(self.write(name, f"#!/bin/sh\n{text}\n"), 0o755)

    def play(self, status=0):
        """Returns what was said, and what the package manager and sudo were asked."""
        self.write("asked", "")
        env = {"PATH": str(self.home / "bin"), "HOME": str(self.home)}
        command = ["/bin/sh", self.home / "bootstrap", "play"]
        done = subprocess.run(command, env=env, capture_output=True, text=True)
        self.assertEqual((done.returncode, done.stdout), (status, "" if status else "playing\n"))
        return done.stderr, (self.home / "asked").read_text()

    def test_without_root_it_plays_and_names_what_is_left_out_in_one_line(self):
        self.pretend("apt-get", lacking=("gif_lib.h", "ao"))
        said, asked = self.play()
        self.assertEqual(
            said,
            "bootstrap: building without GIF exports, speaker sound; "
            "to add them, install libgif-dev libao-dev\n",
        )
        self.assertEqual(asked, "sudo -n true\n")

    def test_an_optional_library_is_tried_only_once(self):
        self.pretend("dnf", lacking=("libpng",), root=True)
        self.assertEqual([self.play()[1] for _ in range(2)], ["-y install libpng-devel\n", ""])

    def test_without_something_needed_it_prints_the_command_to_ask_for(self):
        self.pretend("apt-get", lacking=("ncursesw", "ao"))
        self.assertIn("to run:\n    apt-get install -y libncurses-dev\n", self.play(status=1)[0])

    def test_freebsd_installs_with_pkg(self):
        self.pretend("pkg", lacking=("libpng",), root=True)
        self.assertEqual(self.play()[1], "install -y png\n")

    def test_the_ncurses_of_macos_is_too_old(self):
        self.pretend("brew", lacking=())
        old = "Name: ncursesw\nDescription: -\nVersion: 6.0.20150808\n"
        self.write("pc/ncursesw.pc", old)
        real = f'PKG_CONFIG_LIBDIR="$HOME/pc" exec {shutil.which("pkg-config")} "$@"'
        os.chmod(self.write("bin/pkg-config", f"#!/bin/sh\n{real}\n"), 0o755)
        self.assertEqual(self.play(status=1)[1], "install ncurses\n")


main("pkg-config")
