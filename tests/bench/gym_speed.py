"""Measures Gymnasium steps a second, beside those of the Arcade Learning Environment."""
import time

import ale_py
import ale_py.roms
import gymnasium
import numpy as np

import prospector_gym  # noqa: F401 (it registers the environments)


def rate(env, count, steps):
    space = env.single_action_space if count > 1 else env.action_space
    actions = np.random.default_rng(1).integers(space.n, size=(steps, count))
    actions = list(actions) if count > 1 else actions[:, 0].tolist()
    env.reset(seed=1)
    begun = time.process_time()
    for action in actions:
        ended = env.step(action)[2]
        if count == 1 and ended:
            env.reset()
    return round(count * steps / (time.process_time() - begun))


def atari_rate(steps, with_pixels):
    """Tetris is the one cartridge that comes with it."""
    console = ale_py.ALEInterface()
    console.loadROM(ale_py.roms.get_rom_path("tetris"))
    actions = np.random.default_rng(1).choice(console.getMinimalActionSet(), steps)
    begun = time.process_time()
    for action in actions:
        console.act(action)
        if with_pixels:
            console.getScreenRGB()
        else:
            console.getRAM()
        if console.game_over():
            console.reset_game()
    return round(steps / (time.process_time() - begun))


print(rate(gymnasium.make("Prospector/Pete-v0"), 1, 200000))
print(rate(gymnasium.make_vec("Prospector/Pete-v0", 64), 64, 20000))
print(atari_rate(20000, with_pixels=False))
print(rate(gymnasium.make("Prospector/Pete-v1", observation="pixels"), 1, 10000))
print(rate(gymnasium.make("Prospector/Pete-v1", observation="small-pixels"), 1, 50000))
print(atari_rate(10000, with_pixels=True))
