"""PPO in one file, on the native vector environment. It trains on one track of the benchmark, saves its model, and
takes the benchmark's tests.
"""

import argparse
import dataclasses
import itertools
import time
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn
from torch.distributions import Categorical

import wakka

SUITE = wakka.SUITES["arcade-v1"]
GAMES, ROLLOUT, MINIBATCH, EPOCHS = 256, 32, 1024, 2
LEARNING_RATE, DISCOUNT, LAMBDA, CLIP, ENTROPY = 2e-3, 0.98, 0.9, 0.2, 0.01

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

    @torch.no_grad()
    def act(self, observations: dict[str, Any], info: dict[str, Any]) -> Any:
        inputs, actions, allowed = perceive(observations, info)
        return actions.gather(1, self(inputs, allowed)[0].sample()[:, None])[:, 0].numpy()


class Player:
    """Plays the training games, a few steps at a time."""

    def __init__(self, track: str, seed: int) -> None:
        options = SUITE.training_options(track)
        self.envs = wakka.VectorEnv(
            num_envs=GAMES, obs_type="planes+features", autoreset_mode="SAME_STEP", copy=False, threads=1, **options
        )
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
            # The last dots count for more, or he would never go and look for them. Ghosts count by their points.
            reward = (
                torch.from_numpy(points > 0) * (0.1 + 0.4 * (1 - inputs[:, -2]) ** 8)
                + torch.from_numpy(2.0 * cleared - 1.0 * caught + (points > 50) * points / 500).float()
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


def train(agent: Agent, player: Player, steps: int, reports: int, episodes: int) -> None:
    optimiser = torch.optim.Adam(agent.parameters(), LEARNING_RATE)
    between_reports = max(steps // (GAMES * ROLLOUT * reports), 1)
    updates = between_reports * reports
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0, updates)
    on_the_way = dataclasses.replace(SUITE, tests={"base": SUITE.tests["base"]}, episodes=episodes)

    start = time.monotonic()
    print("     steps  seconds  mean score  boards cleared")
    for update in range(updates + 1):
        if update > 0:
            learn(agent, optimiser, player.rollout(agent))
            schedule.step()
        if update % between_reports == 0:
            result = wakka.benchmark(agent.act, on_the_way, obs_type="planes+features")
            done, seconds = update * GAMES * ROLLOUT, time.monotonic() - start
            score, cleared = result.scores["base"].mean(), result.cleared["base"].mean()
            print(f"{done:10,} {seconds:8.0f} {score:11,.0f} {cleared:15.0%}", flush=True)


def save(agent: Agent, stem: str) -> Path:
    """Under a new name, so that no earlier model is lost."""
    names = (Path(f"{stem}.pt" if copy == 1 else f"{stem}-{copy}.pt") for copy in itertools.count(1))
    path = next(name for name in names if not name.exists())
    torch.save(agent.state_dict(), path)
    return path


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--track", choices=list(SUITE.training), default="wide")
    parser.add_argument("--steps", type=int, default=4_000_000)
    parser.add_argument("--reports", type=int, default=4)
    parser.add_argument("--tests", type=int, default=SUITE.episodes, help="episodes behind each figure")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--load", metavar="FILE", help="test a saved model, and train none")
    arguments = parser.parse_args()

    torch.manual_seed(arguments.seed)
    agent = Agent()
    if arguments.load:
        agent.load_state_dict(torch.load(arguments.load))
    else:
        train(agent, Player(arguments.track, arguments.seed), arguments.steps, arguments.reports, arguments.tests)
        print(f"\nThe model is saved as {save(agent, f'ppo-{arguments.track}-{arguments.seed}')}.\n")
    torch.manual_seed(arguments.seed)  # So that a model gets the same result when it is loaded.
    print(wakka.benchmark(agent.act, dataclasses.replace(SUITE, episodes=arguments.tests), obs_type="planes+features"))


if __name__ == "__main__":
    main()
