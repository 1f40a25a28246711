#include "agents/bots/ghost_bot.hpp"

#include "agents/bots/hunter.hpp"
#include "core/named.hpp"
#include "core/random.hpp"

namespace wakka {
namespace {

class RandomGhosts final : public GhostBot {
 public:
  explicit RandomGhosts(std::uint64_t seed) : random_(seed, 'R') {}

  /// The last push before a choice decides it, so a fresh one on every tick is as random as one for each junction.
  void choose(const Game& game, std::bitset<max_ghosts> ghosts, Inputs& inputs) override {
    for (std::size_t ghost = 0; ghost < max_ghosts; ++ghost) {
      const std::optional<GhostChoice> choice = ghosts[ghost] ? game.next_choice(ghost) : std::nullopt;
      if (choice) inputs.set(seat_of_ghost(ghost), push(random_.pick(choice->ways)));
    }
  }

 private:
  Random random_;
};

constexpr std::array ghost_bots{
    GhostBotInfo{"random", "takes any way at each junction",
                 [](std::uint64_t seed) -> std::unique_ptr<GhostBot> { return std::make_unique<RandomGhosts>(seed); }},
    GhostBotInfo{"hunter", "a team that cuts off the runner's ways out",
                 [](std::uint64_t /*seed*/) -> std::unique_ptr<GhostBot> { return std::make_unique<Hunter>(); }},
};

}  // namespace

std::span<const GhostBotInfo> all_ghost_bots() { return ghost_bots; }

const GhostBotInfo& ghost_bot_named(std::string_view name) { return named(all_ghost_bots(), name, "ghost bot"); }

}  // namespace wakka
