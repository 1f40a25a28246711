#include "store/link.hpp"

#include <algorithm>
#include <deque>

#include "core/error.hpp"
#include "core/user_text.hpp"
#include "maze/files/built_in.hpp"
#include "maze/files/embedded.hpp"
#include "replay/recording/solo.hpp"
#include "replay/setup_text.hpp"
#include "store/input_text.hpp"

namespace wakka {
namespace {

constexpr std::string_view link_start = "v=2";
constexpr std::string_view race_link_start = "v=3";  // An older Wakka then says that it is too old.
constexpr std::string_view series_link_start = "v=4";
constexpr std::string_view link_end = "end";

std::string percent_encoded(std::string_view text) {
  std::string encoded;
  for (const char character : text) {
    const bool plain = std::isalnum(static_cast<unsigned char>(character)) != 0 || character == '.' ||
                       character == '-' || character == '_';
    encoded += plain ? concat(character) : concat('%', hexadecimal(static_cast<unsigned char>(character), 2));
  }
  return encoded;
}

std::string percent_decoded(std::string_view text) {
  std::string decoded;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const auto code =
        text[at] == '%' && at + 2 < text.size() ? parse_number<std::uint8_t>(text.substr(at + 1, 2), 16) : std::nullopt;
    decoded += code ? static_cast<char>(*code) : text[at];
    if (code) at += 2;
  }
  return decoded;
}

/// A maze is mostly a few signs that an address cannot hold, or that chat programs change. In `grid` each is a capital,
/// which makes the link less than half as long. Those capitals themselves are then percent-encoded.
constexpr std::array<std::pair<std::string_view, std::string_view>, 4> grid_letters{
    {{"%23", "X"}, {".", "O"}, {"%20", "Z"}, {"%5cn", "Q"}}};

std::string replaced(std::string_view text, std::string_view old_part, std::string_view new_part) {
  std::string result;
  for (std::size_t at = text.find(old_part); at != std::string_view::npos; at = text.find(old_part)) {
    result += concat(text.substr(0, at), new_part);
    text.remove_prefix(at + old_part.size());
  }
  return result.append(text);
}

std::string grid_field(std::string_view maze_line) {
  std::string text = percent_encoded(maze_line);
  for (const auto& [sign, letter] : grid_letters)
    text = replaced(replaced(text, letter, concat('%', hexadecimal(static_cast<unsigned char>(letter.front()), 2))),
                    sign, letter);
  return "grid=" + text;
}

std::string maze_line_in(std::string grid) {
  for (const auto& [sign, letter] : grid_letters) grid = replaced(grid, letter, sign);
  return percent_decoded(grid);
}

std::vector<Field> fields_of(std::string_view fragment, std::deque<std::string>& values) {
  std::vector<Field> fields;
  for (const std::string_view pair : split(fragment, '&')) {
    if (pair.empty()) continue;
    const std::size_t equals = std::min(pair.find('='), pair.size());
    const std::string_view value = pair.substr(std::min(equals + 1, pair.size()));
    // The full stop or bracket of the sentence that a link was in may stick to its end.
    std::string key = lower_case(pair.substr(0, equals));
    key.erase(key.find_last_not_of(".,;:!?)]>\"'") + 1);
    values.push_back(key == "grid" ? maze_line_in(std::string(value)) : percent_decoded(value));
    fields.push_back({key == "grid" ? "maze" : key, trim(values.back())});
  }
  return fields;
}

bool is_cut_short(const std::vector<Field>& fields) {
  if (fields.empty()) return false;
  if (fields.front().key == "v") return std::ranges::count(fields, link_end, &Field::key) == 0;
  // Release 1's links have no end mark, but they have their keys in this order, and a maze of theirs ends with its last
  // row.
  const auto keys = std::array{"game", "level", "lives", "seed"};
  const bool was_made = fields.size() > keys.size() &&
                        std::equal(keys.begin(), keys.end(), fields.begin(),
                                   [](std::string_view key, const Field& field) { return key == field.key; });
  const Field& last = fields.back();
  return was_made && last.key == "maze" && last.value.starts_with("format: 1") && !last.value.ends_with("\\n");
}

std::string setup_fields(const Setup& setup) {
  Setup brief = setup;
  const auto is_alike = [](const MazePtr& one, const MazePtr& other) { return one->plan() == other->plan(); };
  const bool is_the_tour =
      setup.series == the_tour().name && std::ranges::equal(setup.mazes, the_tour().mazes, is_alike);
  if (uses_own_mazes(setup) || is_the_tour) brief.use({});
  brief.endless_lives = false;
  const std::string text = setup_to_text(brief);
  std::vector<std::string> pairs;
  for (const Line& line : lines_of(text)) {
    const Field field = parse_field(line.text).value_or(Field{});
    const bool is_a_grid = field.key == "maze" && !setup.random_mazes;
    pairs.push_back(is_a_grid ? grid_field(field.value) : concat(field.key, '=', percent_encoded(field.value)));
  }
  if (is_the_tour) pairs.push_back(concat("maze=", tour_name));
  return join(pairs, "&");
}

}  // namespace

std::string link_to(const Setup& setup) {
  return concat(setup.series.empty() ? link_start : series_link_start, '&', setup_fields(setup), '&', link_end);
}

std::string link_to_race(const Replay& replay) {
  return concat(replay.setup.series.empty() ? race_link_start : series_link_start, '&', setup_fields(replay.setup),
                "&ticks=", replay.inputs.size(),
                "&play=", inputs_to_text(solo_sticks(replay.setup, replay.inputs, "A race")), '&', link_end);
}

std::string link_to_maze(const Maze& maze) {
  return concat(link_start, '&', grid_field(maze_as_line(maze)), '&', link_end);
}

bool is_link_to_maze(std::string_view fragment) {
  return fragment.starts_with(concat(link_start, "&grid=")) && std::ranges::count(fragment, '&') == 2;
}

Link read_link(std::string_view fragment) {
  Link link;
  try {
    if (fragment.size() > text_limit.bytes()) throw Error("it is longer than ", text_limit.text());
    std::deque<std::string> values;
    std::string_view ticks;
    const std::vector<Field> fields = fields_of(fragment, values);
    if (is_cut_short(fields)) throw Error("it was cut short. Ask for it again, and copy all of it");
    for (const Field& field : fields) {
      if (field.key == link_end) break;  // Whatever follows was added on the way.
      link.names_a_seed = link.names_a_seed || field.key == "seed";
      link.names_more_than_a_game = link.names_more_than_a_game || field.key != "game";
      if (field.key == "v") {
        if (field.value != "2" && field.value != "3" && field.value != "4") throw Error("it is from a newer Wakka");
      } else if (field.key == "ticks") {
        ticks = field.value;
      } else if (field.key == "play") {
        link.play = inputs_from_text(field.value);
      } else if (field.key == "maze" && lower_case(field.value) == tour_name) {
        link.setup.use(the_tour());
      } else if (const MazePtr maze = built_in_maze(lower_case(field.value)); maze && field.key == "maze") {
        link.setup.mazes = {maze};
      } else if (!read_setup_field(link.setup, field)) {
        throw Error(quote(field.key), " is not one of game, seed, maze, level, lives and set");
      }
    }
    link.setup = Game(link.setup).setup();
    if (!ticks.empty() && (!link.play || parse_number<std::size_t>(ticks) != link.play->size()))
      throw Error("some of its moves are missing or changed. Ask for it again, and copy all of it");
  } catch (const Error& error) {
    throw Error("This link cannot be opened: ", error.what());
  }
  return link;
}

}  // namespace wakka
