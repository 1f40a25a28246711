#include <algorithm>

#include "core/encoding.hpp"
#include "core/text.hpp"
#include "maze/embedded.hpp"
#include "replay/trace.hpp"
#include "replay/trace_columns.hpp"

namespace wakka {
namespace {

std::string maze_header(const Game& game) {
  const Setup setup = game.setup();
  std::string header = setup.endless_lives ? "# endless: true\n" : "";
  if (setup.random_mazes) return header + "# maze: random\n";
  if (uses_own_mazes(setup)) return header;
  for (const MazePtr& maze : setup.mazes) header += concat("# maze: ", maze_as_line(*maze), '\n');
  return header;
}

std::vector<std::vector<std::string_view>> table_of(std::string_view trace) {
  std::vector<std::vector<std::string_view>> rows;
  for (const Line& line : lines_of(trace)) {
    if (!line.text.starts_with('#')) rows.push_back(split(line.text, '\t'));
  }
  return rows;
}

}  // namespace

void write_trace(const TraceInput& input, const std::function<void(std::string_view)>& write) {
  Game game(input.setup);
  Game rehearsal = game;  // The header states the number of rows.
  for (const Input stick : input.sticks) rehearsal.step(stick);
  const std::string mazes = maze_header(game);
  game.visit([&](auto& match) {
    std::string text = trace_header(match, game.setup(), rehearsal.tick()) + mazes + trace_column_names(match) + '\n';
    for (const Input stick : std::span(input.sticks).first(static_cast<std::size_t>(rehearsal.tick()))) {
      match.step(stick);
      append_trace_row(text, match, stick);
      text.back() = '\n';
      if (text.size() < 65536) continue;
      write(text);
      text.clear();
    }
    write(text);
  });
}

std::optional<std::string> first_difference(std::string_view expected, std::string_view actual) {
  const auto wanted = table_of(expected);
  const auto got = table_of(actual);
  for (std::size_t row = 0; row < std::min(wanted.size(), got.size()); ++row) {
    if (wanted[row] == got[row]) continue;
    const auto [want, have] = std::ranges::mismatch(wanted[row], got[row]);
    const auto column = static_cast<std::size_t>(want - wanted[row].begin());
    const std::string place = concat(wanted[0][0], ' ', wanted[row][0]);
    if (want == wanted[row].end() || have == got[row].end() || column >= wanted[0].size())
      return place + ": the number of columns differs";
    return concat(place, ", ", wanted[0][column], ": expected ", *want, ", got ", *have);
  }
  if (wanted.size() != got.size()) return concat("expected ", wanted.size(), " lines, got ", got.size());
  return std::nullopt;
}

}  // namespace wakka
