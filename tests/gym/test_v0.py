"""Tests the -v0 environments. `./bootstrap gym` runs this with a Python that has them."""
import json
import os
import subprocess
import unittest

import gymnasium
import numpy as np
from gymnasium.utils.env_checker import check_env

import prospector_gym

NAMES = [f"Prospector/{name}-v0" for name in ("Pete", "Dan", "Tunneler")]


def state_of(replay):
    command = [os.environ["PROSPECTOR"], "replay", "--json"]
    return json.loads(subprocess.check_output(command, input=replay, text=True))


class Environments(unittest.TestCase):
    def test_gymnasiums_own_checks(self):
        for name in NAMES:
            for observation in ("grid", "pixels"):
                with self.subTest((name, observation)):
                    check_env(gymnasium.make(name, observation=observation).unwrapped)

    def test_an_episode_is_a_replay_that_gives_its_hash_and_its_rewards(self):
        for name in NAMES:
            env = gymnasium.make(name, frames=4).unwrapped
            env.reset(seed=3)
            env.action_space.seed(3)
            total = sum(env.step(env.action_space.sample())[1] for _ in range(400))
            state = state_of(env.game.replay())
            self.assertEqual(int(state["hash"], 16), env.game.hash())
            self.assertEqual(state.get("score", total), total)

    def test_a_vector_plays_the_same_games_and_starts_each_again(self):
        envs = gymnasium.make_vec(NAMES[0], 3, frames=8, one_mine=True, max_episode_steps=60)
        seen, _ = envs.reset(seed=1)
        self.assertIn(seen, envs.observation_space)
        twins = [game.copy() for game in envs.unwrapped.batch.games]
        for _ in range(60):
            seen, _, terminated, truncated, _ = envs.step(np.array([2, 3, 4]))
            for twin, action in zip(twins, (2, 3, 4)):
                twin.step(prospector_gym.ACTIONS["pete"][action], 8)
            self.assertTrue(np.array_equal(seen["grid"][2], twins[2].observe()[0]))
        self.assertTrue(truncated[1:].all())
        seen, rewards, *_ = envs.step(np.array([2, 3, 4]))
        self.assertEqual((seen["figures"][1:, 7].tolist(), rewards[1:].tolist()), ([0, 0], [0, 0]))

    def test_a_vector_never_changes_or_reads_the_arrays_that_it_has_returned(self):
        envs = gymnasium.make_vec(NAMES[0], 2, frames=8, max_episode_steps=5)
        kept = [envs.reset(seed=1)[0]]
        copies = [{name: array.copy() for name, array in kept[0].items()}]
        for _ in range(12):
            kept.append(envs.step(np.array([2, 2]))[0])
            copies.append({name: array.copy() for name, array in kept[-1].items()})
        np.testing.assert_equal(kept, copies)
        kept[-1]["grid"][:] = 0
        seen, _ = envs.reset(options={"reset_mask": np.array([True, False])})
        np.testing.assert_equal(seen["grid"][1], copies[-1]["grid"][1])
        self.assertFalse(kept[-1]["grid"].any())

    def test_nothing_hidden_is_observed(self):
        fields = [gymnasium.make(NAMES[1]).reset(seed=seed)[0]["grid"] for seed in (1, 2)]
        self.assertTrue(np.array_equal(*fields))
        still, moved = (prospector_gym.Game(f"game tunneler; 2:{way} 9") for way in ("wait", "up"))
        for first, second in zip(still.observe(), moved.observe()):
            self.assertTrue(np.array_equal(first, second))

    def test_bad_settings_are_named(self):
        with self.assertRaisesRegex(ValueError, "level"):
            gymnasium.make(NAMES[0], settings="level 99")

    def test_one_mine_pays_the_bonus_for_the_escape(self):
        totals = []
        for one_mine in True, False:
            env = gymnasium.make(NAMES[0], one_mine=one_mine, settings="goodie ore 45 6")
            env.reset(seed=1)
            totals.append(0)
            for action in [2] * 17 + [4] * 8 + [3] * 8 + [1] * 40 + [0] * 600:
                seen, reward, ended, _, _ = env.step(action)
                totals[-1] += reward
                if ended or seen["figures"][6] == 2:
                    break
        self.assertEqual(totals, [300, 300])

    def test_a_seed_gives_the_games_that_it_gave_in_release_2(self):
        envs = gymnasium.make_vec(NAMES[0], 2)
        envs.reset(seed=1)
        seeds = [game.replay().split("seed ")[1].split()[0] for game in envs.unwrapped.batch.games]
        self.assertEqual(seeds, ["4720721261117928063", "8766480278738261043"])
