#include "cli/result_report.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/message.hpp"
#include "core/user_text.hpp"
#include "games/conditions.hpp"
#include "games/house.hpp"

namespace wakka {
namespace {

using Json = nlohmann::ordered_json;

Json json_of(const Option& option, int value) {
  if (option.is_switch()) return value != 0;
  return option.names.empty() ? Json(value) : Json(option.to_text(value));
}

Json json_of(const Setup& setup) {
  Json object{{"level", setup.level},
              {"lives", setup.lives},
              {"options", Json::object()},
              {"maze", nullptr},
              {"endless", setup.endless_lives}};
  for (const Option& option : options_of(game_named(setup.game))) {
    if (setup[option] != option.default_value)
      object["options"][std::string(option.key)] = json_of(option, setup[option]);
  }
  if (!uses_own_mazes(setup)) object["maze"] = setup.random_mazes ? "random" : printable(setup.maze_name());
  for (std::size_t ghost = 0; ghost < max_ghosts && !setup.versus; ++ghost) {
    if (setup.seated_ghosts[ghost]) object["seated_ghosts"].push_back(seat_of_ghost(ghost));
  }
  return object;
}

}  // namespace

ResultReport::ResultReport(const Setup& setup, bool json)
    : json_(json), setup_(json ? json_of(setup).dump() : conditions_of(setup)) {}

std::string ResultReport::json_line(const Result& result) const {
  Json object{{"game", result.game},
              {"seed", result.seed},
              {"ticks", result.counters.ticks},
              {"play_ticks", result.counters.play_ticks},
              {"score", result.status.score},
              {"level", result.status.level},
              {"levels_cleared", result.counters.levels_cleared},
              {"lives", result.status.lives},
              {"deaths", result.counters.deaths},
              {"outcome", name_of(result.outcome)}};
  if (result.contest)
    object["scores"] = std::vector(result.contest->all_scores().begin(), result.contest->all_scores().end());
  std::string line = object.dump();
  line.pop_back();  // The closing brace. The set-up is written once for millions of games.
  return concat(line, R"(,"setup":)", setup_, "}\n");
}

std::string ResultReport::sentence(const Result& result) const {
  std::string outcome(name_of(result.outcome));
  std::ranges::replace(outcome, '_', ' ');
  const std::string standing = result.contest
                                   ? "scores " + join(result.contest->all_scores(), " and ")
                                   : concat(counted(result.status.score, "point"), ", level ", result.status.level,
                                            ", ", result.counters.levels_cleared, " cleared");
  return concat(result.game, " seed ", result.seed, ": ", standing, ", ", counted(result.counters.deaths, "death"),
                ", ", counted(result.counters.ticks, "tick"), ", ", with_conditions(outcome, setup_), '\n');
}

}  // namespace wakka
