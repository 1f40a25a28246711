#include "agents/bots/ghost_bot.hpp"

#include "agents/bots/hunter.hpp"
#include "core/fields.hpp"
#include "core/named.hpp"
#include "core/random.hpp"
#include "core/user_text.hpp"
#include "games/house.hpp"
#include "games/minds/all_minds.hpp"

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

/// Each of several bots has some of the ghosts.
struct MixedGhosts final : GhostBot {
  void choose(const Game& game, std::bitset<max_ghosts> ghosts, Inputs& inputs) override {
    for (const auto& [bot, its_ghosts] : members) bot->choose(game, ghosts & its_ghosts, inputs);
  }

  std::vector<std::pair<std::unique_ptr<GhostBot>, std::bitset<max_ghosts>>> members;
};

constexpr std::array ghost_bots{
    GhostBotInfo{"random", "takes any way at each junction",
                 [](std::uint64_t seed) -> std::unique_ptr<GhostBot> { return std::make_unique<RandomGhosts>(seed); }},
    GhostBotInfo{"hunter", "a team that cuts off the runner's ways out",
                 [](std::uint64_t /*seed*/) -> std::unique_ptr<GhostBot> { return std::make_unique<Hunter>(); }},
};

bool is_a_bot(std::string_view name) { return std::ranges::count(ghost_bots, name, &GhostBotInfo::name) > 0; }

}  // namespace

std::optional<std::uint64_t> situation_of(const Game& game, std::bitset<max_ghosts> ghosts) {
  const Cast cast = game.cast();
  Hasher situation;
  situation(cast.player().tile, game.status().level);
  bool has_a_fork = false;
  for (std::size_t ghost = 0; ghost < max_ghosts; ++ghost) {
    const std::optional<GhostChoice> choice = game.next_choice(ghost);
    if (!choice) continue;
    situation(ghost, choice->tile, choice->ways, cast.ghosts()[ghost].edible);
    has_a_fork = has_a_fork || (ghosts[ghost] && choice->ways.size() > 1);
  }
  return has_a_fork ? std::optional(situation.hash()) : std::nullopt;
}

std::span<const GhostBotInfo> all_ghost_bots() { return ghost_bots; }

std::vector<std::string_view> ghost_bot_names() {
  std::vector<std::string_view> names{own_mind};
  std::ranges::transform(ghost_bots, std::back_inserter(names), &GhostBotInfo::name);
  std::ranges::transform(all_minds(), std::back_inserter(names), &Mind::name);
  return names;
}

GhostTeam::GhostTeam(std::string_view names) {
  const std::vector<std::string_view> known = ghost_bot_names();
  for (const std::string_view name : split(names, ','))
    names_.push_back(known[place_of_name(known, trim(name), "ghost bot")]);
}

std::string_view GhostTeam::name_for(std::size_t ghost) const {
  if (names_.size() == 1) return names_[0];
  return ghost < names_.size() ? names_[ghost] : own_mind;
}

Setup GhostTeam::in(Setup setup) const {
  if (const std::size_t ghosts = ghosts_in(setup); names_.size() > 1 && names_.size() != ghosts) {
    throw UsageError("this game has ", counted(static_cast<int>(ghosts), "ghost"), ", not ", names_.size(),
                     "; name one ghost bot for all, or one for each");
  }
  for (std::size_t ghost = 0; ghost < most_ghosts_in(setup); ++ghost)
    setup.options[std::string(mind_options()[ghost].key)] = name_for(ghost);
  return with_seats(std::move(setup));
}

Setup GhostTeam::with_seats(Setup setup) const {
  for (std::size_t ghost = 0; ghost < max_ghosts; ++ghost) {
    if (is_a_bot(name_for(ghost))) setup.options.erase(std::string(mind_options()[ghost].key));
  }
  return bots().empty() || setup.versus ? setup : with_ghosts_seated(setup);
}

std::string GhostTeam::bots() const {
  std::vector<std::string_view> names = names_;
  std::ranges::replace_if(names, std::not_fn(is_a_bot), own_mind);
  return std::ranges::any_of(names, is_a_bot) ? join(names, ",") : "";
}

std::unique_ptr<GhostBot> GhostTeam::make(std::uint64_t seed) const {
  auto team = std::make_unique<MixedGhosts>();
  for (const GhostBotInfo& bot : ghost_bots) {
    std::bitset<max_ghosts> its_ghosts;
    for (std::size_t ghost = 0; ghost < max_ghosts; ++ghost) its_ghosts[ghost] = name_for(ghost) == bot.name;
    if (its_ghosts.any()) team->members.emplace_back(bot.make(seed), its_ghosts);
  }
  return team;
}

}  // namespace wakka
