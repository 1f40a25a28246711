#include "view/pixels/figure_painter.hpp"

namespace wakka {
namespace {

const Bitmap& frame_of(const std::vector<Bitmap>& frames, int number) {
  static const Bitmap none;
  return frames.empty() ? none : frames[static_cast<std::size_t>(number) % frames.size()];
}

/// The mouth opens and shuts with the distance walked, so it stops when the player does.
int mouth_frame(const Figure& figure, const Scene& scene, const Theme& theme) {
  const int widest = static_cast<int>(theme.sprites.player.size()) - 1;
  if (widest == 0) return 0;
  const int walked = (figure.spot.x + figure.spot.y) * 2 * widest / spots_per_cell;
  const int step = scene.show.empty() ? walked + widest / 2 : to_millis(scene.time) / theme.chew_ms;
  return std::abs(wrap(step, 2 * widest) - widest);
}

}  // namespace

void paint_figure(Canvas canvas, Pixel centre, const Figure& figure, const Scene& scene, const Theme& theme,
                  Accessibility accessibility) {
  if (figure.look == Look::hidden) return;
  const Sprites& sprites = theme.sprites;
  Palette palette = theme.palette;
  palette.set_body(theme.body_colour(figure, scene, accessibility));
  if (theme.flash_swaps) {
    const bool swapped = figure.look == Look::flashing && !accessibility.reduced_flashing;
    if (swapped || scene.show.empty())
      canvas.fill({centre.x - theme.cell / 2, centre.y - theme.cell / 2, theme.cell, theme.cell},
                  swapped ? palette['B'] : theme.floor);
    if (swapped) palette.set_body(theme.floor);
  }
  const auto stamp = [&](const Bitmap& bitmap, Direction facing = Direction::right) {
    canvas.stamp_centred(bitmap, centre, palette, facing);
  };

  if (figure.role == Role::fruit) {
    stamp(frame_of(sprites.fruit, figure.number));
  } else if (figure.look == Look::dying) {
    stamp(frame_of(sprites.dying, scene.dying_percent * static_cast<int>(sprites.dying.size()) / 100));
  } else if (figure.role == Role::player) {
    stamp(frame_of(sprites.player, mouth_frame(figure, scene, theme)), figure.facing);
  } else {
    const bool scared = figure.looks_frightened();
    palette['F'] = palette['B'] == theme.flashing ? theme.flashing_face : theme.frightened_face;
    const Bitmap& body = frame_of(sprites.ghost, to_millis(scene.time) / theme.shuffle_ms);
    if (theme.flashing_outline && palette['B'] == theme.flashing) {
      const Pixel corner = centre - Pixel{body.width() / 2, body.height() / 2};
      for (const Direction way : all_directions) canvas.stencil(body, corner.moved(way), *theme.flashing_outline);
    }
    if (figure.look != Look::eyes) stamp(body);
    if (figure.look == Look::normal && accessibility.colour_blind && scene.ink_of(figure) == ghost_ink(figure.number))
      stamp(frame_of(sprites.marks, figure.number));
    stamp(scared ? sprites.scared : sprites.eyes[index_of(figure.facing)]);
  }
}

}  // namespace wakka
