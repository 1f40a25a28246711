#include <algorithm>

#include "core/message.hpp"
#include "core/user_text.hpp"
#include "maze/formats/formats.hpp"
#include "maze/formats/native_characters.hpp"
#include "maze/formats/text_rows.hpp"

namespace wakka {
namespace {

constexpr Alphabet native_alphabet{"#.+", "_=~^-|", "ohtnpgf"};

/// A key is a word, and a colon may stray into a row.
bool is_a_damaged_row(const Field& field, const Line& line) {
  return looks_like_a_row(field.key.size() < 3 ? line.text : field.key, native_alphabet);
}

/// "13,23", or "13.5,23" for half a tile further right.
std::optional<Start> parse_start(std::string_view text) {
  const auto parts = split(text, ',');
  if (parts.size() != 2) return std::nullopt;
  const bool between = parts[0].ends_with(".5");
  const auto column = parse_number<std::int16_t>(parts[0].substr(0, parts[0].size() - (between ? 2 : 0)));
  const auto row = parse_number<std::int16_t>(parts[1]);
  if (!column || !row) return std::nullopt;
  return Start{{*column, *row}, between};
}

class NativeReader {
 public:
  explicit NativeReader(MazeFile& file) : file_(file), plan_(file.plan) {}

  void read() {
    for (const Line& line : lines_of(file_.text)) {
      const std::optional<Field> field = parse_field(line.text);
      if (trim(line.text).starts_with("//")) {
        plan_.comments.emplace_back(line.text);
      } else if (field && !is_a_damaged_row(*field, line)) {
        if (!read_field(*field, line)) return;
      } else {
        rows_.push_back(line);
      }
    }
    rows_ = rows_among(file_, std::move(rows_), native_alphabet, format_line_);
    for (const Line& line : unknown_keys_) skip(line);
    read_grid();
  }

 private:
  /// Returns whether there is any point in reading on.
  bool read_field(const Field& field, const Line& line) {
    const Location where{line.number, static_cast<int>(field.value.data() - line.text.data()) + 1};
    std::string key = field.key;
    if (key.ends_with("color")) key.insert(key.size() - 1, "u");
    if (key == "format") {
      format_line_ = where.line;
      if (parse_number(field.value) == native_maze_version) return true;
      file_.error(where, tr("format {0} is not one that this Wakka reads ({1}); a newer Wakka may", quote(field.value),
                            native_maze_version));
      return false;
    }
    if (key == "name") {
      file_.set_name(field.value, where);
    } else if (key == "dot-colour") {
      read_colour(plan_.colours.dot, field.value, where);
    } else if (key == "outline-colour") {
      read_colour(plan_.colours.outline, field.value, where);
    } else if (key == "wall-colour") {
      read_colour(plan_.colours.wall, field.value, where);
    } else if (key == "walls") {
      plan_.thin_walls = read_choice(field, "tiles", "thin", where);
    } else if (key == "tunnels") {
      plan_.wraps = !read_choice(field, "yes", "no", where);
    } else if (key == "player" || key == "ghosts" || key == "fruit") {
      read_starts(key.front(), field.value, where);
    } else {
      unknown_keys_.push_back(line);
    }
    return true;
  }

  void skip(const Line& line) {
    plan_.comments.push_back(concat("// ", trim(line.text)));
    if (!rows_.empty() && line.number > rows_.front().number && line.number < rows_.back().number) {
      file_.error({line.number, 1}, tr(no_row));
    } else {
      file_.warn({line.number, 1}, tr("{0} is not a header key; the line is skipped",
                                      quote(trim(line.text.substr(0, line.text.find(':'))))));
    }
  }

  void read_colour(std::optional<Colour>& colour, std::string_view value, Location where) {
    colour = parse_colour(value);
    if (!colour) file_.error(where, tr("{0} is not a colour; write one as #rrggbb", quote(value)));
  }

  /// Whether the value is the second of the two.
  bool read_choice(const Field& field, std::string_view first, std::string_view second, Location where) {
    const std::string value = lower_case(field.value);
    if (value != first && value != second) {
      file_.error(where, tr("{0} must be '{1}' or '{2}', not {3}", field.key, first, second, quote(field.value)));
    }
    return value == second;
  }

  void read_starts(char who, std::string_view value, Location where) {
    std::vector<std::string_view> sides = split(value, ',');
    std::ranges::transform(sides, sides.begin(), trim);
    const std::string tight = join(sides, ",");
    for (const std::string_view word : words_of(tight)) {
      if (const auto start = parse_start(word)) {
        add_start(who, *start, where);
      } else {
        file_.error(where, tr("{0} is not a place; write one as column,row", quote(word)));
      }
    }
  }

  void add_start(char who, Start start, Location where) {
    if (who == 'p') {
      file_.add_player(start, where);
    } else if (who == 'g') {
      file_.add_ghost(start, where);
    } else {
      file_.add_fruit(start, where);
    }
  }

  void read_grid() {
    const Location top{rows_.empty() ? 1 : rows_.front().number, 1};
    indent_ = std::string_view::npos;
    for (const Line& row : rows_) indent_ = std::min(indent_, row.text.find_first_not_of(" \t"));
    std::int64_t width = 0;
    for (const Line& row : rows_) {
      characters_.push_back(code_points(row.text.substr(indent_)));
      width = std::max<std::int64_t>(width, std::ssize(characters_.back()));
    }
    const std::int64_t height = std::ssize(rows_);
    if (plan_.thin_walls && height > 0 && (width % 2 == 0 || height % 2 == 0)) {
      file_.error(top, tr("with thin walls the grid needs an odd width and height, but it is {0}x{1}", width, height));
      return;
    }
    if (height > 0 && height <= 2 * max_maze_side + 1) warn_of_ragged_rows();
    const int scale = plan_.thin_walls ? 2 : 1;
    if (!file_.make_grid(width / scale, height / scale, top)) return;
    plan_.cells.for_each_tile([&](Tile tile) {
      const Tile at{tile.x * scale + scale - 1, tile.y * scale + scale - 1};
      read_cell(tile, at);
      if (plan_.thin_walls) read_fences(tile, at);
    });
  }

  void warn_of_ragged_rows() {
    std::vector<std::size_t> lengths;
    for (const std::u32string& row : characters_) lengths.push_back(row.size());
    const std::size_t usual = commonest(lengths);
    for (std::size_t y = 0; y < characters_.size(); ++y) {
      const std::size_t length = characters_[y].size();
      const bool lost_its_spaces = length < usual && usual - length <= characters_[y].find_first_not_of(U' ');
      if (length == usual || lost_its_spaces) continue;
      file_.warn(place_of({static_cast<int>(std::min({length, usual, std::size_t{999}})), static_cast<int>(y)}),
                 tr("this row is {0} wide, but most are {1}", length, usual));
    }
  }

  /// Editors strip trailing spaces, so a short row ends in floor.
  char32_t character_at(Tile at) const {
    const std::u32string& row = characters_[static_cast<std::size_t>(at.y)];
    return at.x < std::ssize(row) ? row[static_cast<std::size_t>(at.x)] : U' ';
  }

  Location place_of(Tile at) const {
    return {rows_[static_cast<std::size_t>(at.y)].number, static_cast<int>(indent_) + at.x + 1};
  }

  void report_unknown(Tile at, std::string_view known) {
    const std::string character = to_utf8(std::u32string(1, character_at(at)));
    file_.error(place_of(at),
                tr("unknown character {0}; {1}", character == "\t" ? tr("(a tab)") : quote(character), known),
                Problem::Kind::unknown_character);
  }

  void read_cell(Tile tile, Tile at) {
    char32_t character = character_at(at);
    if (character >= 'A' && character <= 'Z') character += 'a' - 'A';
    file_.places[tile] = place_of(at);
    const auto known = std::ranges::find_if(cell_characters, [character](CellCharacter entry) {
      return static_cast<char32_t>(entry.character) == character;
    });
    plan_.cells[tile] = known != cell_characters.end() ? known->cell : Cell{.ground = Ground::floor};
    if (character == 'p' || character == 'g' || character == 'f') {
      add_start(static_cast<char>(character), {tile}, place_of(at));
    } else if (known == cell_characters.end()) {
      report_unknown(at, tr("a grid has # . o _ = h p g f t ~ n ^ and spaces"));
    }
  }

  void read_fences(Tile tile, Tile at) {
    for (const Direction side : all_directions) {
      const char32_t character = character_at(at.moved(side));
      const bool first_look =
          side == Direction::right || side == Direction::down || !plan_.cells.contains(tile.moved(side));
      if (character == '#' || character == '|' || character == '-') {
        plan_.cells[tile].fences.add(side);
      } else if (character != ' ' && character != '_' && first_look) {
        report_unknown(at.moved(side), tr("between two cells there is a wall (# | -) or a space"));
      }
    }
  }

  MazeFile& file_;
  MazePlan& plan_;
  std::vector<Line> rows_;
  std::vector<std::u32string> characters_;
  std::size_t indent_ = 0;
  std::vector<Line> unknown_keys_;
  int format_line_ = INT_MAX;
};

}  // namespace

MazeFile read_native_maze(std::string_view bytes) {
  MazeFile file;
  file.text = decode_text(bytes);
  NativeReader(file).read();
  return file;
}

}  // namespace wakka
