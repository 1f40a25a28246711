#include "net/match/match_plan.hpp"

#include "games/contest/versus.hpp"
#include "replay/setup_text.hpp"

namespace wakka::net {
namespace {

Versus versus_between(std::span<const Place> places) {
  Versus versus{.players = static_cast<int>(places.size())};
  for (const Place& place : places) {
    if (place.is_a_bot()) {
      ++versus.bots;
    } else {
      versus.names.push_back(place.name);
    }
  }
  return versus;
}

}  // namespace

MatchPlan::MatchPlan(MatchOptions options) : options_(std::move(options)), setup_(setup_from_text(options_.setup)) {
  if (!setup_.is_solo() || setup_.endless_lives) throw Error("a room's set-up has no seats and no endless lives");
  if (options_.minutes < 1) throw Error("a race lasts at least a minute");
  if (!options_.ghost_bot.empty()) options_.ghost_bot = GhostTeam(options_.ghost_bot).bots();
  if (options_.is_race) return;
  capacity_ = ghosts_in(setup_) + 1;
  if (capacity_ < 2) throw Error(tr("versus needs a maze with a ghost"));
}

std::vector<Place> MatchPlan::places_for(const Roster& roster) const {
  std::vector<Place> places;
  for (const Roster::Member& member : roster.members) {
    for (int person = 0; person < std::min(member.profile.people, options_.is_race ? 1 : max_people_per_device);
         ++person) {
      if (places.size() == capacity_) return places;
      const std::string wanted = member.profile.name.empty() ? concat('P', places.size() + 1) : member.profile.name;
      std::string name = wanted;
      for (int copy = 2; std::ranges::count(places, name, &Place::name) > 0; ++copy) name = concat(wanted, ' ', copy);
      places.push_back({member.id, name});
    }
  }
  const auto wanted = static_cast<std::size_t>(std::max(options_.players, 2));
  places.resize(std::max(places.size(), std::min(wanted, capacity_)));
  return places;
}

TimedGame MatchPlan::first_game(const MatchStart& start) const {
  if (start.places.empty() || !std::ranges::is_sorted(start.places, {}, &Place::is_a_bot))
    throw Error("a match has people first, and then bots");
  Setup setup = setup_;
  setup.seed = start.seed;
  if (!options_.is_race) {
    setup.versus = versus_between(start.places);
    setup.versus->target = options_.target;
    setup.versus->first_runner = start.first_runner;
  }
  if (!options_.ghost_bot.empty()) setup = GhostTeam(options_.ghost_bot).with_seats(std::move(setup));
  return {Game(std::move(setup)), start.time};
}

Micros MatchPlan::end_of(const MatchStart& start) const {
  if (!options_.is_race) return start.time + longest_match;
  return start.time + versus::countdown_time + std::chrono::minutes(options_.minutes);
}

Lineup MatchPlan::lineup() const {
  return {.ghosts = options_.ghost_bot, .strengths = {&strengths[static_cast<std::size_t>(options_.strength)]}};
}

MatchOptions with_setup(MatchOptions options, const Setup& setup) {
  Setup solo = setup.solo();
  solo.endless_lives = false;
  if (uses_own_mazes(solo)) solo.mazes.clear();
  options.setup = setup_to_text(solo);
  return options;
}

std::vector<std::string> names_of(std::span<const Place> places) {
  const Setup match{.versus = versus_between(places)};
  std::vector<std::string> names;
  while (names.size() < places.size()) names.push_back(player_name(match, names.size()));
  return names;
}

}  // namespace wakka::net
