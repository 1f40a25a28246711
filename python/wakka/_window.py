"""A window that shows pictures at a steady rate."""

import itertools
import os
import time
import warnings

from gymnasium.error import DependencyNotInstalled

from wakka import _native
from wakka._playback import Picture, Projector, picture_of, play_through

SECONDS_PER_FRAME = 1 / 60

_NO_DISPLAY = (
    'render_mode="human" needs a display, and there is none here. Use render_mode="rgb_array", or set '
    "SDL_VIDEODRIVER=dummy to run without seeing it. Gymnasium's check_env also takes skip_render_check=True."
)


class Pace:
    def __init__(self, seconds_per_frame: float) -> None:
        self._interval = seconds_per_frame
        self._due = 0.0

    def wait(self) -> None:
        """A little lateness is made up for, and a long wait for the caller is not."""
        now = time.perf_counter()
        self._due = now if now - self._due > 0.1 else self._due + self._interval
        time.sleep(max(self._due - now, 0))


class Window:
    """Its close button and Escape dismiss it, and it stays away until `close`."""

    def __init__(self) -> None:
        os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
        try:
            import pygame
        except ImportError:
            raise DependencyNotInstalled('render_mode="human" needs pygame: pip install pygame-ce') from None
        self._pygame = pygame
        self._pace = Pace(SECONDS_PER_FRAME)
        self.dismissed = False

    def can_be_seen(self) -> bool:
        """Without a display SDL fails, or falls back to drawing nowhere."""
        try:
            self._pygame.display.init()
        except self._pygame.error:
            return False
        return "SDL_VIDEODRIVER" in os.environ or self._pygame.display.get_driver() not in ("offscreen", "dummy")

    def show(self, picture: Picture) -> None:
        if self.dismissed:
            return
        pygame = self._pygame
        if not pygame.display.get_init() and not self.can_be_seen():
            if not pygame.display.get_init():
                raise RuntimeError(_NO_DISPLAY)
            warnings.warn(_NO_DISPLAY, stacklevel=2)
        height, width, _ = picture.shape
        zoom = max(720 // height, 1)
        size = (width * zoom, height * zoom)
        screen = pygame.display.get_surface()
        if screen is None or screen.get_size() != size:
            pygame.display.set_caption("Wakka")
            screen = pygame.display.set_mode(size)
        frame = pygame.image.frombuffer(picture.tobytes(), (width, height), "RGB")
        screen.blit(pygame.transform.scale(frame, size), (0, 0))
        self._pace.wait()
        pygame.display.flip()
        pygame.event.clear(pygame.MOUSEMOTION)  # Or they fill the queue.
        if pygame.event.peek(pygame.QUIT) or pygame.key.get_pressed()[pygame.K_ESCAPE]:
            self._dismiss()

    def keys(self) -> list[str]:
        """The names of those pressed since the last call."""
        pygame = self._pygame
        return [pygame.key.name(event.key) for event in pygame.event.get(pygame.KEYDOWN)]

    def close(self) -> None:
        self._pygame.display.quit()
        self.dismissed = False

    def _dismiss(self) -> None:
        pygame = self._pygame
        self.dismissed = True
        pygame.display.quit()
        # A program that reads pygame's events itself must still be able to, and hear of this one.
        pygame.display.init()
        pygame.event.post(pygame.event.Event(pygame.QUIT))


class LiveView:
    """Shows every moment of a game that is only seen from step to step, pauses included."""

    def __init__(self) -> None:
        self._window = Window()
        self._projector = Projector(SECONDS_PER_FRAME)
        self._shown: _native.Game | None = None

    def jump_to(self, game: _native.Game) -> None:
        self._shown = game
        self._window.show(picture_of(game))

    def follow(self, game: _native.Game) -> None:
        """`game` is the one last shown, some ticks later."""
        if self._shown is None or self._window.dismissed:
            self.jump_to(game)
            return
        ticks = itertools.islice(play_through(self._shown, game.sticks(self._shown.tick), {}), 1, None)
        for frame in self._projector.frames(ticks):
            self._window.show(picture_of(*frame))

    def forget(self) -> None:
        self._shown = None

    def close(self) -> None:
        self._window.close()
