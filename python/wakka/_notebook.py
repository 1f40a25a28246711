"""Pictures and animations for notebooks.

An animation is a PNG too. It is written here frame by frame, where an imaging library would hold them all in memory.
"""

import base64
import itertools
import struct
import zlib
from collections.abc import Iterable, Iterator

import numpy as np

from wakka import _native
from wakka._playback import Picture, Projector, picture_of

FRAMES_PER_SECOND = 25
MOST_SECONDS = 1200
_LAST_FRAME_HOLD = 2 * FRAMES_PER_SECOND


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def _compressed(pixels: Picture) -> bytes:
    rows = np.zeros((len(pixels), 1 + pixels[0].size), np.uint8)  # Each begins with 0, for no filter.
    rows[:, 1:] = pixels.reshape(len(pixels), -1)
    return zlib.compress(rows.tobytes())


def _png(shape: tuple[int, ...], chunks: Iterable[bytes]) -> bytes:
    height, width, depth = shape
    header = struct.pack(">IIBBBBB", width, height, 8, 6 if depth == 4 else 2, 0, 0, 0)
    return b"".join((b"\x89PNG\r\n\x1a\n", _chunk(b"IHDR", header), *chunks, _chunk(b"IEND", b"")))


def _zoom(height: int) -> int:
    return min(max(600 // height, 1), 4)


def still(picture: Picture) -> bytes:
    zoom = _zoom(len(picture))
    large = picture.repeat(zoom, 0).repeat(zoom, 1)
    return _png(large.shape, [_chunk(b"IDAT", _compressed(large))])


def _changes(pictures: Iterable[Picture], height: int, width: int) -> Iterator[tuple[int, int, Picture]]:
    """For each, the top, left and pixels of a box that is transparent where nothing has changed."""
    shown = np.zeros((height, width), np.uint32)
    for picture in pictures:
        opaque = np.full((height, width, 4), 255, np.uint8)
        if picture.shape[:2] != (height, width):  # A later maze may have another size.
            picture = np.pad(picture, ((0, height), (0, width), (0, 0)))[:height, :width]
        for colour in range(3):
            opaque[..., colour] = picture[..., colour]
        pixels = opaque.view(np.uint32)[..., 0]
        changed = pixels != shown
        changed[0, 0] |= not changed.any()
        rows, columns = np.flatnonzero(changed.any(1)), np.flatnonzero(changed.any(0))
        box = (pixels * changed)[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
        yield int(rows[0]), int(columns[0]), np.ascontiguousarray(box)[..., None].view(np.uint8)
        shown = pixels


def _animated(pictures: Iterator[Picture]) -> bytes:
    first = next(pictures)
    height, width, _ = first.shape
    changes = _changes(itertools.chain([first], pictures), height, width)
    frames = [(top, left, box.shape, _compressed(box)) for top, left, box in changes]
    chunks, numbers = [_chunk(b"acTL", struct.pack(">II", len(frames), 0))], itertools.count()
    for place, (top, left, (rows, columns, _), data) in enumerate(frames):
        hold = _LAST_FRAME_HOLD if place == len(frames) - 1 else 1
        control = struct.pack(">5I2H2B", next(numbers), columns, rows, left, top, hold, FRAMES_PER_SECOND, 0, place > 0)
        chunks.append(_chunk(b"fcTL", control))
        chunks.append(_chunk(b"fdAT", struct.pack(">I", next(numbers)) + data) if place else _chunk(b"IDAT", data))
    return _png((height, width, 4), chunks)


class Animation:
    """It plays when it is the last value of a notebook's cell. `png` is the same as the bytes of an animated PNG."""

    def __init__(self, ticks: Iterator[_native.Game], start: float, seconds: float, speed: float) -> None:
        frames = Projector(speed / FRAMES_PER_SECOND, start).frames(ticks)
        first = next(frames, None)
        if first is None:
            raise ValueError(f"start is {start:g} seconds, and the game is not as long as that")
        wanted = itertools.islice(itertools.chain([first], frames), round(seconds * FRAMES_PER_SECOND))
        self.png = _animated(picture_of(*frame) for frame in wanted)
        self._rest = None if next(frames, None) is None else f"animation(start={start + seconds * speed:g})"

    def _repr_html_(self) -> str:
        width, height = struct.unpack_from(">II", self.png, 16)
        return (
            f'<img alt="A replay" width="{width * _zoom(height)}" style="image-rendering: pixelated" '
            f'src="data:image/png;base64,{base64.b64encode(self.png).decode()}">'
            + (f"<p>The game goes on: <code>{self._rest}</code></p>" if self._rest else "")
        )

    def __repr__(self) -> str:
        return "<a Wakka animation: show it in a notebook, or write its .png to a file>"
