"""PPO in one file, on the native vector environment. It learns to clear the arcade game's boards in generated mazes,
and is tested in mazes that it has never seen.
"""

import argparse
import time
from typing import Any

import gymnasium
import numpy as np
import torch
from torch import Tensor, nn
from torch.distributions import Categorical

TRAINING_MAZES, UNSEEN_MAZES = range(1000), range(1000, 2000)
GAMES, ROLLOUT, MINIBATCH, EPOCHS = 256, 32, 1024, 2
LEARNING_RATE, DISCOUNT, LAMBDA, CLIP, ENTROPY = 2e-3, 0.97, 0.9, 0.2, 0.01

# The network sees a window round the player, turned so that he faces right: what it learns in one place and direction
# then holds in all. A second window, of blocks of cells, shows the food that is farther off.
REACH, BLOCK = 5, 4
NEAR_PLANES = [4, 5, 8, 9, 10]  # Dots, energizers, dangerous ghosts, edible ghosts, the cells behind ghosts.
_ys, _xs = torch.cartesian_prod(*[torch.arange(-REACH, REACH + 1)] * 2).T
TURNED_XS, TURNED_YS = torch.stack([_xs, -_ys, -_xs, _ys]), torch.stack([_ys, _xs, -_ys, -_xs])
INPUTS = (len(NEAR_PLANES) + 2) * len(_xs) + 2


def window(planes: Tensor, x: Tensor, y: Tensor, heading: Tensor, wraps: bool) -> Tensor:
    _, count, rows, columns = planes.shape
    xs, ys = x[:, None] + TURNED_XS[heading], y[:, None] + TURNED_YS[heading]
    inside = (ys >= 0) & (ys < rows) & (wraps | (xs >= 0) & (xs < columns))
    cells = (ys % rows * columns + xs % columns)[:, None].expand(-1, count, -1)
    return (planes.flatten(2).gather(2, cells) * inside[:, None]).flatten(1)


def perceive(observation: dict[str, Any], info: dict[str, Any]) -> tuple[Tensor, Tensor, Tensor]:
    """The network's inputs, the game's action for each of its own (on, right, back, left), and which are allowed."""
    planes, features = torch.from_numpy(observation["planes"]), torch.from_numpy(observation["features"])
    place, heading = planes[:, 6].flatten(1).argmax(1), features[:, 4:8].argmax(1)
    x, y = place % planes.shape[3], place // planes.shape[3]
    near = torch.cat([planes[:, :4].amax(1, keepdim=True), planes[:, NEAR_PLANES]], 1)
    far = nn.functional.max_pool2d((planes[:, 4:5] | planes[:, 5:6]).float(), BLOCK, ceil_mode=True)
    windows = [window(near, x, y, heading, wraps=True), window(far, x // BLOCK, y // BLOCK, heading, wraps=False)]
    inputs = torch.cat([windows[0] / 255, windows[1] / 255 / 4, features[:, 63:65]], 1)  # With food and fright left.
    actions = 1 + (heading[:, None] + torch.arange(4)) % 4
    return inputs, actions, torch.from_numpy(info["action_mask"]).gather(1, actions).bool()


class Agent(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            nn.Linear(INPUTS, 128), nn.ReLU(), nn.Linear(128, 128), nn.ReLU(), nn.Linear(128, 5)
        )

    def forward(self, inputs: Tensor, allowed: Tensor) -> tuple[Categorical, Tensor]:
        """The policy and the value."""
        outputs = self.layers(inputs)
        return Categorical(logits=outputs[:, :4].masked_fill(~allowed, -1e9), validate_args=False), outputs[:, 4]


def make_games(count: int, **options: Any) -> gymnasium.vector.VectorEnv[Any, Any, Any]:
    """An episode is one board with three lives, and a step is about a cell."""
    return gymnasium.make_vec(
        "wakka:wakka/Arcade-v1",
        count,
        obs_type="planes+features",
        frame_skip=8,
        terminal_on_level_clear=True,
        max_episode_steps=2000,
        autoreset_mode="SAME_STEP",
        copy=False,
        threads=1,
        **options,
    )


@torch.no_grad()
def share_cleared(agent: Agent, count: int, **options: Any) -> float:
    envs = make_games(count, **options)
    observation, info = envs.reset(seed=1_000_000)
    finished, cleared = np.zeros((2, count), bool)
    while not finished.all():
        inputs, actions, allowed = perceive(observation, info)
        choice = agent(inputs, allowed)[0].sample()
        observation, _, terminated, truncated, info = envs.step(actions.gather(1, choice[:, None])[:, 0].numpy())
        if "final_info" in info:
            cleared |= ~finished & info["final_info"]["events"]["level_cleared"]
        finished |= terminated | truncated
    return float(cleared.mean())


class Player:
    """Plays the training games, a few steps at a time."""

    def __init__(self, seed: int) -> None:
        self.envs = make_games(GAMES, maze="random", maze_seeds=TRAINING_MAZES)
        self.seen = perceive(*self.envs.reset(seed=seed * GAMES))

    @torch.no_grad()
    def rollout(self, agent: Agent) -> list[Tensor]:
        """Inputs, allowed actions, choices, their log probabilities, advantages and returns."""
        steps = []
        for _ in range(ROLLOUT):
            inputs, actions, allowed = self.seen
            policy, value = agent(inputs, allowed)
            choice = policy.sample()
            observation, points, terminated, truncated, info = self.envs.step(
                actions.gather(1, choice[:, None])[:, 0].numpy()
            )
            self.seen = perceive(observation, info)
            caught, cleared = (
                info["events"][key] | info.get("final_info", info)["events"][key] for key in ("caught", "level_cleared")
            )
            # The last dots count for more, or he would never go and look for them.
            reward = (
                torch.from_numpy(points > 0) * (0.1 + 0.4 * (1 - inputs[:, -2]) ** 8)
                + torch.from_numpy(2.0 * cleared - 1.0 * caught).float()
            )
            goes_on = torch.from_numpy(~(caught | terminated | truncated))
            steps.append((inputs, allowed, choice, policy.log_prob(choice), value, reward, goes_on))
        *kept, values, rewards, go_on = map(torch.stack, zip(*steps, strict=True))

        advantages = torch.zeros_like(values)
        next_value, advantage = agent(self.seen[0], self.seen[2])[1], torch.zeros(GAMES)
        for step in reversed(range(ROLLOUT)):
            surprise = rewards[step] + DISCOUNT * go_on[step] * next_value - values[step]
            advantages[step] = advantage = surprise + DISCOUNT * LAMBDA * go_on[step] * advantage
            next_value = values[step]
        return [column.flatten(0, 1) for column in (*kept, advantages, advantages + values)]


def learn(agent: Agent, optimiser: torch.optim.Optimizer, rollout: list[Tensor]) -> None:
    for _ in range(EPOCHS):
        for rows in torch.randperm(GAMES * ROLLOUT).split(MINIBATCH):
            inputs, allowed, choice, old_log_prob, advantage, target = (column[rows] for column in rollout)
            policy, value = agent(inputs, allowed)
            ratio = (policy.log_prob(choice) - old_log_prob).exp()
            advantage = (advantage - advantage.mean()) / (advantage.std() + 1e-8)
            gain = torch.min(ratio * advantage, ratio.clamp(1 - CLIP, 1 + CLIP) * advantage)
            loss = (0.5 * (value - target) ** 2 - gain - ENTROPY * policy.entropy()).mean()
            optimiser.zero_grad()
            loss.backward()
            nn.utils.clip_grad_norm_(agent.parameters(), 0.5)
            optimiser.step()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=6_000_000)
    parser.add_argument("--reports", type=int, default=6)
    parser.add_argument("--tests", type=int, default=200, help="games behind each figure")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()

    torch.manual_seed(arguments.seed)
    agent, player = Agent(), Player(arguments.seed)
    optimiser = torch.optim.Adam(agent.parameters(), LEARNING_RATE)
    between_reports = max(arguments.steps // (GAMES * ROLLOUT * arguments.reports), 1)
    updates = between_reports * arguments.reports
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0, updates)
    tests = [{"maze": "random", "maze_seeds": TRAINING_MAZES}, {"maze": "random", "maze_seeds": UNSEEN_MAZES}, {}]

    start = time.monotonic()
    print("     steps  seconds  boards cleared: training mazes  unseen mazes  classic maze")
    for update in range(updates + 1):
        if update > 0:
            learn(agent, optimiser, player.rollout(agent))
            schedule.step()
        if update % between_reports == 0:
            known, unseen, classic = (share_cleared(agent, arguments.tests, **options) for options in tests)
            steps, seconds = update * GAMES * ROLLOUT, time.monotonic() - start
            print(f"{steps:10,} {seconds:8.0f} {known:31.0%} {unseen:13.0%} {classic:13.0%}", flush=True)


if __name__ == "__main__":
    main()
