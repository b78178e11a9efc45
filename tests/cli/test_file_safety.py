"""No command overwrites its input, and a file that is replaced changes only in its contents."""
import os
import resource
import signal
import stat
import subprocess
from pathlib import Path

from harness import DOWN, LEFT, PROGRAM, Case, environment, main

SHAFT = "=" + " " * 43 + "."
MINE = f"{SHAFT}\n{SHAFT}    $\n"
WALK = "seed 7\ndown 8\n"
PAINT = LEFT * 5 + DOWN * 4 + "$"


class Inputs(Case):
    def run_redirected(self, *words, **streams):
        command = [PROGRAM, *map(str, words)]
        return subprocess.run(
            command, env=environment(self.home), stderr=subprocess.PIPE, text=True, **streams
        )

    def test_an_output_that_is_an_input_under_any_name_is_refused(self):
        rock = ("#" * 400 + "\n") * 400
        cases = (
            (WALK, "pete --ghost IN --record OUT"),
            (MINE, "pete --mine IN --record OUT"),
            (rock, "tunneler --map-file IN --record OUT"),
            (WALK, "replay IN --record OUT"),
            (WALK, "export IN --output OUT"),
            (WALK, "export - --ghost IN --output OUT"),
            ("secret\n", "serve --listen SOCKET --password-file IN --record OUT"),
            ("secret\n", "join SOCKET --password-file IN --record OUT"),
        )
        source, hard, soft = (self.home / f"{name}.cast" for name in ("in", "hard", "soft"))
        source.touch()
        os.link(source, hard)
        soft.symlink_to(source.name)
        for contents, command in cases:
            for output in (source, hard, soft):
                with self.subTest(command=command, output=output.name):
                    source.write_text(contents)
                    names = {"IN": source, "OUT": output, "SOCKET": self.home / "socket"}
                    words = [names.get(word, word) for word in command.split()]
                    self.assertIn("would overwrite", self.run_program(*words, status=2).err)
                    self.assertEqual(source.read_text(), contents)

    def test_redirections_are_noticed(self):
        path = Path(self.write("walk.cast", WALK))
        with path.open() as source, path.open("a") as sink:
            runs = (
                self.run_redirected("replay", "--record", path, stdin=source),
                self.run_redirected("export", "-", "--output", path, stdin=source),
                self.run_redirected("replay", path, stdout=sink),
            )
        for done in runs:
            self.assertEqual(done.returncode, 2)
            self.assertIn("the replay that it reads", done.stderr)
        self.assertEqual(path.read_text(), WALK)

    def test_settings_and_saved_games_are_not_recorded_over(self):
        saved = Path(self.write(".local/share/prospector/games/one.replay", WALK))
        for path in (saved, self.home / ".config/prospector/settings"):
            before = path.read_text()
            done = self.run_program("pete", "--record", path, status=2)
            self.assertIn("would overwrite", done.err)
            self.assertEqual(path.read_text(), before)

    def test_the_referee_keeps_an_entrants_file(self):
        path = self.write("out/seed-1-1-v-2.replay", WALK)
        words = ("referee", f"cat {path}", "mole", "--replays", self.home / "out")
        self.assertIn("would overwrite", self.run_program(*words, status=2).err)

    def test_a_record_file_stays_whole_until_there_is_a_frame(self):
        old = "# old\n" * 1000
        path = Path(self.write("old.replay", old))
        self.run_program("replay", self.home / "missing", "--record", path, status=2)
        self.run_program("replay", "--record", path, script="seed 7\nnonsense\n", status=2)
        game = self.start_quiet_mine("--record", path)
        game.press("\x03")
        game.exit_status()
        server = self.start("serve", "--listen", self.home / "socket", "--record", path)
        server.see("listening")
        server.process.send_signal(signal.SIGTERM)
        server.exit_status()
        self.assertEqual(path.read_text(), old)

        self.run_program("replay", "--record", path, script=WALK)
        self.assertEqual(self.state(path.read_text()), self.state(WALK))
        self.assertNotIn("# old", path.read_text())
        path.write_text(old)
        game = self.start_quiet_mine("--record", path)
        game.press(DOWN)
        game.until(lambda: "game pete" in path.read_text(), "the new replay")
        self.assertNotIn("# old", path.read_text())


class Replacing(Case):
    def export(self, path, status=0):
        return self.run_program("export", "-", "--output", path, script=WALK, status=status)

    def test_a_file_keeps_its_mode_and_its_links(self):
        path, other = Path(self.write("a.cast", "old")), self.home / "other"
        path.chmod(0o640)
        self.export(path)
        self.assertEqual(stat.S_IMODE(path.stat().st_mode), 0o640)
        expected = path.read_text()
        os.link(path, other)
        for old in ("short", expected * 2):
            path.write_text(old)
            self.export(path)
            self.assertEqual(other.read_text(), expected)

    def test_a_file_keeps_its_extended_attributes(self):
        path = self.write("a.cast", "old")
        try:
            os.setxattr(path, "user.note", b"mine")
        except (OSError, AttributeError):
            self.skipTest("this file system has no extended attributes")
        self.export(path)
        self.assertEqual(os.getxattr(path, "user.note"), b"mine")

    def test_a_dangling_link_to_the_longest_name_is_followed(self):
        link, target = self.home / "link.cast", self.home / ("n" * 255)
        link.symlink_to(target.name)
        self.export(link)
        self.assertTrue(link.is_symlink())
        self.assertIn("version", target.read_text())

    def test_a_refusal_or_a_failure_leaves_only_the_old_file(self):
        path = Path(self.write("clips/a.cast", "old"))
        done = subprocess.run(
            [PROGRAM, "export", "-", "--output", path],
            input=WALK.encode(),
            capture_output=True,
            env=environment(self.home),
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)),
        )
        self.assertEqual(done.returncode, 1)
        path.chmod(0o444)
        self.assertIn("Permission denied", self.export(path, status=2).err)
        self.assertEqual((os.listdir(path.parent), path.read_text()), (["a.cast"], "old"))


class Editing(Case):
    def edit(self, contents, meanwhile=None, status=0):
        """Paints one goodie, and returns the file."""
        path = Path(self.write("mines/my.mine", contents))
        game = self.start("edit", path)
        game.see("Undo")
        if meanwhile:
            path.write_text(meanwhile)
        game.press(PAINT + "q")
        self.assertEqual(game.exit_status(), status)
        return path

    def test_changes_made_elsewhere_are_merged(self):
        path = self.edit(f"sticks 3\n{MINE}", f"sticks 9\n{MINE[:-1]}  $\n")
        self.assertTrue(path.read_text().startswith("sticks 9\n"))
        self.assertEqual(path.read_text().count("$"), 3)
        self.assertEqual(os.listdir(path.parent), ["my.mine"])

    def test_both_versions_are_kept_if_they_cannot_be_merged(self):
        path = self.edit(MINE, f"stikcs 9\n{MINE}", status=1)
        self.assertEqual(path.read_text(), f"stikcs 9\n{MINE}")
        self.assertEqual(Path(f"{path}.unsaved-1").read_text().count("$"), 2)

    def test_encoding_line_ends_and_comments_stay(self):
        head, tail = "\ufeff#!/usr/bin/env prospector\r\n#\tcafé\r\nsticks 3\r\n", "wait 3"
        for encoding in ("utf-8", "utf-16-le", "utf-16-be"):
            for rows in ("", MINE.replace("\n", "\r\n")):
                with self.subTest(encoding=encoding, rows=rows):
                    path = self.edit((head + rows + tail).encode(encoding))
                    text = path.read_bytes().decode(encoding)
                    self.assertRegex(text, f"^{head}(=[^\r\n]+\r\n)+{tail}$")
                    self.assertEqual(text.count("$"), rows.count("$") + 1)

    def test_a_signal_loses_nothing(self):
        path = Path(self.write("my.mine", MINE))
        game = self.start("edit", path)
        game.see("Undo")
        game.press("%")
        game.see("►▒▒Debris")
        game.process.send_signal(signal.SIGTERM)
        game.exit_status()
        self.assertIn("%", path.read_text())

    def test_a_file_that_is_no_mine_is_refused_and_left_alone(self):
        for text, cause in (("Dear Sir,\n", "letter:1"), ("game dan\n", "dan")):
            path = Path(self.write("letter", text))
            self.assertIn(cause, self.run_program("edit", path, status=2).err)
            self.assertEqual(path.read_text(), text)
        self.assertIn("cannot edit", self.run_program("edit", self.home / "no/such", status=2).err)

    def test_a_mine_does_not_grow_past_its_limit(self):
        full = (MINE + "# a comment\n" * 30000)[: 256 * 1024]
        self.assertEqual(self.edit(full, status=1).read_text(), full)


main("libvterm")
