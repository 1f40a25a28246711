"""Lets the network that ppo.py has trained run against people: python -m wakka join LINK trained_runner.py

It takes ppo-wide-0.pt from the current folder, and plays the arcade game.
"""

import numpy as np
import torch
from ppo import Agent

import wakka

agent = Agent()
agent.load_state_dict(torch.load("ppo-wide-0.pt"))


def run(game: wakka.Game) -> int:
    """The network takes a batch, so this makes one of a single observation."""
    observations = {name: part[None] for name, part in game.observe("planes+features").items()}
    mask = np.isin(range(len(wakka.Action)), game.legal_actions())
    return int(agent.act(observations, {"action_mask": mask[None]})[0])
