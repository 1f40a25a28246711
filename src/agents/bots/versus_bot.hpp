#pragma once

#include "agents/bots/greedy.hpp"
#include "agents/bots/hunter.hpp"

namespace wakka {

struct Strength {
  std::string_view name;
  std::string_view runs_as;  ///< A bot's name.
  int sight = 0;             ///< As `greedy` it notices only ghosts within so many cells. 0 for any.
  int lapse_percent = 0;     ///< Of the junctions at which, as a ghost, it takes any way.
};

inline constexpr std::array<Strength, 3> strengths{
    {{"easy", "greedy", 3, 50}, {"normal", "greedy", 0, 20}, {"hard", "search", 0, 0}}};
inline constexpr const Strength& usual_strength = strengths[1];

/// Throws a `UsageError` that lists the strengths.
const Strength& strength_named(std::string_view name);

/// A player of versus, which runs or hunts as the round has it.
class VersusBot {
 public:
  VersusBot(std::size_t player, const Strength& strength, std::uint64_t seed)
      : player_(player), strength_(&strength), random_(seed, 'V' + player) {}

  /// Sets the stick of the seat that it has.
  void choose(const Game& game, Inputs& inputs);

 private:
  Input run(const Game& game);
  void hunt(const Game& game, std::size_t ghost, Inputs& inputs);

  std::size_t player_;
  const Strength* strength_;
  Random random_;
  int round_ = -1;  ///< That it last ran in.
  std::unique_ptr<Bot> runner_;
  std::optional<GreedyPlanner> short_sighted_;
  std::unique_ptr<Hunter> hunter_ = std::make_unique<Hunter>();
  Tile junction_{-1, -1};
  std::optional<Direction> lapse_;  ///< The way that it takes there without thinking.
};

}  // namespace wakka
