#pragma once

// Title screens, intermissions and the like are scripts in `assets/shows/`.

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "scene/scene.hpp"
#include "view/theme/font.hpp"

namespace wakka {

/// One thing on the stage at one moment.
struct Prop {
  enum class Kind : std::uint8_t { text, small_text, heading, figure, sprite, dots, energizer, rule };

  Kind kind = Kind::text;
  Pixel at;
  Align align = Align::centre;
  Ink ink = Ink::plain;
  std::string_view text;  ///< Or the name of a sprite.
  Figure figure;
  int amount = 0;  ///< A heading's zoom, or the x at which dots or a rule end.
};

class Show {
 public:
  struct Band {
    int top;
    int height;
  };

  void read_line(std::string_view line);

  std::vector<Prop> props_at(Micros time) const;
  std::optional<Colour> paper() const { return paper_; }
  /// What lies around the stage, if not more of its paper.
  std::optional<Colour> border() const { return border_; }
  /// The rows in which everything happens. A show that names them is enlarged until they fill the screen.
  std::optional<Band> band() const { return band_; }
  /// When its last cue ends.
  Micros length() const;
  /// The size that the script was written for, if that is not the theme's screen.
  std::optional<Size> stage() const { return stage_; }

 private:
  struct Cue {
    Prop first;
    Pixel last_at;
    int last_amount = 0;
    int from_ms = 0;
    std::optional<int> to_ms;
    bool stays = false;
  };

  static void read_particulars(Cue& cue, std::string_view kind, std::span<const std::string_view> words);

  std::vector<Cue> cues_;
  int loop_ms_ = 0;
  std::optional<Colour> paper_;
  std::optional<Colour> border_;
  std::optional<Band> band_;
  std::optional<Size> stage_;
};

using Shows = std::map<std::string, Show, std::less<>>;
Shows load_shows(std::string_view file);

inline constexpr std::array<std::string_view, 15> ink_names{"ghost1",  "ghost2",  "ghost3",  "ghost4",  "player",
                                                            "plain",   "faint",   "good",    "bad",     "cool",
                                                            "player1", "player2", "player3", "player4", "player5"};

}  // namespace wakka
