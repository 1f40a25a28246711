#include "app/together/room_pages.hpp"

#include "app/together/room_options.hpp"

namespace wakka {

void show_the_places(Page& page, const net::Client& client) {
  const std::vector<net::Roster::Member>& members = client.roster().members;
  const std::vector<net::Place> places = client.plan().places_for(client.roster());
  for (const std::string& name : net::names_of(places)) {
    const std::size_t player = page[block::players].size();
    PlayerCard& card = page[block::players].emplace_back(PlayerCard{.name = name, .ink = player_ink(player)});
    const auto member = std::ranges::find(members, places[player].member, &net::Roster::Member::id);
    if (member == members.end()) continue;
    card.words = member->id == client.member() ? tr("you") : (member->is_away ? tr("away") : tr("here"));
    if (member == members.begin()) card.small_words = tr("host");
  }
  page[block::facts] = facts_of(client.plan());
  std::vector<std::string> watchers;
  for (const net::Roster::Member& member : members) {
    if (std::ranges::count(places, member.id, &net::Place::member) == 0) watchers.push_back(member.profile.name);
  }
  if (!watchers.empty())
    page[block::facts].push_back({tr("Watching"), watchers.size() > 3 ? concat(watchers.size()) : listed(watchers)});
}

void show_the_result(Page& page, const net::Client& client, const net::LiveMatch& match) {
  const std::vector<net::Place>& places = match.start().places;
  const std::vector<std::string> names = net::names_of(places);
  const bool is_decided = match.ending() && !match.ending()->is_cut_short;
  const std::optional<std::size_t> winner = is_decided ? match.leader() : std::nullopt;
  page[block::title].text =
      !is_decided ? tr("MATCH CUT SHORT") : (winner ? tr("{0} WINS", names[*winner]) : tr("A TIE"));
  for (const std::size_t player : match.ranking()) {
    std::string who = client.is_away(places[player]) ? tr("away") : "";
    if (places[player].member == client.member()) who = tr("you");
    page[block::players].push_back(
        {names[player], grouped(match.score_of(player)), who, player_ink(player), player == winner});
  }
  page[block::facts] = facts_of(client.plan());
  if (const std::vector<net::Place> next = client.plan().places_for(client.roster()); next != places)
    page[block::facts].push_back({tr("Next match"), listed(net::names_of(next))});
}

}  // namespace wakka
