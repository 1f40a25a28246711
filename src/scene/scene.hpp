#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/time.hpp"
#include "scene/event.hpp"
#include "scene/figure.hpp"
#include "scene/food_set.hpp"
#include "scene/standings.hpp"

namespace wakka {

/// One stroke of an overlay.
struct Mark {
  enum class Shape : std::uint8_t {
    line,    ///< From `at` to `to`.
    dashes,  ///< The same, broken.
    arrow,   ///< The same, with a head.
    circle,  ///< Around `at`, through `to`.
    target,
    box,     ///< The outline of a cell.
    shade,   ///< A tint over a cell.
    number,  ///< `value`; `to` shifts it within the cell.
    note,    ///< A number about something that has just happened. Practice keeps it on show for a while.
    letter,  ///< `value` is an ASCII character.
    flag,    ///< A cell to go to.
    ring,    ///< Around something that words are about.
  };
  Shape shape = Shape::line;
  Ink ink = Ink::plain;
  Spot at;
  Spot to;
  int value = 0;
};

/// One line of the study panel: a timer or a counter, with a bar if it has `parts`.
struct Readout {
  struct Part {
    int length;
    Ink ink;
  };
  std::string label;
  std::string value;
  Ink ink = Ink::plain;
  std::vector<Part> parts;
  std::optional<int> needle;  ///< In the units of the parts' lengths.
  bool enlarged = false;      ///< Each unit of the bar is a large square, and the needle is a dot in one.

  /// Of the whole bar.
  int length() const;
};

/// Points that were just won, shown where they were won.
struct Popup {
  Spot spot;
  int points = 0;
  bool for_fruit = false;
};

/// The player of another game, who is seen through.
struct RivalFigure : Figure {
  Ink ink = Ink::plain;
  char tag = 0;  ///< Where there are several to tell apart.
};

/// A faint wash of the player's colour over a cell.
struct Haze {
  Tile tile;
  int percent = 0;
};

enum class Banner : std::uint8_t { none, ready, game_over };

struct Size {
  int width = 0;
  int height = 0;

  bool operator==(const Size&) const = default;
};

/// The figures around the maze.
struct Scoreboard {
  std::int64_t score = 0;
  std::int64_t high_score = 0;   ///< The app fills this in.
  bool high_score_lags = false;  ///< It is not raised while the game lasts.
  int level = 1;
  int lives = 0;
  std::vector<std::uint8_t> fruits;  ///< Those of the latest levels, the oldest first.

  std::int64_t best() const { return high_score_lags || high_score > score ? high_score : score; }
};

/// All that there is to see at one moment, in terms that fit any game.
struct Scene {
  std::string_view theme;
  std::string_view variant;  ///< Of the theme: it is drawn as "THEME-VARIANT".
  MazePtr maze;
  FoodSet food;
  Cast cast;
  std::vector<RivalFigure> rivals;
  Scoreboard board;
  std::optional<Standings> standings;
  Banner banner = Banner::none;
  std::vector<Popup> popups;
  Ambience ambience = Ambience::silence;

  Micros time{};          ///< Drives blinking and shuffling.
  int dying_percent = 0;  ///< How far the player has folded up.
  bool fright_ending = false;
  bool walls_lit = false;
  bool still = false;             ///< A picture of a maze and not of a game: no scores, no blinking.
  std::optional<Spot> focus;      ///< What a scrolling view follows, if not the player.
  std::optional<int> rows_drawn;  ///< While a maze appears row by row.
  std::optional<Size> screen;     ///< A small screen that the view must scroll within.

  /// A scripted scene of the theme that takes the place of the maze.
  std::string_view show;
  Micros show_time{};
  std::string caption;

  /// The columns from this one on are buried in garbage, and the first row lies among the scores.
  std::optional<int> garbage_column;
  MazePtr intact_maze;  ///< How the walls look before that column.

  std::vector<Haze> haze;
  bool interlude = false;  ///< A tune or an animation holds the game up between two ticks.

  std::optional<Tile> cursor;               ///< The editor's.
  std::optional<Tile> goal;                 ///< The cell that the player has clicked on and is walking to.
  std::optional<std::size_t> chosen_ghost;  ///< The one under study.
  std::vector<Mark> marks;
  std::vector<Readout> readouts;

  /// A `dying_percent` at which nothing is left of the player.
  static constexpr int gone = 101;

  /// In versus, the player who steers a figure.
  std::optional<std::size_t> player_of(const Figure& figure) const;
  /// In versus a figure has its player's colour, and a ghost without one is faint.
  Ink ink_of(const Figure& figure) const;
  /// In the order of drawing, in which no other ghost covers a player's.
  template <class Visit>
  void for_each_ghost_from_below(Visit visit) const {
    for (const bool of_players : {false, true}) {
      for (const Figure& ghost : cast.ghosts()) {
        if (player_of(ghost).has_value() == of_players) visit(ghost);
      }
    }
  }
  /// The places that a view must keep in sight.
  std::vector<Spot> places_to_follow() const;

  /// Hides the ghosts and the fruit.
  void hide_ghosts();
  /// Leaves the player alone in the maze, `percent` of the way through dying.
  void fold_player(int percent);

  /// Joins the centres of a path's cells with lines, leaving out the jumps through tunnels.
  void mark_path(const std::vector<Tile>& path, Ink ink, Spot shift = {});
  void mark_cell(Mark::Shape shape, Ink ink, Tile tile, int value = 0) {
    marks.push_back({shape, ink, centre_of(tile), {}, value});
  }
  void mark_way(Ink ink, Tile tile, Direction way) {
    const Spot centre = centre_of(tile);
    marks.push_back(
        {Mark::Shape::arrow, ink, centre.moved(way, spots_per_cell / 2), centre.moved(way, spots_per_cell * 3 / 2)});
  }
};

/// A readout with a bar that shows `value` out of `limit`.
Readout gauge(std::string label, int value, int limit, Ink ink);

/// The same for a count of ticks, which it gives in seconds too.
Readout timer(std::string label, int ticks, int limit, Micros tick_time, Ink ink);

}  // namespace wakka
