#include "play/lesson/suggestion.hpp"

namespace wakka {
namespace {

const Lesson* lesson_about(std::string_view game, const std::string& cause) {
  const auto is_in_the_cause = [&cause](const std::string& words) { return cause.find(words) != std::string::npos; };
  const auto found = std::ranges::find_if(all_lessons(), [&](const Lesson& lesson) {
    return lesson.setup.game == game && std::ranges::any_of(lesson.helps, is_in_the_cause);
  });
  return found == all_lessons().end() ? nullptr : &*found;
}

/// As the coach gives it, but always in English.
std::string cause_of_the_catch(const Game& game) {
  std::string cause(game.explain(game.catcher()).activity.past);
  const bool has_a_mind = game.minds() != nullptr && game.minds()->of(game.catcher()) != nullptr;
  return cause.replace(cause.find("{0}"), 3, has_a_mind ? "Another mind" : game.info().ghost_names[game.catcher()]);
}

}  // namespace

const Lesson* lesson_that_would_have_helped(const Setup& setup, std::span<const Inputs> inputs) {
  Game game(setup);
  const int just_now = ticks_for(std::chrono::seconds(1), game.tick_time());
  std::array<std::int64_t, max_ghosts> edible_until{};
  std::map<const Lesson*, int> deaths;
  const Lesson* best = nullptr;
  for (const Inputs input : inputs) {
    const Cast before = game.cast();
    for (const Figure& ghost : before.ghosts()) {
      if (ghost.edible) edible_until[ghost.number] = game.tick() + just_now;
    }
    if (!game.step(input).has(Event::caught)) continue;
    const bool was_edible = game.tick() <= edible_until[game.catcher()];
    const Lesson* lesson = was_edible ? lesson_about(setup.game, "fright had just ended") : nullptr;
    if (lesson == nullptr) lesson = lesson_about(setup.game, cause_of_the_catch(game));
    if (lesson != nullptr && ++deaths[lesson] >= deaths[best]) best = lesson;
  }
  return best;
}

}  // namespace wakka
