#include "agents/bots/bot.hpp"

#include "agents/bots/ghost_bot.hpp"
#include "api/internals.hpp"
#include "core/error.hpp"
#include "core/named.hpp"

namespace wakka::v1 {
namespace {

void require_kind(std::string_view kind, const Game& game) {
  if (game.name() != kind) throw UsageError("this bot was made for ", kind, ", and cannot play ", game.name());
}

}  // namespace

Bot::Bot(std::string_view name, const Game& game, int budget) : kind_(game.name()) {
  if (budget < 0 || budget > max_budget) throw UsageError("budget must be from 0 to ", max_budget, ", not ", budget);
  inside_ = make_bot(Internals::of(game).game, {std::string(name), budget});
}

Bot::Bot(Bot&& other) noexcept = default;
Bot& Bot::operator=(Bot&& other) noexcept = default;
Bot::~Bot() = default;

Action Bot::choose(const Game& game) {
  require_kind(kind_, game);
  return game.status().over ? Action::none : static_cast<Action>(inside_->choose(Internals::of(game).game));
}

void Bot::play(Game& game, int ticks) {
  require_kind(kind_, game);
  LoggedGame& logged = Internals::of(game);
  if (logged.game.contest() != nullptr) {
    for (; ticks > 0 && !game.status().over; --ticks) game.step(choose(game));
    return;
  }
  std::vector<Input> inputs;
  inside_->play(logged.game, logged.game.tick() + ticks, &inputs);
  for (const Input input : inputs) logged.log.add(input, 1);
}

GhostBot::GhostBot(std::string_view name, const Game& game)
    : inside_(named(all_ghost_bots(), name, "ghost bot").make(game.seed())) {}
GhostBot::GhostBot(GhostBot&& other) noexcept = default;
GhostBot& GhostBot::operator=(GhostBot&& other) noexcept = default;
GhostBot::~GhostBot() = default;

Actions GhostBot::choose(const Game& game) {
  const wakka::Game& inner = Internals::of(game).game;
  Inputs inputs;
  if (game.status().playing) inside_->choose(inner, inner.seated_ghosts(), inputs);
  return Internals::actions_of(inputs);
}

}  // namespace wakka::v1
