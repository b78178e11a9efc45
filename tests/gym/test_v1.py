"""Tests the -v1 environments, and Tunneler's environment for self-play."""
import unittest

import gymnasium
import numpy as np
from gymnasium.utils.env_checker import check_env

from prospector_gym import Game, TunnelerParallelEnv


def make(name, **options):
    return gymnasium.make(f"Prospector/{name}-v1", **options).unwrapped


def play(env, seed, action=0, bot=None):
    """Returns the total reward, whether the episode was cut short, and its outcome."""
    env.reset(options={"game_seed": seed})
    if bot:
        env.game.seat_bot(0, bot)
    total = 0
    while True:
        _, reward, terminated, truncated, info = env.step(action)
        total += reward
        if terminated or truncated:
            return total, truncated, info["outcome"]
        assert "outcome" not in info


class OneAgent(unittest.TestCase):
    def test_gymnasiums_own_checks(self):
        for name in ("Pete", "Dan", "Tunneler"):
            for observation in ("grid", "planes", "pixels", "small-pixels"):
                with self.subTest((name, observation)):
                    settings = "map skirmish" if name == "Tunneler" else ""
                    check_env(make(name, observation=observation, settings=settings))

    def test_pete_clears_dies_or_runs_out_of_time(self):
        env = make("Pete", frames=8, settings="goodie ore 45 6")
        self.assertEqual(play(env, 1, bot="mole"), (50 + 5 * 50 + 1000, False, "cleared"))
        self.assertEqual(play(env, 1), (0, False, "died"))
        self.assertEqual(play(make("Pete", max_frames=9), 1), (0, True, "timeout"))

    def test_a_whole_game_of_pete_pays_for_each_mine_once(self):
        env = make("Pete", frames=8, one_mine=False, max_frames=600, settings="goodie ore 45 6")
        total, _, outcome = play(env, 1, bot="mole")
        self.assertEqual((total, outcome), (env.game.score_with_bonus() + 2000, "timeout"))

    def test_dan_finishes_or_gets_stuck(self):
        env = make("Dan", settings="levels 1")
        self.assertEqual(play(env, 1, action=4), (20, False, "cleared"))
        env.reset(options={"game_seed": 1})
        env.action_space.seed(1)
        while "outcome" not in (info := env.step(env.action_space.sample())[4]):
            pass
        self.assertEqual(info["outcome"], "stuck")

    def test_tunneler_pays_for_hits_and_for_winning(self):
        env = make("Tunneler", frames=4, bots="mole", settings="map skirmish; lives 1")
        total, _, outcome = play(env, 1, bot="wolverine")
        tank = env.game.show("tanks")["tanks"][0]
        self.assertGreater(tank["hits"], 0)
        self.assertEqual((total, outcome), (tank["hits"] + 10 * tank["kills"] + 100, "won"))
        self.assertEqual(play(env, 1), (0, False, "lost"))

    def test_game_seeds(self):
        env = make("Pete", game_seeds=range(10, 13))
        self.assertEqual(env.reset(options={"game_seed": 7})[1], {"game_seed": 7})
        self.assertEqual(env.game.hash(), Game("seed 7").hash())
        self.assertEqual({env.reset(seed=seed)[1]["game_seed"] for seed in range(20)}, {10, 11, 12})

    def test_planes_are_centred_and_tell_the_x2_from_oil(self):
        env = make("Pete", observation="planes", settings="goodie x2 46 6; goodie oil 40 9")
        seen, _ = env.reset()
        cells = [np.argwhere(seen["planes"][plane]).tolist() for plane in (2, 11)]
        self.assertEqual(cells, [[[12, 3], [12, 4]], [[9, 9], [9, 10]]])
        self.assertEqual((seen["direction"].tolist(), seen["distance"][0]), ([0.5, 0.5], 4))

    def test_rendering(self):
        rates = [make(name).metadata["render_fps"] for name in ("Pete", "Dan", "Tunneler")]
        self.assertEqual(rates, [50, 5, 18.2])
        text = make("Pete", render_mode="ansi").render()
        self.assertEqual(len(text.splitlines()), 24)
        self.assertIn("score", text.lower())

    def test_bad_options_and_actions_are_named(self):
        for options in {"frames": 0}, {"observation": "x"}, {"game_seeds": range(0)}:
            self.assertRaisesRegex(ValueError, next(iter(options)), make, "Pete", **options)
        self.assertRaisesRegex(ValueError, "from 0 to 9", make("Pete").step, -1)


class SelfPlay(unittest.TestCase):
    def test_each_seat_acts_and_sees_itself_as_the_player(self):
        env = TunnelerParallelEnv(settings="map skirmish", frames=30)
        env.reset(seed=1)
        seen, *_ = env.step({"tank_0": 1, "tank_1": 2})
        self.assertEqual([seen[agent]["figures"][3] for agent in env.agents], [0, 4])
        for agent in env.agents:
            self.assertIn(seen[agent], env.observation_space(agent))
            self.assertEqual(seen[agent]["grid"][35, 38], 9)

    def test_agents_leave_as_they_lose_and_one_wins(self):
        env = TunnelerParallelEnv(settings="players 3; lives 1; size 400x300", frames=20)
        env.reset(options={"game_seed": 1})
        for seat in range(3):
            env.episode.game.seat_bot(seat, "wolverine")
        endings = []
        while env.agents:
            infos = env.step({})[4]
            endings += [[info["outcome"] for info in infos.values() if "outcome" in info]]
        self.assertEqual(sorted(sum(endings, [])), ["lost", "lost", "won"])
        self.assertGreater(len([each for each in endings if each]), 1)
