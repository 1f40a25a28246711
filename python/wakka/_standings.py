"""The results of a tournament."""

from __future__ import annotations

import statistics
from dataclasses import dataclass
from pathlib import Path

from wakka._arguments import FilePath, file_path
from wakka._game import Game, conditions_of
from wakka._names import file_stems, padded, printable, width_of


@dataclass(frozen=True)
class Result:
    """One bot's game on one seed. If the bot failed, `failure` says how, and the game stands where it stopped."""

    bot: str
    seed: int
    game: Game
    failure: str | None

    @property
    def score(self) -> int:
        return self.game.score


@dataclass(frozen=True)
class Standings:
    """It prints as a table, with the best bot first."""

    results: list[Result]

    def mean_scores(self) -> dict[str, float]:
        """The best first."""
        means = {bot: statistics.fmean(each.score for each in own) for bot, own in self._by_bot().items()}
        return dict(sorted(means.items(), key=lambda entry: -entry[1]))

    def save_replays(self, folder: FilePath) -> list[Path]:
        """Writes BOT-SEED.wakka for each result, and returns the paths in the same order."""
        place = Path(file_path("folder", folder))
        place.mkdir(parents=True, exist_ok=True)
        stems = file_stems(self._by_bot())
        paths = [place / f"{stems[result.bot]}-{result.seed}.wakka" for result in self.results]
        for result, path in zip(self.results, paths, strict=True):
            result.game.save_replay(path)
        return paths

    def _by_bot(self) -> dict[str, list[Result]]:
        by_bot: dict[str, list[Result]] = {}
        for result in self.results:
            by_bot.setdefault(result.bot, []).append(result)
        return by_bot

    def __repr__(self) -> str:
        by_bot = self._by_bot()
        width = max(map(width_of, ["bot", *by_bot]))
        lines = [f"{'bot':{width}} {'mean':>9} {'best':>9} {'worst':>9} {'boards':>7} {'failed':>7}"]
        notes = [
            f"Not the usual game{each}"
            for each in dict.fromkeys(conditions_of(one.game) for one in self.results)
            if each
        ]
        for bot, mean in self.mean_scores().items():
            scores = [result.score for result in by_bot[bot]]
            boards = statistics.fmean(result.game.levels_cleared for result in by_bot[bot])
            failed = [result for result in by_bot[bot] if result.failure]
            lines.append(
                f"{padded(bot, width)} {mean:9,.0f} {max(scores):9,} {min(scores):9,} {boards:7.1f} {len(failed):7}"
            )
            if failed:
                notes.append(f"{bot}, seed {failed[0].seed}, tick {failed[0].game.tick}: {failed[0].failure}")
        return "\n".join(map(printable, [*lines, "", *notes] if notes else lines))
