#include "replay/setup_text.hpp"

#include "core/error.hpp"
#include "core/message.hpp"
#include "core/user_text.hpp"
#include "games/game.hpp"
#include "games/house.hpp"
#include "maze/files/embedded.hpp"
#include "replay/seats_text.hpp"

namespace wakka {

std::string setup_to_text(const Setup& setup) {
  std::string text =
      concat("game: ", setup.game, "\nlevel: ", setup.level, "\nlives: ", setup.lives, "\nseed: ", setup.seed, '\n');
  if (setup.endless_lives) text += "endless: true\n";
  for (const auto& [key, value] : options_to_store(setup)) text += concat("set: ", key, '=', value, '\n');
  for (const std::string& line : seat_lines(setup)) text += line + '\n';
  if (!setup.series.empty()) text += concat("series: ", setup.series, '\n');
  if (setup.random_mazes) text += "maze: random\n";
  for (const MazePtr& maze : setup.mazes) text += concat("maze: ", maze_as_line(*maze), '\n');
  return text;
}

bool read_setup_field(Setup& setup, const Field& field) {
  const std::string value = lower_case(field.value);
  if (field.key == "game") {
    setup.game = game_named(value).name;
  } else if (field.key == "level") {
    setup.level = whole_number<int>(field);
  } else if (field.key == "lives") {
    setup.lives = whole_number<int>(field);
  } else if (field.key == "seed") {
    setup.seed = whole_number<std::uint64_t>(field);
  } else if (field.key == "endless") {
    setup.endless_lives = value == "true";
  } else if (field.key == "set") {
    setup.set(value);
  } else if (field.key == "series") {
    setup.series = printable(first_characters(field.value, 200));
  } else if (field.key == "maze" && value == "random") {
    setup.random_mazes = true;
  } else if (field.key == "maze") {
    if (setup.mazes.size() == max_series_length)
      throw Error(tr("there are more mazes than the limit of {0}", max_series_length));
    setup.mazes.push_back(maze_from_line(field.value));
  } else {
    return false;
  }
  return true;
}

Setup setup_from_text(std::string_view text) {
  Setup setup;
  for (const Line& line : lines_of(text)) {
    const Field field = parse_field(line.text).value_or(Field{});
    if (!read_setup_field(setup, field) && !read_seat_field(setup, field))
      throw Error(tr("its set-up has an unknown line, {0}", quote(line.text)));
  }
  return Game(setup).setup();
}

}  // namespace wakka
