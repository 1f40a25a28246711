#pragma once

// The columns of a trace. Games with recordings of an original have that recording's; any other has general ones.

#include <string>

#include "core/text.hpp"
#include "games/game.hpp"

namespace wakka {

template <class... Values>
void append_fields(std::string& row, const Values&... values) {
  ((append(row, values), row += '\t'), ...);
}

/// A `# set:` line for each option.
std::string option_lines(const Setup& setup);

std::string trace_header(const Match<arcade::Rules>& match, const Setup& setup, std::int64_t rows);
std::string trace_column_names(const Match<arcade::Rules>& match);
void append_trace_row(std::string& text, const Match<arcade::Rules>& match, Input stick);

std::string trace_header(const Match<chomper::Rules>& match, const Setup& setup, std::int64_t rows);
std::string trace_column_names(const Match<chomper::Rules>& match);
void append_trace_row(std::string& text, const Match<chomper::Rules>& match, Input stick);

template <class Rules>
std::string trace_header(const Match<Rules>& /*match*/, const Setup& setup, std::int64_t rows) {
  return concat("# game: ", setup.game, "\n# level: ", setup.level, "\n# lives: ", setup.lives,
                "\n# seed: ", setup.seed, '\n', option_lines(setup), "# frames: ", rows, '\n');
}

template <class Rules>
std::string trace_column_names(const Match<Rules>& match) {
  std::string names = "frame\tstick\tplaying\tlevel\tlives\tscore\tfood_left\tplayer_x\tplayer_y\tplayer_dir";
  const Cast cast = match.cast();
  for (std::size_t ghost = 1; ghost <= cast.ghosts().size(); ++ghost) {
    for (const char* part : {"_x", "_y", "_dir", "_state"}) names += concat("\tghost", ghost, part);
  }
  return names;
}

template <class Rules>
void append_trace_row(std::string& text, const Match<Rules>& match, Input stick) {
  const Status status = match.status();
  const Cast cast = match.cast();
  append_fields(text, match.counters.ticks - 1, letter_of(stick), status.playing ? 1 : 0, status.level, status.lives,
                status.score, status.food_left);
  for (const Figure& figure : cast.all()) {
    if (figure.role != Role::fruit) append_fields(text, figure.spot.x, figure.spot.y, letter_of(figure.heading));
    const std::string_view harmless = figure.edible ? "frightened" : "eyes";
    if (figure.role == Role::ghost) append_fields(text, figure.dangerous() ? "normal" : harmless);
  }
}

}  // namespace wakka
