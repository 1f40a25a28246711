#include "core/text.hpp"
#include "maze/embedded.hpp"
#include "replay/trace/trace.hpp"
#include "replay/trace/trace_columns.hpp"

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

}  // namespace wakka
