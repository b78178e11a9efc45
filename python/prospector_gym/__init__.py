"""Gymnasium environments for Prospector's games. Importing this registers them."""
import gymnasium

from .envs import ACTIONS, ProspectorEnv, ProspectorVectorEnv
from .game import Game

__all__ = ["ACTIONS", "Game", "ProspectorEnv", "ProspectorVectorEnv"]

for name in ("Pete", "Dan", "Tunneler"):
    gymnasium.register(
        f"Prospector/{name}-v0",
        entry_point="prospector_gym:ProspectorEnv",
        vector_entry_point="prospector_gym:ProspectorVectorEnv",
        kwargs={"game": name.lower()},
    )
