"""Installs the package in each way that pip can, and plays it outside the checkout."""
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
import unittest
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
PLAY = """import gymnasium, prospector_gym
env = gymnasium.make("Prospector/Pete-v1")
env.reset()
env.step(2)
print(prospector_gym.game.LIBRARY._name)"""


class Installing(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.env = {"PATH": os.environ["PATH"], "HOME": str(self.folder), "CFLAGS": "-O0"}

    def python(self, *words, **more):
        command, env = [sys.executable, *map(str, words)], {**self.env, **more}
        done = subprocess.run(command, cwd=self.folder, env=env, capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        return done.stdout.strip()

    def pip(self, command, *words):
        self.python("-m", "pip", command, "--no-index", "--no-deps", "--no-build-isolation", *words)

    def install_and_play(self, source):
        target = self.folder / "installed"
        self.pip("install", "--target", target, source)
        self.assertTrue(list(target.glob("*.dist-info/**/COPYING")))
        library = self.python("-c", PLAY, PYTHONPATH=str(target))
        self.assertEqual(Path(library).parent, target / "prospector_gym")
        other = os.environ["PROSPECTOR_LIBRARY"]
        library = self.python("-c", PLAY, PYTHONPATH=str(target), PROSPECTOR_LIBRARY=other)
        self.assertEqual(library, other)

    def copy_project(self):
        copy = self.folder / "project"
        for name in ("python", "src", "data", "scripts"):
            shutil.copytree(PROJECT / name, copy / name)
        shutil.copy(PROJECT / "COPYING", copy)
        return copy

    def test_an_sdist_builds_a_wheel_by_itself_and_the_wheel_installs(self):
        project = self.copy_project()
        self.python("-m", "build", "--no-isolation", "--sdist", "-o", ".", project / "python")
        shutil.rmtree(project)
        (sdist,) = self.folder.glob("*.tar.gz")
        with tarfile.open(sdist) as archive:
            self.assertIn("COPYING", [Path(name).name for name in archive.getnames()])
        self.pip("wheel", sdist)
        self.install_and_play(*self.folder.glob("*.whl"))

    def test_it_installs_from_git(self):
        project = self.copy_project()
        identity = ["-c", "user.name=test", "-c", "user.email=test@localhost"]
        for words in ["init", "-q"], ["add", "."], [*identity, "commit", "-qm", "test"]:
            subprocess.run(["git", *words], cwd=project, env=self.env, check=True)
        self.install_and_play(f"git+{project.as_uri()}#subdirectory=python")
