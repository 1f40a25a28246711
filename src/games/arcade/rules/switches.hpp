#pragma once

// What an arcade's owner could change about the machine, and what house rules make of a level.

#include <optional>

#include "core/message.hpp"
#include "games/arcade/rules/levels.hpp"
#include "games/shared/house_rules.hpp"

namespace wakka::arcade {

inline constexpr std::array<std::string_view, 2> difficulty_names{"normal", "hard"};
inline constexpr std::array<std::string_view, 4> bonus_life_names{"10000", "15000", "20000", "none"};

inline constexpr std::array<Option, 4> options{{
    {"clock", msgid("the machine's frame counter at the start; by default the seed picks it"), -1, 0, 59},
    {"difficulty", msgid("hard has the speeds and timers of later levels"), 0, 0, 1, difficulty_names,
     Ranking::own_top_ten, true},
    {"bonus_life", msgid("the score that earns the one extra life"), 0, 0, 3, bonus_life_names, Ranking::starred, true},
    {"fast", msgid("you run at up to twice the speed, and dots do not slow you"), 0, 0, 1, false_and_true,
     Ranking::own_top_ten, true},
}};
inline constexpr const Option& clock_option = options[0];
inline constexpr const Option& difficulty_option = options[1];
inline constexpr const Option& bonus_life_option = options[2];
inline constexpr const Option& fast_option = options[3];

struct Switches {
  bool hard = false;
  std::optional<int> bonus_life_score;
  bool speed_up_chip = false;
  HouseRules house;
};

inline Switches switches_of(const Setup& setup) {
  return {.hard = difficulty_option.to_text(setup[difficulty_option]) == "hard",
          .bonus_life_score = parse_number(bonus_life_option.to_text(setup[bonus_life_option])),
          .speed_up_chip = setup[fast_option] != 0,
          .house = HouseRules(setup)};
}

/// The level whose speeds and timers a level has on the hard setting.
constexpr int hard_level(int level) {
  if (level == 1) return 2;
  if (level <= 3) return level + 2;
  return level <= 15 ? level + 3 : 21;
}

/// With its moves spread evenly. The machine's own masks are not, so at 100 it is left as it is.
constexpr SpeedMask at_percent(SpeedMask speed, int percent) {
  if (percent == 100) return speed;
  const int moves = std::min(percent_of(speed.pixels_in_16_frames(), percent), 32);
  SpeedMask even;
  for (int half_step = 0; half_step < 32; ++half_step)
    even.bits = even.bits << 1U | static_cast<unsigned>((half_step + 1) * moves / 32 - half_step * moves / 32);
  return even;
}

constexpr Level with_house_rules(Level level, const HouseRules& house) {
  Pace& pace = level.pace;
  for (SpeedMask* speed : {&pace.ghost, &pace.ghost_fright, &pace.tunnel, &pace.elroy1, &pace.elroy2})
    *speed = at_percent(*speed, house.ghost_speed);
  // One half-step is the machine's way of having no fright.
  if (level.fright_half_steps > 1)
    level.fright_half_steps =
        static_cast<std::uint16_t>(std::max(percent_of(level.fright_half_steps, house.fright), 1));
  return level;
}

constexpr Level level_parameters(int level, const Switches& switches) {
  const Level& own = levels[row_of(level)];
  Level parameters = switches.hard ? levels[row_of(hard_level(level))] : own;
  // These follow the level's own number on either setting.
  parameters.fruit = own.fruit;
  parameters.fruit_points = own.fruit_points;
  parameters.intermission_frames = own.intermission_frames;
  // With the speed-up chip the player moves on every half-step, and never stalls.
  if (switches.speed_up_chip) {
    parameters.pace.player = parameters.pace.player_fright = {0xFFFF'FFFF};
    parameters.opening_stall = parameters.dot_stall = parameters.energizer_stall = 0;
  }
  return with_house_rules(parameters, switches.house);
}

}  // namespace wakka::arcade
