#include "replay/pattern/pattern_file.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/message.hpp"
#include "core/user_text.hpp"
#include "games/game.hpp"
#include "maze/files/built_in.hpp"
#include "replay/pattern/move_scanner.hpp"
#include "replay/setup_text.hpp"

namespace wakka {
namespace {

/// Version 1 has no set-up lines.
constexpr int pattern_version = 2;

std::string_view without_comment(std::string_view text) { return text.substr(0, text.find('#')); }

/// Release 1 began a file with the command that plays it. People may have changed that line, so one that makes no
/// sense is only a comment.
void read_command_comment(PatternFile& file, std::string_view line) {
  const std::string lower = lower_case(line);
  const std::vector<std::string_view> words = words_of(lower);
  if (words.size() < 4 || words[0] != "#" || words[1] != "wakka" || words[2] != "run") return;
  try {
    Setup setup{.game = std::string(words[3])};
    bool lacks_its_maze = false;
    for (std::size_t at = 4; at + 1 < words.size() && words[at].starts_with("--"); at += 2) {
      const Field flag{std::string(words[at].substr(2)), words[at + 1]};
      if (flag.key == "maze" && flag.value != "random") {
        lacks_its_maze = true;
      } else {
        read_setup_field(setup, flag);
      }
    }
    const Game check(setup);
    file.setup = setup;
    file.lacks_its_maze = lacks_its_maze;
  } catch (const Error&) {
    return;
  }
}

class PatternReader {
 public:
  explicit PatternReader(std::string_view source) : source_(source) {}

  void read(const std::string& text) {
    const std::vector<Line> lines = lines_of(text);
    if (!lines.empty()) read_command_comment(file, lines.front().text);
    for (const Line& line : lines) {
      const Field field = parse_field(line.text).value_or(Field{});
      if (!read_field(field, line.number)) read_moves(line, field);
    }
    if (file.moves.empty())
      throw Error(tr("{0}: there are no moves in this pattern; write turns such as L@13,26", source_));
    if (!has_setup_lines) return;
    try {
      const Game check(setup_);
    } catch (const Error& error) {
      throw Error(source_, ':', line_at_fault(), ": ", error.what());
    }
    file.setup = setup_;
    file.lacks_its_maze = false;
  }

  PatternFile file;
  bool has_setup_lines = false;

 private:
  bool read_field(Field field, int line) {
    // A maze on one line is full of the sign that begins a comment.
    const bool holds_a_maze = field.key == "maze" && field.value.find("\\n") != std::string_view::npos;
    if (!holds_a_maze) field.value = trim(without_comment(field.value));
    try {
      if (field.key == "format") {
        if (const auto version = parse_number(field.value); version && *version >= 1 && *version <= pattern_version)
          return true;
        throw Error(
            tr("format {0} needs a newer Wakka; this one reads up to {1}", quote(field.value), pattern_version));
      }
      if (field.key == "maze" && !holds_a_maze && lower_case(field.value) != "random") {
        const std::string name = lower_case(field.value);
        setup_.use(name == tour_name ? the_tour() : Series{.mazes = {built_in_maze(name)}});
        if (!setup_.mazes.front())
          throw Error(tr("the maze must be random, tour or one of {0}, not {1}; give a maze file with --maze",
                         join(built_in_maze_names(), ", "), quote(field.value)));
      } else if (!read_setup_field(setup_, field)) {
        return false;
      }
    } catch (const Error& error) {
      throw Error(source_, ':', line, ": ", error.what());
    }
    has_setup_lines = true;
    setups_so_far_.emplace_back(line, setup_);
    return true;
  }

  /// The line from which the set-up could no longer be played. The game may be named after its options.
  int line_at_fault() const {
    int at_fault = 0;
    for (std::size_t at = setups_so_far_.size(); at-- > 0;) {
      auto [line, setup] = setups_so_far_[at];
      setup.game = setup_.game;
      try {
        const Game check(setup);
        break;
      } catch (const Error&) {
        at_fault = line;
      }
    }
    return at_fault;
  }

  void read_moves(const Line& line, const Field& field) {
    // A trace's "# turns:" header is a pattern as it stands.
    const bool has_a_label =
        field.key == "route" || field.key == "turns" || (field.key == "# turns" && field.value.find('@') == 1);
    const std::size_t start = has_a_label ? line.text.find(':') + 1 : 0;
    const std::string_view text = line.text.substr(0, line.text.find('#', start));
    for (MoveScanner scanner(source_, line.number, text, start); !scanner.at_end();)
      file.moves.push_back(scanner.move());
  }

  std::string_view source_;
  Setup setup_;
  std::vector<std::pair<int, Setup>> setups_so_far_;  ///< After each set-up line.
};

std::string setup_lines(Setup setup) {
  if (uses_own_mazes(setup)) setup.mazes.clear();
  setup.endless_lives = false;
  const std::string all = setup_to_text(setup);
  std::string text;
  for (const Line& line : lines_of(all)) {
    if (!line.text.starts_with("lives:")) text += concat('\n', line.text);  // They change nothing before a death.
  }
  return text;
}

}  // namespace

PatternFile parse_pattern_file(std::string_view bytes, std::string_view source) {
  PatternReader reader(source);
  reader.read(decode_text(bytes));
  return std::move(reader.file);
}

PatternFile read_pattern_file(const Path& path) { return parse_pattern_file(read_file(path), display_name(path)); }

Pattern parse_pattern(std::string_view bytes, std::string_view source) {
  return parse_pattern_file(bytes, source).moves;
}

Pattern read_pattern(const Path& path) { return read_pattern_file(path).moves; }

bool looks_like_a_pattern(std::string_view bytes) {
  constexpr std::size_t moves_enough = 4;
  PatternReader reader("");
  try {
    reader.read(decode_text(bytes));
    return true;
  } catch (const Error&) {
    return reader.has_setup_lines || reader.file.moves.size() >= moves_enough;
  }
}

std::string to_text(const Pattern& pattern, std::string_view comment, const std::optional<Setup>& setup) {
  constexpr int moves_in_a_line = 10;
  std::string text = concat("# ", printable(comment), "\nformat: ", setup ? pattern_version : 1);
  if (setup) text += setup_lines(*setup);
  int in_line = moves_in_a_line;
  for (const Move& move : pattern) {
    const bool stands_alone = move.kind == Move::Kind::next_board;
    if (in_line == moves_in_a_line || stands_alone) in_line = 0;
    text += concat(in_line == 0 ? '\n' : ' ', to_text(move));
    in_line = stands_alone ? moves_in_a_line : in_line + 1;
  }
  return text + '\n';
}

}  // namespace wakka
