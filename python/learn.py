"""Q-learning on a small drawn mine. It prints how it does beside random play, and keeps a replay.

Usage: python learn.py [REPLAY]"""
import collections
import random
import statistics
import sys
from collections.abc import Callable

from prospector_gym import ProspectorEnv

MINE = """big-fuse 0
=                                           .
=                                           .
=                                           .   $
=                                       $   .
=                                           .
=                                           .  $
=                                        $  .
"""
MOVES, STEPS, EPISODES = (1, 2, 3, 4), 40, 4000

State = tuple[int, ...]
env = ProspectorEnv(settings=MINE, frames=8, one_mine=True)
worth: dict[State, list[float]] = collections.defaultdict(lambda: [30.0] * len(MOVES))


def play(choose: Callable[[State], int], learns: bool = False) -> float:
    """A state is Pete's place and how many goodies are left."""
    seen, _ = env.reset(seed=1)
    state, total = tuple(seen["figures"][[0, 1, 3]].tolist()), 0.0
    for _ in range(STEPS):
        move = choose(state)
        seen, reward, ended, _, _ = env.step(MOVES[move])
        after, total = tuple(seen["figures"][[0, 1, 3]].tolist()), total + reward
        if learns:
            hope = 0 if ended else 0.9 * max(worth[after])
            worth[state][move] += 0.3 * (reward + hope - worth[state][move])
        if ended:
            break
        state = after
    return total


def at_random(_: State) -> int:
    return random.randrange(len(MOVES))


def best(state: State) -> int:
    return worth[state].index(max(worth[state]))


random.seed(1)
print("random", statistics.mean(play(at_random) for _ in range(200)))
for _ in range(EPISODES):
    play(lambda state: (at_random if random.random() < 0.1 else best)(state), learns=True)
print("learnt", play(best))
env.save_replay(sys.argv[1] if len(sys.argv) > 1 else "learnt.replay")
