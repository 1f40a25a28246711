#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "view/theme/art.hpp"
#include "view/theme/font.hpp"
#include "view/theme/show.hpp"

namespace wakka {

/// Changes that a player asks for in every theme.
struct Accessibility {
  bool colour_blind = false;
  bool reduced_flashing = false;
};

/// A place on the screen. Negative numbers count from the right or the bottom.
struct Anchor {
  std::optional<int> x;  ///< Nothing for the middle.
  int y = 0;

  Pixel on(Size screen) const { return {x ? wrap(*x, screen.width) : screen.width / 2, wrap(y, screen.height)}; }
};

/// Text around the maze, in which `{score}`, `{high}`, `{level}` and `{lives}` stand for their values.
struct ScreenLabel {
  Anchor anchor;
  Align align = Align::left;
  Ink ink = Ink::plain;
  std::string_view text;

  std::string filled(const Scoreboard& board) const;
  bool shows_the_score() const {
    return text.find("{score}") != std::string_view::npos || text.find("{high}") != std::string_view::npos;
  }
};

/// Where a label's paper lies. Its text begins two pixels in and one down.
inline Rect label_area(Pixel anchor, int text_width, Align align) {
  return {std::max(anchor.x - overhang(align, text_width), 0) - 2, anchor.y - 1, text_width + 2, 9};
}

struct Sprites {
  std::vector<Bitmap> player, dying, ghost, marks, fruit;
  std::array<Bitmap, 4> eyes;
  Bitmap scared, dot, energizer;
};

/// A game's look, from `assets/themes/`.
struct Theme {
  static const Theme& named(std::string_view name);
  static const Theme& of(const Scene& scene);

  int cell = 8;
  Size screen;
  Size largest_screen;  ///< The screen grows to this for a large maze, which scrolls beyond it.
  struct {
    int left, top, right, bottom;
  } margins{};
  int trim = 0;  ///< This much at each side of the screen is blank, unless the maze reaches into it.
  struct {
    int top, bottom;
  } paper_margins{};
  bool terminal_shows_labels = false;
  bool thin_walls = false;
  bool flash_swaps = false;  ///< Flashing swaps a figure's colour with the floor's, in its cell.
  int wall_inset = 0;
  int snap = 1;  ///< Figures in shows move in steps of this many pixels.
  int blink_ms = 0;
  int shuffle_ms = 0;
  int chew_ms = 0;
  const Font* font = nullptr;
  std::string_view ready_text, over_text;

  Colour border, floor, outline, wall, lit, door, dot, frightened, frightened_face, flashing, flashing_face;
  std::optional<Colour> later_border;  ///< From the second level on.
  std::optional<Colour> later_paper;   ///< The same, but only within the paper's margins.
  std::optional<Colour> label_paper, flashing_outline, safe_frightened;
  std::array<Colour, ink_names.size()> inks;
  std::array<Colour, ink_names.size()> safe_inks;
  Palette palette;

  std::vector<ScreenLabel> labels;
  std::optional<Anchor> lives, fruits;
  std::optional<Anchor> over_at;  ///< Where `over_text` starts, if not in the middle of the maze.
  Art art;
  Sprites sprites;
  Shows shows;

  /// Digits on a light floor are darker than their ink, so that they can be read.
  Colour ink_of(const Mark& mark, Accessibility accessibility) const;
  Colour ink(Ink which, Accessibility accessibility) const {
    return (accessibility.colour_blind ? safe_inks : inks)[static_cast<std::size_t>(which)];
  }
  Colour border_for(const Scene& scene) const;
  /// Null if the scene has none.
  const Show* show_of(const Scene& scene) const;
  Size stage_of(std::string_view show) const;
  /// The colours of a maze's dots, outlines and walls: its own, where it names them.
  Palette maze_palette(const Maze& maze, bool walls_lit) const;
  Colour body_colour(const Figure& figure, const Scene& scene, Accessibility accessibility) const;
  bool energizers_lit(const Scene& scene, Accessibility accessibility) const;
};

}  // namespace wakka
