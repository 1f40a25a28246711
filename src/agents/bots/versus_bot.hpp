#pragma once

#include "agents/bots/greedy.hpp"
#include "agents/bots/hunter.hpp"

namespace wakka {

struct Strength {
  std::string_view name;
  bool searches = false;  ///< It runs as the bot `search` does, and not as `greedy`.
  /// The cells at which its mind wanders. There it runs as if there were no ghosts, or as a ghost takes any way.
  int lapse_percent = 0;
};

inline constexpr std::array<Strength, 3> strengths{{{"easy", false, 60}, {"normal", false, 20}, {"hard", true, 0}}};
inline constexpr const Strength& usual_strength = strengths[1];

/// Reads "easy" or "easy,hard". Throws a `UsageError` that lists the strengths.
std::vector<const Strength*> strengths_named(std::string_view names);

/// A player of versus, which runs or hunts as the round has it.
class VersusBot {
 public:
  VersusBot(std::size_t player, const Strength& strength, std::uint64_t seed)
      : player_(player), strength_(&strength), random_(seed, 'V' + player) {}

  /// Sets the stick of the seat that it has.
  void choose(const Game& game, Inputs& inputs);

 private:
  bool lapses_at(Tile cell);
  Input run(const Game& game);
  void hunt(const Game& game, std::size_t ghost, Inputs& inputs);

  std::size_t player_;
  const Strength* strength_;
  Random random_;
  int round_ = -1;  ///< That it last ran in.
  std::unique_ptr<Bot> search_;
  GreedyPlanner greedy_{0};
  std::unique_ptr<Hunter> hunter_ = std::make_unique<Hunter>();
  Tile cell_{-1, -1};
  bool lapses_ = false;
};

}  // namespace wakka
