"""Tests what Gymnasium expects of every environment: copying, pickling and vectors."""
import copy
import pickle
import unittest

import gymnasium
import numpy as np
from gymnasium.utils.env_checker import data_equivalence

import prospector_gym  # noqa: F401 (it registers the environments)

SETTINGS = {"Pete": "", "Dan": "", "Tunneler": "map skirmish"}


class Contract(unittest.TestCase):
    def assert_same(self, first, second):
        self.assertTrue(data_equivalence(first, second, exact=True), (first, second))

    def test_copies_and_pickles_play_on_alike_and_apart(self):
        for name, version, observation in [
            *((name, version, "grid") for name in SETTINGS for version in (0, 1)),
            ("Pete", 0, "pixels"),
            ("Pete", 1, "planes"),
        ]:
            with self.subTest((name, version, observation)):
                options = {"settings": SETTINGS[name], "frames": 8, "observation": observation}
                env = gymnasium.make(f"Prospector/{name}-v{version}", **options)
                env.reset(seed=1)
                for _ in range(14):
                    env.step(4)
                twins = [copy.deepcopy(env), pickle.loads(pickle.dumps(env))]
                actions = [4, 2, 2, 3] * 5
                expected = [env.step(action) for action in actions]
                for twin in twins:
                    self.assert_same([twin.step(action) for action in actions], expected)
                    self.assertEqual(twin.unwrapped.game.hash(), env.unwrapped.game.hash())

    def test_the_vector_agrees_with_gymnasiums_own_at_every_step(self):
        for name, settings in SETTINGS.items():
            options = {"settings": settings, "frames": 40, "one_mine": True}
            ours, theirs = (
                gymnasium.make_vec(
                    f"Prospector/{name}-v0", 3, mode, max_episode_steps=20, **options
                )
                for mode in ("vector_entry_point", "sync")
            )
            self.assert_same(*(envs.reset(seed=[5, 6, 7]) for envs in (ours, theirs)))
            rng = np.random.default_rng(1)
            for step in range(70):
                if step % 25 == 24:
                    mask, seeds = np.array([True, False, True]), [step, 1, None]
                    resets = (
                        envs.reset(seed=seeds, options={"reset_mask": mask})
                        for envs in (ours, theirs)
                    )
                    self.assert_same(*resets)
                    ours = pickle.loads(pickle.dumps(ours))
                actions = rng.integers(ours.single_action_space.n, size=3)
                self.assert_same(ours.step(actions), theirs.step(actions))

    def test_bad_resets_of_a_vector_are_refused(self):
        envs = gymnasium.make_vec("Prospector/Pete-v0", 3)
        self.assertRaisesRegex(ValueError, "must have 3", envs.reset, seed=[1])
        self.assertRaisesRegex(ValueError, "reset_mask", envs.reset, options={"reset_mask": [1]})
