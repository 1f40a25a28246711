#include "games/conditions.hpp"

#include "core/user_text.hpp"
#include "games/game.hpp"

namespace wakka {
namespace {

std::vector<std::string> rules_changed(const Setup& setup, bool within_top_ten) {
  const GameInfo& game = game_named(setup.game);
  Setup usual{.game = setup.game};
  if (setup.versus) usual = with_versus_option({.game = setup.game, .level = game.versus.level});
  std::vector<std::string> parts;
  if (setup.level != usual.level) parts.push_back(concat("from level ", setup.level));
  if (setup.endless_lives) {
    parts.emplace_back("endless lives");
  } else if (setup.lives != usual.lives) {
    parts.push_back(concat(setup.lives, setup.lives == 1 ? " life" : " lives"));
  }
  for (const Option& option : game.options) {
    if (setup[option] == usual[option] || (within_top_ten && option.ranking == Ranking::own_top_ten)) continue;
    const std::string name = join(split(option.key, '_'), " ");
    const std::string value = option.to_text(setup[option]);
    parts.push_back(value == "true" ? name : value == "none" ? "no " + name : concat(name, ' ', value));
  }
  if (setup.seated_ghosts.any() && !setup.versus) parts.emplace_back("steered ghosts");
  if (setup.versus && setup.versus->target != 0 && setup.versus->target != game.versus.target)
    parts.push_back("first to " + with_commas(setup.versus->target));
  return parts;
}

}  // namespace

std::string conditions_of(const Setup& setup) {
  std::vector<std::string> parts = rules_changed(setup, false);
  if (setup.random_mazes) {
    parts.emplace_back("random mazes");
  } else if (!uses_own_mazes(setup)) {
    const std::string name = setup.maze_name();
    parts.push_back(name.empty() ? "another maze" : concat(setup.series.empty() ? "maze " : "series ", quote(name)));
  }
  return join(parts, ", ");
}

std::string conditions_within_top_ten(const Setup& setup) { return join(rules_changed(setup, true), ", "); }

std::string with_conditions(std::string_view text, std::string_view conditions) {
  return conditions.empty() ? std::string(text) : concat(text, " (", conditions, ')');
}

}  // namespace wakka
