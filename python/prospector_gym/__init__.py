"""Gymnasium environments for Prospector's games. Importing this registers them."""
import gymnasium

from .controls import ACTIONS
from .envs import ProspectorEnv, ProspectorVectorEnv
from .envs_v1 import ProspectorEnvV1
from .game import Game
from .self_play import TunnelerParallelEnv

__all__ = [
    "ACTIONS",
    "Game",
    "ProspectorEnv",
    "ProspectorEnvV1",
    "ProspectorVectorEnv",
    "TunnelerParallelEnv",
]

for name in ("Pete", "Dan", "Tunneler"):
    gymnasium.register(
        f"Prospector/{name}-v0",
        entry_point="prospector_gym:ProspectorEnv",
        vector_entry_point="prospector_gym:ProspectorVectorEnv",
        kwargs={"game": name.lower()},
    )
    gymnasium.register(
        f"Prospector/{name}-v1",
        entry_point="prospector_gym:ProspectorEnvV1",
        kwargs={"game": name.lower()},
    )
