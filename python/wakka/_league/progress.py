"""Says how far a league has come."""

import sys
import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

_Item = TypeVar("_Item")


def counted(stage: str, items: Iterable[_Item], total: int, done_before: int = 0) -> Iterator[_Item]:
    """A terminal has one line for it, which is rewritten. A log gets a line now and then."""
    is_a_terminal = sys.stderr.isatty()
    began = shown = time.monotonic()

    def show(done: int) -> None:
        line = f"{stage}: {done:,} of {total:,}"
        if done_before:
            line += f" ({done_before:,} from before)"
        if (
            done > done_before
            and shown - began > 10
            and (left := (shown - began) * (total - done) / (done - done_before)) > 45
        ):
            line += f", about {left / 60:.0f} min to go"
        end = "\r" if is_a_terminal and done < total else "\n"
        print(line.ljust(79 if is_a_terminal else 0), end=end, file=sys.stderr, flush=True)

    if total and (is_a_terminal or done_before == total):
        show(done_before)
    for done, item in enumerate(items, done_before + 1):
        yield item
        if done == total or time.monotonic() - shown > (0.2 if is_a_terminal else 10):
            shown = time.monotonic()
            show(done)
