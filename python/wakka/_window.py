"""The window of render_mode="human"."""

import numpy as np
from gymnasium.error import DependencyNotInstalled
from numpy.typing import NDArray


class Window:
    def __init__(self, frames_per_second: int) -> None:
        try:
            import pygame
        except ImportError:
            raise DependencyNotInstalled('render_mode="human" needs pygame: pip install pygame') from None
        self._pygame = pygame
        self._clock = pygame.time.Clock()
        self._frames_per_second = frames_per_second

    def show(self, picture: NDArray[np.uint8]) -> None:
        pygame = self._pygame
        height, width, _ = picture.shape
        zoom = max(720 // height, 1)
        size = (width * zoom, height * zoom)
        screen = pygame.display.get_surface() if pygame.display.get_init() else None
        if screen is None or screen.get_size() != size:
            pygame.display.init()
            pygame.display.set_caption("Wakka")
            screen = pygame.display.set_mode(size)
        frame = pygame.image.frombuffer(picture.tobytes(), (width, height), "RGB")
        screen.blit(pygame.transform.scale(frame, size), (0, 0))
        pygame.event.pump()
        pygame.display.flip()
        self._clock.tick(self._frames_per_second)

    def close(self) -> None:
        self._pygame.display.quit()
