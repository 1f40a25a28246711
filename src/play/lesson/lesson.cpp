#include "play/lesson/lesson.hpp"

#include "core/assets.hpp"
#include "core/error.hpp"
#include "core/message.hpp"
#include "core/user_text.hpp"
#include "replay/pattern/pattern_player.hpp"

namespace wakka {
namespace {

/// Adds the inputs of a pattern, for as long as `goes_on` says.
template <class GoesOn>
void play_moves(Game& game, const Pattern& moves, std::vector<Input>& inputs, GoesOn goes_on) {
  PatternPlayer player(moves);
  for (Input input = player.choose(game); goes_on(player); input = player.choose(game)) {
    inputs.push_back(input);
    game.step(input);
  }
}

}  // namespace

Exercise Lesson::prepare() const {
  constexpr int longest_lead = 100'000;
  Exercise exercise{.title = tr(title),
                    .first = Game(setup),
                    .notes = notes,
                    .goal = goal,
                    .guided = guided,
                    .layers = layers,
                    .ghost = ghost};
  exercise.goal.words = tr(goal.words);
  std::vector<Input>& inputs = exercise.demonstration;
  Game game = exercise.first;
  play_moves(game, lead, inputs, [&](const PatternPlayer& player) {
    if (game.status().over || game.tick() > longest_lead)
      throw Error("lesson ", name, ": its lead gets no further than move ", player.done() + 1);
    return player.pending() != nullptr;
  });
  const Game position = game;
  exercise.start = exercise.shown_from = game.tick();
  const std::int64_t end = game.tick() + ticks_for(goal.limit, game.tick_time());
  play_moves(game, demonstration, inputs,
             [&](const PatternPlayer& /*player*/) { return game.tick() < end && !game.status().over; });
  exercise.way = Way(position, std::span(inputs).subspan(static_cast<std::size_t>(exercise.start)));
  for (Tile& flag : exercise.goal.flags) flag = flag - position.first_tile();
  for (Note& note : exercise.notes) {
    note.words = tr(note.words);
    note.tick += exercise.start;
    note.cell = note.cell - position.first_tile();
    exercise.shown_from = std::min(exercise.shown_from, note.tick);
  }
  return exercise;
}

std::span<const Lesson> all_lessons() {
  static const std::vector<Lesson> lessons = [] {
    std::vector<Lesson> found;
    for (const GameInfo* game : all_games()) {
      for (const auto& [path, text] : all_assets()) {
        if (path.starts_with(concat("lessons/", game->name, '/'))) found.push_back(parse_lesson(text, path));
      }
    }
    return found;
  }();
  return lessons;
}

const Lesson& lesson_named(std::string_view name) {
  const auto found = std::ranges::find(all_lessons(), lower_case(name), &Lesson::name);
  if (found == all_lessons().end())
    throw UsageError("there is no lesson ", quote(name), "; 'wakka learn --list' names them");
  return *found;
}

}  // namespace wakka
