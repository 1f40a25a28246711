"""A desktop under Xvfb, with real key presses."""

import contextlib
import subprocess

from PIL import Image, ImageChops, ImageGrab

PLAYER, BLINKY, WALL_OUTLINE, DOT = (255, 221, 33), (255, 59, 59), (61, 107, 255), (255, 217, 176)


class Desktop:
    def __init__(self, environment, program):
        self.environment, self.program = environment, program
        self.game = None
        self.window = None

    def launch(self, *arguments, **variables):
        self.game = subprocess.Popen([*self.program, *arguments], env=self.environment | variables)
        self.window = self.xdotool("search", "--sync", "--onlyvisible", "--name", "Wakka").strip()
        self.xdotool("windowfocus", "--sync", self.window)

    def xdotool(self, *arguments):
        return subprocess.check_output(["xdotool", *arguments], env=self.environment, text=True, timeout=60)

    def picture(self):
        return ImageGrab.grab(xdisplay=self.environment["DISPLAY"])

    def count(self, colour):
        return {found: count for count, found in self.picture().getcolors(1 << 20)}.get(colour, 0)

    def maze_box(self):
        """Left, top, right and bottom."""
        picture = self.picture()
        others = ImageChops.difference(picture, Image.new("RGB", picture.size, WALL_OUTLINE)).convert("L")
        return others.point(lambda value: value == 0).getbbox() or (0, 0, 0, 0)

    def maze_height(self):
        _, top, _, bottom = self.maze_box()
        return bottom - top

    def player_x(self):
        _, top, _, bottom = self.maze_box()
        y = top + (bottom - top) * 23 // 31
        row = self.picture().crop((0, y, 1024, y + 1))
        return min((x for x, colour in enumerate(row.getdata()) if colour == PLAYER), default=0)


@contextlib.contextmanager
def virtual_desktop(environment, *program):
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1024x768x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        desktop = Desktop(environment | {"DISPLAY": ":" + server.stdout.readline().strip()}, program)
        try:
            yield desktop
        finally:
            if desktop.game:
                desktop.game.kill()
                desktop.game.wait()
            server.terminate()
