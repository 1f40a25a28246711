"""Who plays in a league."""

from __future__ import annotations

import dataclasses
import hashlib
import os
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from wakka._bot import Bot
from wakka._entries import named, pickled, require_a_function
from wakka._game import Game
from wakka._names import printable
from wakka._process import Failure
from wakka._program import Code, Pickled, Role, Script

YARDSTICKS: dict[Role, tuple[str, ...]] = {
    "runner": ("random", "greedy", "search"),
    "hunter": ("own", "random", "hunter"),
}


@dataclasses.dataclass(frozen=True)
class Entrant:
    name: str
    role: Role
    code: Code | str  # Or a built-in bot's name.
    version: str | None = None  # It changes with all that the entrant is made of. None if that cannot be known.
    withdrawal: str = ""  # Why it plays no more games.

    @property
    def is_a_program(self) -> bool:
        return not isinstance(self.code, str)

    def withdrawn(self, why: str) -> Entrant:
        return dataclasses.replace(self, withdrawal=why)


def files_in(folder: Path) -> dict[str, Path]:
    """The submissions, by name."""
    files: dict[str, Path] = {}
    for path in sorted(folder.iterdir()):
        if path.suffix.lower() == ".py" and not path.name.startswith(("_", ".")) and not path.is_dir():
            files[_unused(printable(path.stem), files)] = path
    if not files:
        raise ValueError(f"{folder} has no file NAME.py; those in its folders do not count")
    return files


def strays_in(folder: Path, files: Iterable[Path]) -> list[str]:
    """What may have been meant as a submission, but is none."""
    stems = {file.stem for file in files}
    others = (
        path for path in sorted(folder.iterdir()) if path.stem not in stems and not path.name.startswith(("_", "."))
    )
    return [
        printable(path.name)
        for path in others
        if ".py" in path.name.lower() or path.suffix.lower() in (".zip", ".ipynb") or any(path.glob("*.py"))
    ]


def _unused(name: str, taken: Iterable[str]) -> str:
    while name in taken:
        name += "'"
    return name


def _needs(script: Script) -> Iterator[Path]:
    """The shared files and folders, which begin with `_`, the files with its own name, and those that it names."""
    for path in script.path.parent.iterdir():
        is_shared = path.name.startswith("_")
        if is_shared and path.is_dir():
            yield from (file for file in path.rglob("*") if file.suffix != ".pyc")
        elif is_shared or path.name.startswith(script.path.stem + ".") or os.fsencode(path.name) in script.text:
            yield path


def _version_of(script: Script) -> str:
    files = sorted(path for path in _needs(script) if path != script.path and path.is_file())
    changes = [(path.name, path.stat().st_size, path.stat().st_mtime_ns) for path in files]
    return hashlib.sha256(script.text + ascii(changes).encode()).hexdigest()


def _entrant(name: str, role: Role, entry: object, model: Game) -> Entrant:
    if isinstance(entry, str):
        if entry.lower().endswith(".py"):
            raise TypeError(f"a file must be given as a Path, such as Path({entry!r})")
        if role == "runner":
            Bot(entry, model)  # An unknown name is refused before any game is played.
        elif entry.lower() not in YARDSTICKS[role]:
            raise ValueError(f"there is no team {entry!r}; the built-in teams are {', '.join(YARDSTICKS[role])}")
        return Entrant(name, role, entry.lower(), entry.lower())
    if not isinstance(entry, os.PathLike):
        require_a_function(name, entry)
    try:
        if not isinstance(entry, os.PathLike):
            return Entrant(name, role, Pickled(role, pickled(entry)))
        script = Script.read(Path(entry))
        return Entrant(name, role, script, _version_of(script))
    except (Failure, OSError, ValueError) as error:
        return Entrant(name, role, "", withdrawal=getattr(error, "strerror", None) or str(error))


def entrants_of(role: Role, entries: Mapping[str, object] | Iterable[object], model: Game) -> list[Entrant]:
    return [_entrant(name, role, entry, model) for name, entry in named(f"{role}s", entries).items()]


def with_yardsticks(entrants: list[Entrant]) -> list[Entrant]:
    everyone = list(entrants)
    for role, bots in YARDSTICKS.items():
        names = [each.name for each in entrants if each.role == role]
        entered = [each.code for each in entrants if each.role == role]
        everyone += [Entrant(_unused(f"{bot} (built-in)", names), role, bot, bot) for bot in bots if bot not in entered]
    return everyone
