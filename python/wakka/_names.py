"""Other people's names for their bots, made safe for a terminal and for a file's name."""

import re
import unicodedata
from collections.abc import Iterable


def printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text)


def width_of(text: str) -> int:
    """In a terminal's columns."""
    letters = (letter for letter in text if not unicodedata.combining(letter))
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in letters)


def padded(text: str, width: int) -> str:
    return text + " " * (width - width_of(text))


def file_stems(names: Iterable[str]) -> dict[str, str]:
    """They differ even where letter case does not count."""
    stems, taken = {}, set()
    for name in names:
        stem = re.sub(r"\W+", "_", name)[:40].strip("_") or "bot"
        while stem.casefold() in taken:
            stem += "_"
        stems[name] = stem
        taken.add(stem.casefold())
    return stems
