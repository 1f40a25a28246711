// The overlays of Chomper, and its ghosts in words.
#include "core/message.hpp"
#include "games/chomper/rules.hpp"

namespace wakka::chomper {
namespace {

/// A catch has already put the ghosts back on their starts.
Tile place_on_show(const State& state, std::size_t ghost, const Scene& scene) {
  const bool shows_a_catch = state.shown.events.has(Event::caught) && (scene.interlude || state.lives == 0);
  return (shows_a_catch ? state.shown.ghosts : state.ghosts)[ghost];
}

void mark_tests(const State& state, const Board& board, Scene& scene) {
  const std::array verdict_names{std::string("-"), tr("hesitates"), tr("no"), tr("blocked"), tr("steps")};
  for (std::size_t test = 0; test < board.ghost_count * test_order.size(); ++test) {
    const std::size_t ghost = test / test_order.size();
    const Direction asked = test_order[test % test_order.size()];
    const Verdict verdict = state.shown.tests[test];
    scene.readouts.push_back({tr_as("a ghost's question", "{0} {1}?", test + 1, tr(name_of(asked))),
                              verdict_names[static_cast<std::size_t>(verdict)], ghost_ink(ghost)});
    const Direction way = state.frightened ? opposite(asked) : asked;
    const Tile place = place_on_show(state, ghost, scene);
    if (verdict == Verdict::hesitated) scene.mark_way(Ink::player, place, way);
    if (verdict == Verdict::blocked) scene.mark_way(Ink::bad, place, way);
    if (verdict == Verdict::stepped) scene.mark_way(ghost_ink(ghost), place.moved(way, -2), way);
  }
}

struct Character {
  char letter;
  std::string meaning;
  Ink ink;
};

/// The listing's walls, pellets and cherry are characters of its own design. These stand in for them.
Character character_at(const State& state, const Board& board, Tile tile) {
  const Maze& maze = *board.maze;
  if (maze[tile].ground == Ground::wall) return {'#', tr("wall"), Ink::plain};
  if (maze[tile].ground == Ground::door) return {'-', tr("door"), Ink::plain};
  if (board.mouths[tile] != 0) return {tile.x == 0 ? '/' : '\\', tr("tunnel"), Ink::good};
  if (state.cherry && tile == maze.fruit_spot().tile) return {'%', tr("cherry"), Ink::bad};
  switch (state.food.at(maze, tile)) {
    case Food::dot: return {'.', tr("dot"), Ink::plain};
    case Food::energizer: return {'o', tr("pellet"), Ink::player};
    default: return {' ', tr("empty"), Ink::plain};
  }
}

void mark_text(const State& state, const Board& board, Scene& scene) {
  board.maze->for_each_tile([&](Tile tile) {
    const Character character = character_at(state, board, tile);
    if (character.letter != ' ') scene.mark_cell(Mark::Shape::letter, character.ink, tile, character.letter);
  });
  for (const Direction way : test_order) {
    const Character next = character_at(state, board, board.maze->neighbour(state.player, way));
    scene.readouts.push_back({tr(name_of(way)), concat('"', next.letter, "\" ", next.meaning), next.ink});
  }
}

}  // namespace

void Rules::study(const State& state, Layers shown, Scene& scene) const {
  if (shown.has(text_layer)) mark_text(state, board(state), scene);
  if (shown.has(tests_layer)) mark_tests(state, board(state), scene);
  if (!shown.has(count_layer)) return;
  Readout count =
      gauge(tr("Count"), static_cast<int>(std::min<std::int64_t>(state.count, 9999)), fright_passes_, Ink::good);
  const bool runs = state.count <= fright_passes_;
  count.value = runs ? tr("{0}, {1} left", count.value, seconds_text((fright_passes_ - state.count) * tick_time()))
                     : tr("{0}, so deadly", state.count);
  scene.readouts.push_back(count);
  scene.readouts.push_back({tr("Target score"), concat(state.target)});
  scene.readouts.push_back({tr("Seed"), concat(state.seed)});
  scene.readouts.push_back({tr("Hesitates up to"), concat((65536 * skill_ - 1) / 10)});
}

Explanation Rules::explain(const State& state, std::size_t number) {
  const std::string asking =
      tr("It asks if you are right, left, below or above, and takes the first step that is open.");
  constexpr std::array<Activity, 4> steps{{{msgid("{0} is stepping right, having found you to its right."),
                                            msgid("{0} was stepping right, having found you to its right.")},
                                           {msgid("{0} is stepping left, having found you to its left."),
                                            msgid("{0} was stepping left, having found you to its left.")},
                                           {msgid("{0} is stepping down, having found you below it."),
                                            msgid("{0} was stepping down, having found you below it.")},
                                           {msgid("{0} is stepping up, having found you above it."),
                                            msgid("{0} was stepping up, having found you above it.")}}};
  const auto tests = std::span(state.shown.tests).subspan(number * test_order.size(), test_order.size());
  const auto had = [&](Verdict verdict) { return std::ranges::find(tests, verdict) != tests.end(); };
  if (state.frightened)
    return {{msgid("{0} is backing away from you."), msgid("{0} was backing away from you.")},
            tr("It asks where you are, and steps the opposite way.")};
  if (had(Verdict::stepped)) {
    const auto test = static_cast<std::size_t>(std::ranges::find(tests, Verdict::stepped) - tests.begin());
    return {steps[test], asking};
  }
  if (had(Verdict::blocked))
    return {{msgid("{0} is stuck behind a wall."), msgid("{0} was stuck behind a wall.")}, asking};
  const bool was_walked_into =
      state.shown.events.has(Event::caught) && state.shown.ghosts[number] == state.shown.player;
  if (was_walked_into)
    return {{msgid("{0} is standing on the cell that you stepped onto."),
             msgid("{0} was standing on the cell that you stepped onto.")},
            asking};
  if (had(Verdict::hesitated)) return {{msgid("{0} is hesitating."), msgid("{0} was hesitating.")}, asking};
  return {{msgid("{0} is standing still."), msgid("{0} was standing still.")}, asking};
}

std::size_t Rules::catcher(const State& state) { return state.shown.ghosts[0] == state.shown.player ? 0 : 1; }

}  // namespace wakka::chomper
