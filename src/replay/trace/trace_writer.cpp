#include "core/text.hpp"
#include "maze/files/embedded.hpp"
#include "replay/seats_text.hpp"
#include "replay/trace/trace.hpp"
#include "replay/trace/trace_columns.hpp"

namespace wakka {
namespace {

std::string maze_header(const Game& game) {
  const Setup setup = game.setup();
  std::string header = setup.endless_lives ? "# endless: true\n" : "";
  if (setup.random_mazes) return header + "# maze: random\n";
  if (uses_own_mazes(setup)) return header;
  if (!setup.series.empty()) header += concat("# series: ", setup.series, '\n');
  for (const MazePtr& maze : setup.mazes) header += concat("# maze: ", maze_as_line(*maze), '\n');
  return header;
}

std::string seat_header(const Setup& setup) {
  std::string header;
  for (const std::string& line : seat_lines(setup)) header += concat("# ", line, '\n');
  return header;
}

std::string seat_column_names(const Game& game) {
  std::string names;
  for (std::size_t ghost = 0; ghost < max_ghosts; ++ghost) {
    if (game.is_seated(ghost)) names += '\t' + ghost_stick_column(ghost);
  }
  if (game.contest() == nullptr) return names;
  names += "\trunner";
  for (int player = 1; player <= game.contest()->players; ++player) names += concat("\tscore", player);
  return names;
}

void append_seat_columns(std::string& text, const Game& game, Inputs inputs) {
  for (std::size_t ghost = 0; ghost < max_ghosts; ++ghost) {
    if (game.is_seated(ghost)) append_fields(text, letter_of(inputs.ghost(ghost)));
  }
  if (game.contest() == nullptr) return;
  append_fields(text, game.contest()->runner + 1);
  for (const std::int64_t score : game.contest()->all_scores()) append_fields(text, score);
}

}  // namespace

void write_trace(const TraceInput& input, const std::function<void(std::string_view)>& write) {
  Game game(input.setup);
  Game rehearsal = game;  // The header states the number of rows.
  for (const Inputs sticks : input.sticks) rehearsal.step(sticks);
  const Setup setup = game.setup();
  game.visit([&](const auto& match) {
    std::string text = trace_header(match, setup, rehearsal.tick()) + seat_header(setup) + maze_header(game) +
                       trace_column_names(match) + seat_column_names(game) + '\n';
    for (const Inputs sticks : std::span(input.sticks).first(static_cast<std::size_t>(rehearsal.tick()))) {
      game.step(sticks);
      append_trace_row(text, match, sticks.player());
      append_seat_columns(text, game, sticks);
      text.back() = '\n';
      if (text.size() < 65536) continue;
      write(text);
      text.clear();
    }
    write(text);
  });
}

}  // namespace wakka
