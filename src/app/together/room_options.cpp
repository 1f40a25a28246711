#include "app/together/room_options.hpp"

#include "app/common/house_items.hpp"
#include "games/conditions.hpp"
#include "games/house.hpp"

namespace wakka {
namespace {

Plan plan_in(const net::MatchPlan& room) {
  Plan plan{.setup = room.setup(), .seed_given = room.options().keeps_the_seed, .exact = true, .lineup = room.lineup()};
  plan.setup.versus = {.players = room.options().players, .target = room.options().target};
  return plan;
}

}  // namespace

RoomOptions::RoomOptions(const net::MatchPlan& now)
    : choices_(plan_in(now), !now.options().is_race), minutes_(now.options().minutes) {}

net::MatchOptions RoomOptions::options(const Context& context) const {
  Plan plan = choices_.solo();
  if (choices_.is_versus()) plan.setup = with_versus_option(plan.setup);
  return net::with_setup({.keeps_the_seed = plan.seed_given,
                          .is_race = !choices_.is_versus(),
                          .players = choices_.players,
                          .strength = static_cast<int>(plan.lineup.strengths.front() - strengths.data()),
                          .target = choices_.versus_for(1).target,
                          .minutes = minutes_,
                          .ghost_bot = plan.lineup.ghosts},
                         context.setup_of(plan));
}

std::vector<Item> RoomOptions::items(const Context& context, int people) {
  if (!mazes_) mazes_.emplace(context.store.library, choices_.solo().setup);
  const auto step_maze = [this](int step) {
    std::size_t& chosen = mazes_->chosen;
    chosen = stepped(chosen, step, mazes_->all.size());
    choices_.change_setup([&](Setup& setup) { mazes_->all[chosen].apply(setup); });
  };
  std::vector<Item> items{choices_.mode_item(tr("race")),
                          choices_.game_item(),
                          {.row = {tr("Maze"), mazes_->all[mazes_->chosen].name}, .adjust = step_maze},
                          choices_.level_item(context)};
  const auto step_minutes = [this](int step) { minutes_ = std::clamp(minutes_ + step, 1, net::max_race_minutes); };
  items.push_back(choices_.is_versus() ? choices_.target_item()
                                       : Item{.row = {tr("Minutes"), concat(minutes_)}, .adjust = step_minutes});
  const int places = choices_.is_versus() ? choices_.versus_places() : static_cast<int>(max_players);
  if (const std::optional<Item> bots = choices_.bots_item(people, places)) items.push_back(*bots);
  if (choices_.is_versus() && choices_.versus_for(people).bots > 0) items.push_back(choices_.strength_item());
  items.push_back(choices_.house_item());
  if (!choices_.is_versus() || choices_.has_grey_ghosts(people)) items.push_back(choices_.ghost_bot_item());
  return items;
}

Facts facts_of(const net::MatchPlan& plan) {
  const net::MatchOptions& options = plan.options();
  const GameInfo& game = game_named(plan.setup().game);
  const std::string aim =
      options.is_race ? tr_n("race of {0} minute", "race of {0} minutes", options.minutes)
                      : tr("versus, first to {0}", grouped(options.target == 0 ? game.versus.target : options.target));
  Facts facts{{tr(game.title), aim}};
  if (!uses_own_mazes(plan.setup()))
    facts.push_back({tr("Maze"), plan.setup().random_mazes ? tr("random") : mazes_in_words(plan.setup())});
  std::ranges::copy(house_facts(plan.setup()), std::back_inserter(facts));
  if (preset_of(plan.setup()) == nullptr) facts.back().value = house_rules_in_words(plan.setup());
  return facts;
}

}  // namespace wakka
