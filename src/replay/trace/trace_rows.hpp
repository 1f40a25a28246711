#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/inputs.hpp"
#include "games/shared/setup.hpp"

namespace wakka {

/// What a row of a trace says.
struct TraceRow {
  Inputs sticks;
  std::string_view number;  ///< Its cell under `frame` or `pass`, if there is such a column.
};

inline std::string ghost_stick_column(std::size_t ghost) { return concat("stick", seat_of_ghost(ghost)); }

/// Finds the sticks in rows as people save them: parted by tabs, commas, semicolons or spaces, and perhaps in quotes.
class RowReader {
 public:
  /// These throw an `Error` that does not name the place.
  RowReader(std::string_view column_names, std::bitset<max_ghosts> seated_ghosts);
  TraceRow read(std::string_view row);

  bool has_numbers() const { return by_cell_.number.has_value(); }

 private:
  struct Columns {
    std::size_t count = 0;
    std::vector<std::size_t> sticks;
    std::optional<std::size_t> number;
    std::array<std::optional<std::size_t>, max_ghosts> ghost_sticks;
  };

  Columns columns_among(const std::vector<std::string_view>& names) const;
  std::optional<TraceRow> read_usual(std::string_view row) const;
  std::string_view stick_cell(const Columns& columns) const;
  Input stick_under(std::size_t column, std::string_view name) const;
  TraceRow row_by(const Columns& columns) const;

  std::bitset<max_ghosts> seated_ghosts_;
  char separator_ = ' ';
  Columns by_cell_;
  Columns by_word_;  ///< Not counting empty cells, for rows that are lined up with several tabs.
  std::vector<std::string_view> cells_;
};

/// The first run of a line that has no separator or quote in it.
std::string_view first_word(std::string_view line);

/// Whether a line that begins with `#` is a row in which a formula failed, such as `#DIV/0!`, and no comment.
bool begins_with_spreadsheet_error(std::string_view line);

}  // namespace wakka
