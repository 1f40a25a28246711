#include "store/link.hpp"

#include <algorithm>
#include <deque>

#include "core/error.hpp"
#include "core/message.hpp"
#include "core/user_text.hpp"
#include "maze/files/built_in.hpp"
#include "maze/files/embedded.hpp"
#include "maze/formats/formats.hpp"
#include "maze/generator.hpp"
#include "net/protocol/limits.hpp"
#include "replay/recording/solo.hpp"
#include "replay/setup_text.hpp"
#include "store/input_text.hpp"
#include "store/packing.hpp"

namespace wakka {
namespace {

/// A link has the oldest version that can hold it. An older Wakka says of a later one that it is too old.
constexpr int plain_version = 2;
constexpr int tour_version = 4;
constexpr int packed_version = 5;
constexpr std::size_t longest_packed_play = 6000;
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

/// In the `grid` of versions 2 to 4, capitals stand for a maze's commonest signs.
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

/// A generated maze that is as it was made needs only its seed, which its name has, and its size.
std::string mazes_field(std::span<const MazePtr> mazes) {
  const MazePlan& first = mazes.front()->plan();
  const auto seed = parse_number<std::uint64_t>(first.name.substr(first.name.rfind(' ') + 1));
  if (mazes.size() == 1 && seed && std::min(first.width(), first.height()) >= min_generated_side &&
      first == generate_maze(*seed, first.width(), first.height()))
    return concat("g=", *seed, '-', first.width(), '-', first.height());
  std::vector<std::string> texts;
  for (const MazePtr& maze : mazes) texts.push_back(write_native_maze(maze->plan()));
  return "m=" + pack_mazes(texts);
}

MazePtr generated_maze_in(const Field& field) {
  std::vector<std::string_view> parts = split(field.value, '-');
  parts.resize(3);
  const auto side = [&](std::size_t at) { return whole_number<int>({field.key, parts[at]}); };
  return std::make_shared<Maze>(generate_maze(whole_number<std::uint64_t>({field.key, parts[0]}), side(1), side(2)));
}

std::string link_of(int version, const std::vector<std::string>& fields) {
  return concat("v=", version, '&', join(fields, "&"), '&', link_end);
}

/// `play` is packed, or empty.
std::string link_with(const Setup& setup, const std::string& play, std::string_view sender = "") {
  const auto is_alike = [](const MazePtr& one, const MazePtr& other) { return one->plan() == other->plan(); };
  const bool is_the_tour =
      setup.series == the_tour().name && std::ranges::equal(setup.mazes, the_tour().mazes, is_alike);
  const bool has_mazes = !uses_own_mazes(setup) && !is_the_tour && !setup.random_mazes;
  Setup brief = setup;
  brief.mazes.clear();
  brief.endless_lives = false;
  if (!has_mazes) brief.series.clear();
  const std::string text = setup_to_text(brief);
  const std::string usual = setup_to_text({});
  std::vector<std::string> fields;
  for (const Line& line : lines_of(text)) {
    const Field field = parse_field(line.text).value_or(Field{});
    const bool goes_without_saying =
        (field.key == "level" || field.key == "lives") && usual.find(concat(line.text, '\n')) != std::string::npos;
    if (!goes_without_saying) fields.push_back(concat(field.key, '=', percent_encoded(field.value)));
  }
  if (is_the_tour) fields.push_back(concat("maze=", tour_name));
  if (has_mazes) fields.push_back(mazes_field(setup.mazes));
  if (!sender.empty()) fields.push_back("by=" + percent_encoded(sender));
  if (!play.empty()) fields.push_back("p=" + play);
  const int unpacked_version = is_the_tour ? tour_version : plain_version;
  return link_of(has_mazes || !play.empty() ? packed_version : unpacked_version, fields);
}

}  // namespace

std::string link_to(const Setup& setup) { return link_with(setup, ""); }

std::string link_to_race(const Replay& replay, std::string_view sender) {
  const std::string play = pack_play(solo_sticks(replay.setup, replay.inputs, tr("A race")));
  if (replay.inputs.size() > most_ticks_in_a_link || play.size() > longest_packed_play)
    throw Error(tr("This game is too long for a link. Share its replay as a file, which can be raced too"));
  return link_with(replay.setup, play, sender);
}

std::string link_to_maze(const MazePtr& maze) { return link_of(packed_version, {mazes_field({&maze, 1})}); }

bool is_link_to_maze(std::string_view fragment) {
  const std::vector<std::string_view> fields = split(fragment, '&');
  return fields.size() == 3 && fields[0].starts_with("v=") &&
         (fields[1].starts_with("grid=") || fields[1].starts_with("m=") || fields[1].starts_with("g="));
}

Link read_link(std::string_view fragment) {
  Link link;
  try {
    if (fragment.size() > text_limit.bytes()) throw Error(tr("it is longer than {0}", text_limit.text()));
    std::deque<std::string> values;
    std::string_view ticks;
    const std::vector<Field> fields = fields_of(fragment, values);
    if (is_cut_short(fields)) throw Error(tr("it was cut short. Ask for it again, and copy all of it"));
    for (const Field& field : fields) {
      if (field.key == link_end) break;  // Whatever follows was added on the way.
      link.names_a_seed = link.names_a_seed || field.key == "seed";
      link.names_more_than_a_game = link.names_more_than_a_game || field.key != "game";
      if (field.key == "v") {
        const int version = parse_number(field.value).value_or(0);
        if (version < plain_version || version > packed_version) throw Error(tr("it is from a newer Wakka"));
      } else if (field.key == "by") {
        link.sender = trim(printable(first_characters(field.value, net::longest_player_name)));
      } else if (field.key == "ticks") {
        ticks = field.value;
      } else if (field.key == "m" && link.setup.mazes.empty()) {
        for (const std::string& text : unpack_mazes(field.value)) link.setup.mazes.push_back(maze_from_text(text));
      } else if (field.key == "g" && link.setup.mazes.empty()) {
        link.setup.mazes = {generated_maze_in(field)};
      } else if (field.key == "p" && !link.play) {
        link.play = unpack_play(field.value);
      } else if (field.key == "play") {
        link.play = inputs_from_text(field.value);
      } else if (field.key == "maze" && lower_case(field.value) == tour_name) {
        link.setup.use(the_tour());
      } else if (const MazePtr maze = built_in_maze(lower_case(field.value)); maze && field.key == "maze") {
        link.setup.mazes = {maze};
      } else if (!read_setup_field(link.setup, field)) {
        throw Error(tr("{0} is not one of game, seed, maze, level, lives and set", quote(field.key)));
      }
    }
    link.setup = Game(link.setup).setup();
    if (!ticks.empty() && (!link.play || parse_number<std::size_t>(ticks) != link.play->size()))
      throw Error(tr("some of its moves are missing or changed. Ask for it again, and copy all of it"));
  } catch (const Error& error) {
    throw Error(tr("This link cannot be opened: {0}", error.what()));
  }
  return link;
}

}  // namespace wakka
