#pragma once

#include "core/input.hpp"
#include "games/shared/house_rules.hpp"
#include "scene/event.hpp"
#include "scene/food_set.hpp"

namespace wakka::chomper {

inline constexpr std::size_t most_ghosts = 2;
/// A pellet's effect lasts until `count` reaches this.
inline constexpr int usual_fright_passes = 30;
/// For an energizer, a ghost or a cherry. A dot is worth one.
inline constexpr int bonus_points = 10;

/// Sinclair's generator. BASIC's RND is the result over 65536.
constexpr std::uint16_t draw(std::uint16_t& seed) {
  return seed = static_cast<std::uint16_t>(75 * (seed + 1) % 65537 - 1);
}

/// What became of one of the eight tests by which ghosts move.
enum class Verdict : std::uint8_t { not_reached, hesitated, answered_no, blocked, stepped };

/// Each ghost's four tests ask whether the player is that way.
inline constexpr std::array test_order{Direction::right, Direction::left, Direction::down, Direction::up};

/// One ghost's tests, until `make_test` says that it has stepped. It may hesitate instead of making a test, but not
/// twice running. Returns whether the next ghost may hesitate at its first test.
bool ask_in_turn(std::span<Verdict> verdicts, std::uint16_t& seed, int skill, bool may_hesitate, auto make_test) {
  for (std::size_t test = 0; test < test_order.size(); ++test) {
    const bool hesitates = may_hesitate && 10 * draw(seed) < 65536 * skill;
    verdicts[test] = hesitates ? Verdict::hesitated : make_test(test_order[test]);
    // The listing jumps past the draw, except from the last test.
    if (verdicts[test] == Verdict::stepped) return test + 1 == test_order.size();
    may_hesitate = !hesitates;
  }
  return may_hesitate;
}

enum class CherryInk : std::uint8_t { red, white, unseen };

/// What the last pass left on the screen. It has no effect on play.
struct LastPass {
  Events events;
  std::array<Verdict, most_ghosts * test_order.size()> tests{};
  /// Where everyone stood before a death sent them back to their starts.
  Tile player;
  std::array<Tile, most_ghosts> ghosts;
  Direction facing = Direction::right;
  bool just_placed = false;
  // The listing draws these late or wrongly.
  CherryInk cherry = CherryInk::red;
  std::int32_t lives = 0;
  std::int64_t score = 0;

  template <class Visit>
  void fields(Visit& visit) {
    visit(events, tests, player, ghosts, facing, just_placed, cherry, lives, score);
  }
};

/// What a stick needs to steer a ghost. The listing's own ghosts have no heading.
struct Seat {
  Input last_step = Input::none;
  Input pushed = Input::none;  ///< Since that step.

  template <class Visit>
  void fields(Visit& visit) {
    visit(last_step, pushed);
  }
};

struct State {
  std::int64_t score = 0;
  std::int64_t target = 0;  ///< The score at which the level ends: always the score plus the dots left.
  std::int64_t count = usual_fright_passes;
  std::int32_t level = 1;
  std::int32_t lives = 0;
  Tile player;
  std::array<Tile, most_ghosts> ghosts;
  std::array<Seat, most_ghosts> seats;
  std::uint32_t start_seed = 0;
  std::uint16_t seed = 0;
  std::uint16_t board = 0;
  Direction facing = Direction::right;
  bool frightened = false;
  bool cherry = false;
  std::uint8_t head_start = 0;  ///< In versus, the passes for which the ghosts still stand.
  GhostPace pace;
  LastPass shown;
  FoodSet food;

  template <class Visit>
  void fields(Visit& visit) {
    visit(score, target, count, level, lives, player, ghosts, seats, start_seed, seed, board, facing, frightened,
          cherry, head_start, pace, shown, food);
  }
};

}  // namespace wakka::chomper
